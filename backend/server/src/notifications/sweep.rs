//! The notifications that no commit writes: reminders, and the turns of games that are not slow.
//! Those games may be played at any speed, so their moves do no extra work.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use parking_lot::Mutex;
use sneaky_rules::Timestamp;

use super::refresh::Refresh;
use crate::error::Result;
use crate::games::{ACTIVITY_STEP, Games};
use crate::ids::{GameId, UserId};

pub const SWEEP_EVERY: Duration = Duration::from_secs(3);
pub const FORGET_EVERY: Duration = Duration::from_secs(600);
/// Someone who answers within this is at the board.
const GRACE: TimeDelta = TimeDelta::seconds(5);
const AT_ONCE: u16 = 200;
const RESULTS_KEPT_FOR: TimeDelta = TimeDelta::days(30);
const VIEWING_KEPT_FOR: TimeDelta = TimeDelta::hours(1);

pub struct Sweep {
    games: Arc<Games>,
    /// A new node has looked at nothing, so it finds what a crash left undone.
    done_until: Mutex<Timestamp>,
}

impl Sweep {
    pub fn new(games: Arc<Games>) -> Self {
        Self { games, done_until: Mutex::new(Timestamp::UNIX_EPOCH) }
    }

    pub async fn catch_up(self: Arc<Self>) -> Result<()> {
        // It looks further back, since `active_at` is rounded down and the last pass skipped turns younger than GRACE.
        let (now, changed_since) = (self.games.clock.now(), *self.done_until.lock() - ACTIVITY_STEP - GRACE);
        if self.refresh_those_behind(now, GRACE, Some(changed_since), None).await? {
            *self.done_until.lock() = now;
        }
        Ok(())
    }

    /// For a user who asks, and should not have to wait for the sweep.
    pub async fn catch_up_for(&self, user: UserId) -> Result<()> {
        self.refresh_those_behind(self.games.clock.now(), TimeDelta::zero(), None, Some(user)).await.map(drop)
    }

    /// False if some were left for the next pass. It goes on past a game that fails.
    async fn refresh_those_behind(
        &self,
        now: Timestamp,
        grace: TimeDelta,
        changed_since: Option<Timestamp>,
        user: Option<UserId>,
    ) -> Result<bool> {
        let turns_begun_by = now - grace;
        let behind = sqlx::query_file_scalar!(
            "src/notifications/behind.sql",
            now,
            turns_begun_by,
            changed_since,
            user as _,
            i64::from(AT_ONCE),
        );
        let mut tx = self.games.begin().await?;
        let behind = behind.fetch_all(&mut *tx).await?;
        tx.commit().await?;
        let mut outcome = Ok(behind.len() < usize::from(AT_ONCE));
        for game in behind {
            let refreshed = self.refresh(Refresh { game, now, turns_begun_by, result_for: Vec::new() }).await;
            outcome = refreshed.and(outcome);
        }
        outcome
    }

    async fn refresh(&self, refresh: Refresh) -> Result<()> {
        let mut tx = self.games.begin().await?;
        sqlx::query!("SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE", refresh.game as _)
            .execute(&mut *tx)
            .await?;
        let (game, now) = (refresh.game, refresh.now);
        refresh.run(&mut tx).await?;
        // A reminder that is still due has had its deadline moved by an outage.
        sqlx::query!(
            "UPDATE notifications SET remind_at = reminder_time(g) FROM games g WHERE g.id = $1 AND game_id = $1 AND remind_at <= $2",
            game as _,
            now,
        )
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    pub async fn forget_old(self: Arc<Self>) -> Result<()> {
        let now = self.games.clock.now();
        let forget = sqlx::query!(
            "WITH results AS (DELETE FROM notifications WHERE kind = 'gameOver' AND created_at < $1)
             DELETE FROM viewing WHERE until < $2",
            now - RESULTS_KEPT_FOR,
            now - VIEWING_KEPT_FOR,
        );
        Ok(forget.execute(&self.games.pool).await.map(drop)?)
    }
}
