use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use super::Queue;
use crate::accounts::notify_users;
use crate::db::{Moment, Tx};
use crate::http::ApiResult;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// Long enough to reload, or to switch networks.
const ABSENCE_ALLOWED: TimeDelta = TimeDelta::seconds(30);

impl Queue {
    pub async fn keep_clearing(self: Arc<Self>) {
        let sweep = || async {
            let waiting = sqlx::query_scalar!(
                r#"SELECT EXISTS (SELECT FROM matchmaking_queue WHERE status = 'waiting') AS "any!""#
            );
            if waiting.fetch_one(&self.pool).await? {
                let mut locked = self.lock().await?;
                // Two who were kept apart by a block that has since been lifted.
                self.pair_oldest(&mut locked.tx, locked.moment).await?;
                locked.tx.commit().await?;
            }
            ApiResult::Ok(())
        };
        self.clock.repeat("queue", SWEEP_EVERY, sweep).await;
    }
}

/// Gives outages back, notes who is here, and removes those who expired or left. An entry whose
/// user never had a socket is a program's, and lasts its full time.
pub async fn clear_lapsed(tx: &mut Tx, moment: Moment) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE matchmaking_queue q SET
             expires_at = expires_at + ($2 - downtime_ms) * interval '1 ms',
             last_seen_at = CASE WHEN EXISTS (SELECT FROM presence WHERE user_id = q.user_id) THEN $1
                            ELSE last_seen_at + ($2 - downtime_ms) * interval '1 ms' END,
             downtime_ms = $2
         WHERE status = 'waiting' AND downtime_ms <= $2",
        moment.now,
        moment.downtime_ms,
    )
    .execute(&mut **tx)
    .await?;
    let lapsed = sqlx::query_scalar!(
        "DELETE FROM matchmaking_queue WHERE status = 'waiting' AND (expires_at <= $1 OR last_seen_at <= $2) RETURNING user_id",
        moment.now,
        moment.now - ABSENCE_ALLOWED,
    );
    notify_users(lapsed.fetch_all(&mut **tx).await?).send(&mut **tx).await
}
