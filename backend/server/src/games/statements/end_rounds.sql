-- Saves moves that end a round but not its game. It checks the version as append_moves.sql does.
WITH change AS (
    SELECT c.*
    FROM (SELECT
        unnest($2::text[]) AS notices, unnest($3::uuid[]) AS id, unnest($4::bigint[]) AS version,
        unnest($5::uuid[]) AS round_id, unnest($6::timestamptz[]) AS deadline_at, unnest($7::timestamptz[]) AS at,
        unnest($8::int[]) AS turn, unnest($9::text[]) AS player, unnest($10::jsonb[]) AS action,
        unnest($11::int[]) AS ms1, unnest($12::int[]) AS ms2, unnest($13::int[]) AS lag_ms,
        unnest($14::timestamptz[]) AS active_at, unnest($15::int[]) AS wins1, unnest($16::int[]) AS wins2,
        unnest($17::text[]) AS to_move, unnest($18::bigint[]) AS lag1, unnest($19::bigint[]) AS lag2,
        unnest($20::text[]) AS revealed, unnest($21::text[]) AS board, unnest($22::jsonb[]) AS scoring
    ) c
    JOIN games g ON g.id = c.id
    JOIN rounds r ON r.id = c.round_id
    WHERE c.version - 1 - r.game_version = c.turn - r.turn_number
        AND c.turn = coalesce(
            (SELECT turn_number + 1 FROM moves WHERE round_id = c.round_id ORDER BY turn_number DESC LIMIT 1), 1)
    FOR NO KEY UPDATE OF g, r SKIP LOCKED
), game AS (
    UPDATE games SET
        version = c.version, status = 'betweenRounds', player1_round_wins = c.wins1, player2_round_wins = c.wins2,
        between_round_started_at = c.at, deadline_at = c.deadline_at, active_at = c.active_at
    FROM change c WHERE games.id = c.id
), round AS (
    UPDATE rounds SET
        status = 'completed', current_turn_player = c.to_move, turn_number = c.turn + 1, turn_started_at = c.at,
        player1_time_remaining_ms = c.ms1, player2_time_remaining_ms = c.ms2,
        player1_lag_ms = c.lag1, player2_lag_ms = c.lag2, ended_at = c.at, ended_by = c.player,
        revealed_sight_tiles = c.revealed::json, board_state = c.board, scoring = c.scoring,
        game_version = c.version, deadline_at = NULL
    FROM change c WHERE rounds.id = c.round_id
), move AS (
    INSERT INTO moves (
        round_id, game_id, turn_number, player, action, timed_out,
        player1_time_remaining_ms, player2_time_remaining_ms, "timestamp", lag_ms)
    SELECT round_id, id, turn, player, action, false, ms1, ms2, at, lag_ms FROM change
)
SELECT array_agg(id) AS "ids!: Vec<GameId>" FROM change HAVING send_notices($1, array_agg(notices))
