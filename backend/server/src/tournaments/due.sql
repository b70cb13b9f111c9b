-- The tournaments that have something to do at time $1. Those that start by $2 remind their entrants, and $3 is the sum of all outages.
SELECT id FROM tournaments t
WHERE ended_at IS NULL AND (due_at <= $1 OR downtime_ms < $3 OR CASE status
    WHEN 'scheduled' THEN (NOT reminded AND starts_at <= $2) OR (SELECT has_gone(users) FROM users WHERE id = organiser_id)
    ELSE EXISTS (
            SELECT FROM pairings WHERE tournament_id = t.id AND NOT is_counted
              AND (SELECT completed_at FROM games WHERE id = game_id) IS NOT NULL)
        OR CASE plan ->> 'format'
            WHEN 'arena' THEN cardinality(ready_seeds(t.id)) >= 2
            ELSE due_at IS NULL AND NOT EXISTS (SELECT FROM pairings WHERE tournament_id = t.id AND NOT is_counted) END
    END)
ORDER BY starts_at
