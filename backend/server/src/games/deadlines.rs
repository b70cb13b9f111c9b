//! Fires deadlines with nobody connected. Every node does so for every game: the version check
//! lets one of them through, and so no deadline dies with its node.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use parking_lot::Mutex;
use sneaky_rules::Timestamp;
use tokio::sync::Semaphore;

use super::{GameRecord, Games, Request};
use crate::error::Result;
use crate::ids::GameId;
use crate::metrics::METRICS;

/// Less than the shortest clock, so that a sweep finds any deadline before it is due.
pub const SWEEP_EVERY: Duration = Duration::from_millis(800);
/// Only a deadline this near gets a timer, so an ordinary move sets none.
const HORIZON: TimeDelta = TimeDelta::seconds(2);
/// After an outage every timed game is due at once.
const FIRED_AT_ONCE: usize = 16;

pub struct Timers {
    set: Mutex<HashSet<(GameId, Timestamp)>>,
    firing: Semaphore,
}

impl Default for Timers {
    fn default() -> Self {
        Self { set: Mutex::default(), firing: Semaphore::new(FIRED_AT_ONCE) }
    }
}

impl Games {
    pub(super) fn watch_deadline(self: &Arc<Self>, record: &GameRecord, now: Timestamp) {
        if let Some(deadline) = record.game.due_at().filter(|&deadline| deadline <= now + HORIZON) {
            self.set_timer(record.id, deadline);
        }
    }

    pub(super) async fn sweep_deadlines(self: Arc<Self>) -> Result<()> {
        let moment = self.uptime.moment().await?;
        let games =
            sqlx::query_file!("src/games/near_deadlines.sql", moment.now + HORIZON, moment.downtime_ms);
        for game in games.fetch_all(&self.pool).await? {
            self.set_timer(game.id, if game.is_owed_time { ALREADY_DUE } else { game.deadline });
        }
        Ok(())
    }

    fn set_timer(self: &Arc<Self>, id: GameId, due: Timestamp) {
        if !self.timers.set.lock().insert((id, due)) {
            return;
        }
        let games = self.clone();
        tokio::spawn(async move {
            games.clock.sleep_until(due).await;
            let _permit = games.timers.firing.acquire().await;
            // If this fails, the next sweep finds the game again.
            let settled = games.submit(id, Request::Settle).await;
            if settled.is_ok() && due != ALREADY_DUE {
                METRICS.deadline_lag_seconds.observe((games.clock.now() - due).as_seconds_f64());
            }
            games.timers.set.lock().remove(&(id, due));
            // The flag may be waiting for a move that is on its way.
            if let Ok(record) = settled {
                games.watch_deadline(&record, games.clock.now());
            }
        });
    }
}

const ALREADY_DUE: Timestamp = Timestamp::UNIX_EPOCH;
