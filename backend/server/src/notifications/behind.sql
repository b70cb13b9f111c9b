-- Games whose notifications are out of date at time $1. A turn that began after $2 calls nobody yet.
-- It looks at the games that have changed or gone out of view since $3, or else at all those of user $4.
(
    SELECT g.id AS "id!: GameId"
    FROM (
        SELECT id FROM games
        WHERE started_at IS NOT NULL AND completed_at IS NULL AND calls_later(settings, origin) AND active_at >= $3
        UNION
        SELECT game_id FROM viewing WHERE until >= $3 AND until <= $1
        UNION
        SELECT id FROM games
        WHERE (player1_id = $4 OR player2_id = $4) AND status_group = 'inPlay' AND calls_later(settings, origin)
    ) AS candidate, LATERAL (
        SELECT g.id FROM games g
        WHERE g.id = candidate.id AND calls_later(g.settings, g.origin) AND (EXISTS (
            SELECT FROM turns_awaited(g) t WHERE since <= $2
              AND NOT EXISTS (SELECT FROM notifications n WHERE (game_id, user_id, kind, step) = (g.id, t.user_id, 'yourTurn', t.step))
              AND NOT EXISTS (SELECT FROM viewing WHERE (user_id, game_id) = (t.user_id, g.id) AND until > $1)
        ) OR EXISTS (
            SELECT FROM notifications n WHERE game_id = g.id AND kind = 'yourTurn'
              AND NOT EXISTS (SELECT FROM turns_awaited(g) t WHERE (t.user_id, t.step) = (n.user_id, n.step))
        ))
        OFFSET 0 -- Keeps to one lookup for each game.
    ) AS g
    LIMIT $5
) UNION ALL (
    SELECT game_id FROM notifications WHERE remind_at <= $1 AND $4 IS NULL ORDER BY remind_at LIMIT $5
)
