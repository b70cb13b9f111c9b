-- Saves readies. The second player to get ready deals the next round. Only that change has `round_id`
-- and the columns after it.
WITH change AS (
    SELECT c.*, c.round_id IS NOT NULL AS deals
    FROM (SELECT
        unnest($2::text[]) AS notices, unnest($3::uuid[]) AS id, unnest($4::bigint[]) AS version,
        unnest($5::timestamptz[]) AS deadline_at, unnest($6::timestamptz[]) AS at,
        unnest($7::timestamptz[]) AS active_at, unnest($8::text[]) AS player,
        unnest($9::uuid[]) AS round_id, unnest($10::int[]) AS round_number, unnest($11::text[]) AS to_move,
        unnest($12::int[]) AS ms1, unnest($13::int[]) AS ms2, unnest($14::text[]) AS revealed, unnest($15::text[]) AS board,
        unnest($16::text[]) AS tiles1, unnest($17::text[]) AS tiles2, unnest($18::bytea[]) AS salt1, unnest($19::bytea[]) AS salt2
    ) c
    JOIN games g ON g.id = c.id
    WHERE g.version = c.version - 1 AND g.status = 'betweenRounds'
    FOR NO KEY UPDATE OF g SKIP LOCKED
), game AS (
    UPDATE games SET
        version = c.version, active_at = c.active_at,
        player1_ready_for_next = c.player = 'player1' AND NOT deals,
        player2_ready_for_next = c.player = 'player2' AND NOT deals,
        status = CASE WHEN deals THEN 'active' ELSE 'betweenRounds' END,
        between_round_started_at = CASE WHEN NOT deals THEN between_round_started_at END,
        deadline_at = CASE WHEN NOT deals THEN c.deadline_at END,
        current_round_id = coalesce(c.round_id, current_round_id), round_count = coalesce(c.round_number, round_count)
    FROM change c WHERE games.id = c.id
), round AS (
    INSERT INTO rounds (
        id, game_id, round_number, status, first_player, current_turn_player, turn_number, turn_started_at,
        player1_time_remaining_ms, player2_time_remaining_ms, started_at, revealed_sight_tiles, board_state,
        player1_sight_tiles, player2_sight_tiles, player1_salt, player2_salt, game_version, deadline_at)
    SELECT
        round_id, id, round_number, 'active', to_move, to_move, 1, at,
        ms1, ms2, at, revealed::json, board,
        string_to_array(tiles1, ','), string_to_array(tiles2, ','), salt1, salt2, version, deadline_at
    FROM change WHERE deals
), event AS (
    INSERT INTO game_events (game_id, version, type, player, "timestamp")
    SELECT id, version, 'ready', player, at FROM change
)
SELECT array_agg(id) AS "ids!: Vec<GameId>" FROM change HAVING send_notices($1, array_agg(notices))
