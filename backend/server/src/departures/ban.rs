use sneaky_rules::Timestamp;

use super::settling::record_departure;
use crate::db::Tx;
use crate::ids::UserId;

/// Signs the user out for good, closes the reports about them, and has a server resign their games.
pub async fn ban(tx: &mut Tx, user: UserId, now: Timestamp) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH closed AS (UPDATE reports SET closed_at = $2 WHERE reported_id = $1 AND closed_at IS NULL)
         UPDATE users SET banned_at = coalesce(banned_at, $2) WHERE id = $1",
        user as _,
        now,
    )
    .execute(&mut **tx)
    .await?;
    record_departure(tx, user).await
}

pub async fn unban(tx: &mut Tx, user: UserId) -> sqlx::Result<()> {
    sqlx::query!("UPDATE users SET banned_at = NULL WHERE id = $1", user as _)
        .execute(&mut **tx)
        .await
        .map(drop)
}
