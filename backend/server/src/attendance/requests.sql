-- The users in $1 have just made a request. That matters in a timed game that they have left, and in
-- one that waits for their first move. The request that began that game does not count, so 5 s must have passed.
-- A tournament's game is begun by nobody's request, and needs to know of both players.
WITH playing AS (
    SELECT g.id AS game_id, s.seat, caller AS user_id
    FROM unnest($1::uuid[]) AS caller, LATERAL (
        SELECT id, 'player1' AS seat FROM games WHERE player1_id = caller AND status_group = 'inPlay'
        UNION ALL
        SELECT id, 'player2' FROM games WHERE player2_id = caller AND status_group = 'inPlay'
        OFFSET 0 -- Keeps to one lookup for each caller.
    ) AS s
    JOIN games g ON g.id = s.id AND is_timed(g.settings) AND g.origin <> 'computer'
    CROSS JOIN progress_of(g) now
    LEFT JOIN attendance a ON (a.game_id, a.seat) = (g.id, s.seat)
    WHERE CASE WHEN a.had_socket THEN a.open_on = '{}'
        ELSE a.seat IS NULL AND g.round_count = 1 AND now.turn_number <= 2 AND (g.origin = 'tournament'
            OR now.to_move = s.seat AND now.turn_started_at <= $2::timestamptz - interval '5 s') END
), written AS (
    INSERT INTO attendance AS old (game_id, seat, open_on, had_socket, seen_at, downtime_ms)
    SELECT game_id, seat, '{}', false, $2, $3 FROM playing ORDER BY game_id, seat
    ON CONFLICT (game_id, seat) DO UPDATE SET seen_at = excluded.seen_at, downtime_ms = excluded.downtime_ms
    WHERE old.seen_at < excluded.seen_at
)
SELECT game_id AS "game_id!: GameId", user_id AS "user_id!: UserId" FROM playing
