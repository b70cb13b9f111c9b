use chrono::Utc;
use sqlx::PgPool;
use uuid::Uuid;

use super::record_departure;

/// Signs the user out for good, closes the reports about them, and has a server resign their games.
pub async fn ban(pool: &PgPool, user: Uuid) -> sqlx::Result<()> {
    let mut tx = pool.begin().await?;
    sqlx::query!(
        "WITH closed AS (UPDATE reports SET closed_at = now() WHERE reported_id = $1 AND closed_at IS NULL)
         UPDATE users SET banned_at = coalesce(banned_at, now()) WHERE id = $1",
        user,
    )
    .execute(&mut *tx)
    .await?;
    record_departure(&mut tx, user, Utc::now()).await?;
    tx.commit().await
}

pub async fn unban(pool: &PgPool, user: Uuid) -> sqlx::Result<()> {
    let lifting = sqlx::query!(
        "WITH stayed AS (DELETE FROM departures WHERE user_id = $1) UPDATE users SET banned_at = NULL WHERE id = $1",
        user,
    );
    lifting.execute(pool).await.map(drop)
}
