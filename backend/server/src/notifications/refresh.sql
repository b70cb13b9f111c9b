-- Brings game $1's notifications into line with it at time $2, and gives each that came or went.
-- Unless the game is slow, a turn that began after $3 calls nobody yet.
-- The users in $4 are told that the game is over.
WITH due AS (
    SELECT t.user_id, 'yourTurn' AS kind, t.step, CASE WHEN is_slow(g.settings) THEN $3::timestamptz ELSE t.since END AS since,
        reminder_time(g) AS remind_at
    FROM games g, turns_awaited(g) t WHERE g.id = $1
    UNION ALL
    SELECT users.id, 'invite', '', $3::timestamptz, NULL FROM game_invites JOIN users ON username_lower = target_username
    WHERE game_id = $1 AND status = 'pending'
    UNION ALL
    SELECT CASE WHEN player1_wants_rematch THEN player2_id ELSE player1_id END, 'rematch', '', $3, NULL
    FROM games WHERE id = $1 AND player1_wants_rematch <> player2_wants_rematch
    UNION ALL
    SELECT player, 'gameOver', '', $3, NULL FROM games, unnest($4::uuid[]) AS player WHERE id = $1 AND started_at IS NOT NULL
), added AS (
    INSERT INTO notifications AS old (user_id, game_id, kind, step, reminder, remind_at, created_at)
    SELECT user_id, $1, kind, step, coalesce(remind_at <= $2, false), CASE WHEN remind_at > $2 THEN remind_at END, $2
    FROM due JOIN users ON users.id = user_id AND NOT computer AND deleted_at IS NULL WHERE since <= $3
    ON CONFLICT (game_id, user_id, kind) DO UPDATE SET
        id = excluded.id, place = excluded.place, step = excluded.step, reminder = excluded.reminder,
        remind_at = excluded.remind_at, read = false, mailed = false, created_at = excluded.created_at
    WHERE old.step <> excluded.step OR excluded.reminder > old.reminder
    RETURNING id, user_id, kind
), removed AS (
    DELETE FROM notifications n WHERE game_id = $1 AND kind <> 'gameOver' AND NOT EXISTS (
        SELECT FROM due WHERE (user_id, kind) = (n.user_id, n.kind) AND (step = n.step OR since <= $3))
    RETURNING user_id
)
SELECT user_id AS "user!: UserId", id AS "added: NotificationId",
    ARRAY(SELECT session_id FROM sessions s JOIN push_subscriptions ON session_id = s.id WHERE s.user_id = added.user_id)
        AS "devices!: Vec<SessionId>",
    kind <> 'gameOver' AND (SELECT email_verified FROM users WHERE id = user_id) AS "may_be_mailed!"
FROM added
UNION ALL
SELECT user_id, NULL, '{}', false FROM removed
ORDER BY 1
