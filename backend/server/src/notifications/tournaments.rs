use sneaky_rules::Timestamp;

use super::refresh::{Changed, deliver};
use crate::db::Tx;
use crate::ids::{NotificationId, SessionId, TournamentId, UserId};

/// Leaves exactly these users with a reminder of the tournament. Whoever has one already is not told again.
pub async fn remind_of_tournament(
    tx: &mut Tx,
    id: TournamentId,
    users: &[UserId],
    now: Timestamp,
) -> sqlx::Result<()> {
    let remind = sqlx::query_as!(
        Changed,
        r#"WITH added AS (
               INSERT INTO notifications (user_id, tournament_id, kind, step, reminder, created_at)
               SELECT unnest($2::uuid[]), $1, 'tournament', '', false, $3 ON CONFLICT DO NOTHING RETURNING id, user_id
           ), removed AS (DELETE FROM notifications WHERE tournament_id = $1 AND user_id <> ALL($2) RETURNING user_id)
           SELECT user_id AS "user!: UserId", id AS "added: NotificationId",
               ARRAY(SELECT session_id FROM sessions s JOIN push_subscriptions ON session_id = s.id WHERE s.user_id = added.user_id)
                   AS "devices!: Vec<SessionId>",
               -- Whoever has only just joined knows.
               (SELECT email_verified AND joined_at < $3 FROM users JOIN entrants e ON (e.tournament_id, e.user_id) = ($1, id)
                WHERE id = added.user_id) AS "may_be_mailed!"
           FROM added
           UNION ALL SELECT user_id, NULL, '{}', false FROM removed ORDER BY 1"#,
        id as _,
        users as _,
        now,
    );
    let changes = remind.fetch_all(&mut **tx).await?;
    deliver(tx, &changes).await
}
