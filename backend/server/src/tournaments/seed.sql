-- Seeds tournament $1 by rating, and counts its entrants. Whoever is left out, as by a ban, stays out when that is lifted.
-- A lifted ban can have taken the field over its $2 places, and then the last to join are left out.
WITH ranked AS (
    SELECT user_id, row_number() OVER (ORDER BY elo DESC, joined_at, user_id) AS seed
    FROM (SELECT * FROM field WHERE tournament_id = $1 ORDER BY joined_at LIMIT $2) AS admitted
), seeded AS (
    UPDATE entrants e SET seed = ranked.seed FROM ranked WHERE tournament_id = $1 AND e.user_id = ranked.user_id
), left_out AS (
    DELETE FROM entrants WHERE tournament_id = $1 AND participation <> 'removed' AND user_id NOT IN (SELECT user_id FROM ranked)
)
SELECT count(*) AS "count!" FROM ranked
