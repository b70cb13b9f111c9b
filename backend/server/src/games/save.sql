-- One row of `change` for each game whose version is still the one that was read. While a round is
-- in play, that is in the round's row. A row that someone else has locked is skipped, so that one
-- game never holds up the rest or deadlocks.
WITH change AS (
    SELECT c.*
    FROM unnest(
        $3::uuid[], $4::bigint[], $5::text[], $6::uuid[], $7::uuid[], $8::int[], $9::int[], $10::int[],
        $11::bool[], $12::bool[], $13::timestamptz[], $14::timestamptz[], $15::bigint[], $16::text[], $17::text[],
        $18::bool[], $19::bool[], $20::uuid[], $21::timestamptz[], $22::timestamptz[],
        $23::text[], $24::text[], $25::int[], $26::timestamptz[], $27::int[], $28::int[],
        $29::timestamptz[], $30::text[], $31::text[], $32::text[], $33::jsonb[],
        $34::text[], $35::text[], $36::bytea[], $37::bytea[],
        $38::timestamptz[], $39::text[], $40::jsonb[], $41::bool[], $42::text[], $43::bigint[],
        $44::bool[], $45::timestamptz[], $46::timestamptz[]
    ) AS c (
        id, version, status, player2_id, round_id, round_count, wins1, wins2,
        ready1, ready2, paused_at, deadline_at, downtime_ms, winner, end_reason,
        rematch1, rematch2, rematch_game_id, started_at, completed_at,
        round_status, to_move, turn, turn_started_at, ms1, ms2,
        ended_at, ended_by, revealed, board, scoring,
        tiles1, tiles2, salt1, salt2,
        at, player, action, timed_out, event, given_back_ms,
        awaits_computer, active_at, round_deadline_at
    )
    JOIN games ON games.id = c.id
    WHERE CASE games.status
        WHEN 'active' THEN EXISTS (
            SELECT FROM rounds WHERE (game_id, id) = (games.id, games.current_round_id) AND game_version = c.version - 1
            FOR NO KEY UPDATE SKIP LOCKED)
        ELSE games.version = c.version - 1 END
    FOR NO KEY UPDATE OF games SKIP LOCKED
), game AS (
    UPDATE games SET
        version = c.version, status = c.status, player2_id = c.player2_id, current_round_id = c.round_id,
        round_count = c.round_count, player1_round_wins = c.wins1, player2_round_wins = c.wins2,
        player1_ready_for_next = c.ready1, player2_ready_for_next = c.ready2, between_round_started_at = c.paused_at,
        deadline_at = c.deadline_at, downtime_ms = c.downtime_ms, winner = c.winner, end_reason = c.end_reason,
        player1_wants_rematch = c.rematch1, player2_wants_rematch = c.rematch2, rematch_game_id = c.rematch_game_id,
        started_at = c.started_at, completed_at = c.completed_at, awaits_computer = c.awaits_computer,
        active_at = c.active_at
    FROM change c WHERE games.id = c.id
), dealt_round AS (
    INSERT INTO rounds (
        id, game_id, round_number, status, first_player, current_turn_player, turn_number, turn_started_at,
        player1_time_remaining_ms, player2_time_remaining_ms, started_at, revealed_sight_tiles, board_state,
        player1_sight_tiles, player2_sight_tiles, player1_salt, player2_salt, game_version, deadline_at)
    SELECT
        round_id, id, round_count, round_status, to_move, to_move, turn, turn_started_at,
        ms1, ms2, at, revealed::json, board,
        string_to_array(tiles1, ','), string_to_array(tiles2, ','), salt1, salt2, version, round_deadline_at
    FROM change WHERE tiles1 IS NOT NULL
), changed_round AS (
    UPDATE rounds SET
        status = c.round_status, current_turn_player = c.to_move, turn_number = c.turn,
        turn_started_at = c.turn_started_at, player1_time_remaining_ms = c.ms1, player2_time_remaining_ms = c.ms2,
        ended_at = c.ended_at, ended_by = c.ended_by, revealed_sight_tiles = c.revealed::json,
        board_state = c.board, scoring = c.scoring, game_version = c.version, deadline_at = c.round_deadline_at
    FROM change c
    WHERE (rounds.game_id, rounds.id) = (c.id, c.round_id) AND c.round_status IS NOT NULL AND c.tiles1 IS NULL
), move AS (
    INSERT INTO moves (
        round_id, game_id, turn_number, player, action, timed_out,
        player1_time_remaining_ms, player2_time_remaining_ms, "timestamp")
    SELECT round_id, id, turn - 1, player, action, timed_out, ms1, ms2, at FROM change WHERE action IS NOT NULL
), event AS (
    INSERT INTO game_events (game_id, version, type, player, given_back_ms, "timestamp")
    SELECT id, version, event, player, given_back_ms, at FROM change WHERE event IS NOT NULL
)
SELECT id AS "id!" FROM change
WHERE (SELECT count(*) FROM unnest($2::text[]) AS payload, pg_notify($1, payload)) > 0
