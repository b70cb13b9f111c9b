-- What save.sql does, for moves in mid-round alone. It writes only what they change.
WITH change AS (
    UPDATE games SET
        version = c.version, deadline_at = c.deadline_at, downtime_ms = c.downtime_ms,
        awaits_computer = c.awaits_computer, active_at = date_bin('10 minutes', c.at, timestamptz 'epoch')
    FROM unnest(
        $3::uuid[], $4::bigint[], $5::uuid[], $6::timestamptz[], $7::bigint[], $8::bool[],
        $9::int[], $10::text[], $11::int[], $12::int[], $13::text[], $14::text[],
        $15::timestamptz[], $16::text[], $17::jsonb[]
    ) AS c (
        id, version, round_id, deadline_at, downtime_ms, awaits_computer,
        turn, to_move, ms1, ms2, revealed, board,
        at, player, action
    )
    WHERE games.id = c.id AND games.version = c.version - 1
    RETURNING c.*
), round AS (
    UPDATE rounds SET
        current_turn_player = c.to_move, turn_number = c.turn, turn_started_at = c.at,
        player1_time_remaining_ms = c.ms1, player2_time_remaining_ms = c.ms2,
        revealed_sight_tiles = coalesce(c.revealed::json, revealed_sight_tiles), board_state = c.board::json
    FROM change c WHERE (rounds.game_id, rounds.id) = (c.id, c.round_id)
), move AS (
    INSERT INTO moves (
        round_id, game_id, turn_number, player, action, timed_out,
        player1_time_remaining_ms, player2_time_remaining_ms, "timestamp")
    SELECT round_id, id, turn - 1, player, action, false, ms1, ms2, at FROM change
)
SELECT id AS "id!" FROM change
WHERE (SELECT count(*) FROM unnest($2::text[]) AS payload, pg_notify($1, payload)) > 0
