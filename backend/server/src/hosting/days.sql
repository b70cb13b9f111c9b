-- The figures of the $2 days up to $1. No game with an id before $3 started in them.
WITH play AS (
    SELECT (started_at AT TIME ZONE 'UTC')::date AS day, count(*) FILTER (WHERE seat = 1) AS games, count(DISTINCT player) AS players
    FROM games, LATERAL (VALUES (1, player1_id), (2, player2_id)) AS side (seat, player)
    WHERE id >= $3 AND started_at IS NOT NULL AND player NOT IN (SELECT id FROM users WHERE computer) GROUP BY 1
), waits AS (
    SELECT (matched_at AT TIME ZONE 'UTC')::date AS day, percentile_cont(0.5) WITHIN GROUP (ORDER BY seconds) AS median
    FROM queue_waits GROUP BY 1
), failures AS (
    SELECT (failed_at AT TIME ZONE 'UTC')::date AS day, count(*) AS jobs FROM jobs WHERE failed_at IS NOT NULL GROUP BY 1
)
SELECT day AS "day!", coalesce(players, 0) AS "players!", coalesce(games, 0) AS "games!", median AS median_wait_seconds,
    coalesce(jobs, 0) AS "failed_jobs!"
FROM (SELECT $1::date - ago AS day FROM generate_series(0, $2 - 1) AS ago) AS shown
LEFT JOIN play USING (day) LEFT JOIN waits USING (day) LEFT JOIN failures USING (day)
ORDER BY day
