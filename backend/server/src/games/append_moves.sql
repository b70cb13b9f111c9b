-- What save.sql does, for moves that need no other write. Each still locks its round's row, as every
-- change in mid-round does, so it wins or loses against a resignation there.
WITH change AS MATERIALIZED (
    SELECT * FROM unnest(
        $2::text[], $3::uuid[], $4::bigint[], $5::uuid[], $6::timestamptz[],
        $7::int[], $8::text[], $9::jsonb[], $10::int[], $11::int[], $12::timestamptz[], $13::int[]
    ) AS c (
        notices, id, version, round_id, deadline_at,
        turn, player, action, ms1, ms2, at, lag_ms
    )
    WHERE EXISTS (
        SELECT FROM rounds r
        WHERE (game_id, id) = (c.id, c.round_id)
            -- Each version since the row was written is a move.
            AND c.version - 1 - r.game_version = c.turn - r.turn_number
            -- A restore or a failover may have taken moves that this node knows.
            AND (c.turn = r.turn_number OR (SELECT true FROM moves WHERE (round_id, turn_number) = (c.round_id, c.turn - 1)))
        FOR NO KEY UPDATE SKIP LOCKED)
), move AS (
    INSERT INTO moves (
        round_id, game_id, turn_number, player, action, timed_out,
        player1_time_remaining_ms, player2_time_remaining_ms, "timestamp", lag_ms, deadline_at)
    SELECT round_id, id, turn, player, action, false, ms1, ms2, at, lag_ms, deadline_at FROM change
    ON CONFLICT DO NOTHING
    RETURNING game_id
), saved AS (
    -- IS TRUE makes this a hashed lookup, where a join would be a loop in a loop.
    SELECT array_agg(id) AS ids, array_agg(notices) AS notices FROM change WHERE (id IN (SELECT game_id FROM move)) IS TRUE
)
SELECT ids AS "ids!: Vec<GameId>" FROM saved
-- The notices of the saved moves go out on channel $1, 16 to a payload, which holds 8,000 bytes.
WHERE (
    SELECT count(pg_notify($1, array_to_string(notices[first:first + 15], '')))
    FROM generate_series(1, cardinality(notices), 16) AS first
) > 0
