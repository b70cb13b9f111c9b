-- The games whose deadline is at or before $1, and those that are owed time from outages, which sum to $2.
SELECT g.id AS "id!: GameId", now.deadline_at AS "deadline!", downtime_ms < $2 AS "is_owed_time!"
FROM games g, progress_of(g) now
WHERE completed_at IS NULL AND NOT is_slow(settings)
    AND (g.started_at IS NULL OR is_timed(settings) OR settings -> 'firstMoveSeconds' <> 'null')
    AND (now.deadline_at <= $1 OR downtime_ms < $2 AND now.deadline_at IS NOT NULL)
    -- Spares most games the look at their moves: no flag falls before the shorter clock in the round's row runs out.
    -- A no-show in the first round can come sooner than that.
    AND (downtime_ms < $2 OR round_count = 1 AND settings -> 'firstMoveSeconds' <> 'null' OR $1 >= coalesce(g.deadline_at, (
        SELECT turn_started_at + least(player1_time_remaining_ms, player2_time_remaining_ms) * interval '1 ms'
        FROM rounds WHERE id = g.current_round_id)))
-- Slow games are many, so each gets its time back only when it is next due or played.
UNION ALL (
    SELECT id, deadline_at, false FROM games
    WHERE is_slow(settings) AND completed_at IS NULL AND deadline_at <= $1 ORDER BY deadline_at LIMIT 1000)
