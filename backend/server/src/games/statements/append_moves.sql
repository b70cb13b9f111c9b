-- Saves moves that need no other write. Each still locks its round's row, as every change in mid-round
-- does, so it wins or loses against a resignation there. If another node saves the same turn while this
-- runs, the key of `moves` fails the group, whose changes are then tried one by one.
WITH move AS (
    INSERT INTO moves (
        round_id, game_id, turn_number, player, action, timed_out,
        player1_time_remaining_ms, player2_time_remaining_ms, "timestamp", lag_ms, deadline_at)
    SELECT round_id, id, turn, player, action, false, ms1, ms2, at, lag_ms, deadline_at
    -- In a select list, unnest hands over its rows without storing them first.
    FROM (SELECT
        unnest($3::uuid[]) AS id, unnest($4::bigint[]) AS version, unnest($5::uuid[]) AS round_id,
        unnest($6::timestamptz[]) AS deadline_at, unnest($7::timestamptz[]) AS at, unnest($8::int[]) AS turn,
        unnest($9::text[]) AS player, unnest($10::jsonb[]) AS action,
        unnest($11::int[]) AS ms1, unnest($12::int[]) AS ms2, unnest($13::int[]) AS lag_ms
    ) c
    WHERE EXISTS (
        SELECT FROM rounds r
        WHERE r.id = c.round_id
            -- Each version since the row was written is a move.
            AND c.version - 1 - r.game_version = c.turn - r.turn_number
            -- Another node may have added moves, and a restore or a failover may have taken some.
            AND c.turn = coalesce(
                (SELECT turn_number + 1 FROM moves WHERE round_id = c.round_id ORDER BY turn_number DESC LIMIT 1), 1)
        FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING game_id
)
SELECT ids AS "ids!: Vec<GameId>" FROM (SELECT array_agg(game_id) AS ids FROM move) saved
WHERE send_notices($1, CASE WHEN cardinality(ids) = cardinality($3) THEN $2::text[]
    ELSE (SELECT array_agg(notice) FROM unnest($2, $3) AS c (notice, id) WHERE id = ANY(ids)) END)
