-- Node $1 has a socket at each of these seats, with this round trip. Null means that it no longer has.
WITH report AS (
    SELECT r.*, CASE r.seat WHEN 'player1' THEN player1_id ELSE player2_id END AS user_id
    FROM unnest($2::uuid[], $3::text[], $4::int[]) AS r (game_id, seat, round_trip_ms)
    JOIN games ON games.id = r.game_id AND completed_at IS NULL
), written AS (
    INSERT INTO attendance AS old (game_id, seat, open_on, had_socket, seen_at, downtime_ms, round_trip_ms)
    SELECT game_id, seat, CASE WHEN round_trip_ms IS NULL THEN '{}' ELSE ARRAY[$1::uuid] END, true, $5, $6,
        coalesce(round_trip_ms, 0)
    -- All nodes lock rows in this order.
    FROM report ORDER BY game_id, seat
    ON CONFLICT (game_id, seat) DO UPDATE SET
        open_on = array_remove(old.open_on, $1) || excluded.open_on, had_socket = true,
        seen_at = excluded.seen_at, downtime_ms = excluded.downtime_ms,
        round_trip_ms = CASE WHEN excluded.open_on = '{}' THEN old.round_trip_ms ELSE excluded.round_trip_ms END
)
-- A first arrival with no lag matters only to a no-show, which is judged on a fresh load.
SELECT game_id AS "game_id!: GameId", user_id AS "user_id!: UserId" FROM report r
WHERE round_trip_ms IS DISTINCT FROM 0 OR EXISTS (SELECT FROM attendance a WHERE (a.game_id, a.seat) = (r.game_id, r.seat))
