//! Every node looks for tournaments that have something due. The lock lets one of them do it.

use std::sync::Arc;
use std::time::Duration;

use super::Tournaments;
use super::locked::REMIND_BEFORE;
use crate::error::Result;
use crate::ids::TournamentId;

pub const SWEEP_EVERY: Duration = Duration::from_millis(500);

impl Tournaments {
    /// It goes on past a tournament that fails, and reports the failure at the end.
    pub(super) async fn direct(self: Arc<Self>) -> Result<()> {
        let moment = self.games.uptime.moment().await?;
        let due = sqlx::query_file_scalar!(
            "src/tournaments/due.sql",
            moment.now,
            moment.now + REMIND_BEFORE,
            moment.downtime_ms
        );
        let mut outcome = Ok(());
        for id in due.fetch_all(&self.games.pool).await? {
            outcome = self.attend_to(id).await.and(outcome);
        }
        outcome
    }

    async fn attend_to(&self, id: TournamentId) -> Result<()> {
        let Some(mut locked) = self.try_lock(id).await? else { return Ok(()) };
        locked.advance().await?;
        locked.commit().await
    }
}
