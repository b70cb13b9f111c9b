-- Saves the changes in $2, a JSON list of `SavedChange`. `change` keeps those whose game is still at
-- the version before. A game that someone else has locked is skipped, so that it never holds up the
-- rest or deadlocks.
WITH change AS (
    SELECT c.*
    FROM jsonb_to_recordset($2) AS c (
        id uuid, version bigint, status text, player2_id uuid, round_id uuid, round_count int, wins1 int, wins2 int,
        ready1 bool, ready2 bool, paused_at timestamptz, deadline_at timestamptz, downtime_ms bigint,
        winner text, end_reason text, rematch1 bool, rematch2 bool, rematch_game_id uuid, ratings_at_start jsonb,
        started_at timestamptz, completed_at timestamptz, awaits_computer bool, active_at timestamptz,
        round_status text, to_move text, turn int, turn_started_at timestamptz, round_deadline_at timestamptz,
        ms1 int, ms2 int, lag1 int, lag2 int, ended_at timestamptz, ended_by text, revealed text, board text, scoring jsonb,
        tiles1 text[], tiles2 text[], salt1 text, salt2 text,
        at timestamptz, player text, action jsonb, timed_out bool, lag_ms int, event text, given_back_ms bigint,
        notices text
    )
    JOIN games ON games.id = c.id
    -- A move locks only its round's row, so a round in play has to be locked here too.
    WHERE CASE games.status WHEN 'active' THEN lock_round(games.current_round_id) ELSE games.version END = c.version - 1
    FOR NO KEY UPDATE OF games SKIP LOCKED
), game AS (
    UPDATE games SET
        version = c.version, status = c.status, current_round_id = c.round_id,
        -- A guest's seat can pass to an account without a new version, and must not be given back.
        player2_id = coalesce(games.player2_id, c.player2_id),
        round_count = c.round_count, player1_round_wins = c.wins1, player2_round_wins = c.wins2,
        player1_ready_for_next = c.ready1, player2_ready_for_next = c.ready2, between_round_started_at = c.paused_at,
        deadline_at = c.deadline_at, downtime_ms = c.downtime_ms, winner = c.winner, end_reason = c.end_reason,
        player1_wants_rematch = c.rematch1, player2_wants_rematch = c.rematch2, rematch_game_id = c.rematch_game_id,
        started_at = c.started_at, completed_at = c.completed_at, awaits_computer = c.awaits_computer,
        active_at = c.active_at, ratings_at_start = coalesce(c.ratings_at_start, games.ratings_at_start)
    FROM change c WHERE games.id = c.id
), dealt_round AS (
    INSERT INTO rounds (
        id, game_id, round_number, status, first_player, current_turn_player, turn_number, turn_started_at,
        player1_time_remaining_ms, player2_time_remaining_ms, started_at, revealed_sight_tiles, board_state,
        player1_sight_tiles, player2_sight_tiles, player1_salt, player2_salt, game_version, deadline_at)
    SELECT
        round_id, id, round_count, round_status, to_move, to_move, turn, turn_started_at,
        ms1, ms2, at, revealed::json, board,
        tiles1, tiles2, decode(salt1, 'hex'), decode(salt2, 'hex'), version, round_deadline_at
    FROM change WHERE tiles1 IS NOT NULL
), changed_round AS (
    UPDATE rounds SET
        status = c.round_status, current_turn_player = c.to_move, turn_number = c.turn,
        turn_started_at = c.turn_started_at, player1_time_remaining_ms = c.ms1, player2_time_remaining_ms = c.ms2,
        player1_lag_ms = c.lag1, player2_lag_ms = c.lag2,
        ended_at = c.ended_at, ended_by = c.ended_by, revealed_sight_tiles = c.revealed::json,
        board_state = c.board, scoring = c.scoring, game_version = c.version, deadline_at = c.round_deadline_at
    FROM change c
    WHERE rounds.id = c.round_id AND c.round_status IS NOT NULL AND c.tiles1 IS NULL
), move AS (
    INSERT INTO moves (
        round_id, game_id, turn_number, player, action, timed_out,
        player1_time_remaining_ms, player2_time_remaining_ms, "timestamp", lag_ms)
    SELECT round_id, id, turn - 1, player, action, timed_out, ms1, ms2, at, lag_ms FROM change WHERE action IS NOT NULL
), event AS (
    INSERT INTO game_events (game_id, version, type, player, given_back_ms, "timestamp")
    SELECT id, version, event, player, given_back_ms, at FROM change WHERE event IS NOT NULL
)
SELECT array_agg(id) AS "ids!: Vec<GameId>" FROM change HAVING send_notices($1, array_agg(notices))
