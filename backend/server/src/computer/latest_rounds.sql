-- The latest 100 scored rounds of user $1. Rounds that were dragged out are left out, to bound the moves read.
WITH latest AS (
    SELECT r.id, r.game_id, r.round_number, r.first_player, r.player1_sight_tiles, r.player2_sight_tiles,
        g.settings, g.player1_color, CASE g.player1_id WHEN $1 THEN 'player1' ELSE 'player2' END AS seat
    FROM unnest(ARRAY['active', 'betweenRounds', 'completed', 'abandoned']) AS wanted (status),
        latest_games($1, wanted.status, 'ffffffff-ffff-ffff-ffff-ffffffffffff', $1, 200) AS found
    JOIN games g ON g.id = found
    CROSS JOIN LATERAL (SELECT * FROM rounds WHERE rounds.game_id = g.id ORDER BY round_number DESC LIMIT 100) r
    WHERE g.retry_of IS NULL AND r.ended_by IS NOT NULL AND r.turn_number <= 120
    ORDER BY r.game_id DESC, r.round_number DESC LIMIT 100
)
SELECT seat AS "seat!", player1_color AS "player1_color!", first_player AS "first_player!",
    settings AS "settings!: types::Json<Settings>",
    to_json(player1_sight_tiles) AS "tiles1!: types::Json<PerLine<Tile>>",
    to_json(player2_sight_tiles) AS "tiles2!: types::Json<PerLine<Tile>>",
    actions AS "actions!: types::Json<Vec<Action>>", timed_out AS "timed_out!"
FROM latest, LATERAL (
    SELECT json_agg(action ORDER BY turn_number) AS actions, bool_or(timed_out) AS timed_out FROM moves WHERE round_id = latest.id
) log
