//! The one path of every change: judge it, commit it if the version still holds, then publish it.

use std::sync::Arc;

use sneaky_rules::LogEntry;

use super::statements::Statement;
use super::{Change, GameRecord, Games, Refusal, Request, write};
use crate::accounts::lock_users;
use crate::db::{Moment, Tx};
use crate::error::Result;
use crate::ids::GameId;
use crate::metrics::METRICS;

impl Games {
    /// The game after the request. By then it is committed, and on its way to subscribers.
    pub async fn submit(self: &Arc<Self>, id: GameId, request: Request) -> Result<Arc<GameRecord>> {
        self.uptime.check_database()?;
        let hold = self.topics.hold(id).await;
        let (mut record, mut is_loaded) = match hold.cached() {
            Some(cached) => (cached, false),
            None => (hold.reload().await?, true),
        };
        let mut contended = false;
        loop {
            let moment = self.uptime.moment().await?;
            let overdue = Change::overdue(&record, moment)?;
            let is_request = overdue.is_none();
            let change = match overdue
                .map_or_else(|| Change::requested(&record, &request, moment), |due| Ok(Some(due)))
            {
                Ok(Some(change)) if is_loaded || !change.rests_on_attendance() => change,
                unchanged if is_loaded => return unchanged.map(|_| record),
                // The cached game may be old. A save would find that out, but nothing is saved for a refusal.
                _ => {
                    (record, is_loaded) = (hold.reload().await?, true);
                    continue;
                }
            };
            if let Some(saved) = self.commit(change, moment, contended).await? {
                hold.publish(&saved.after);
                self.announce(&saved);
                if is_request {
                    return Ok(saved.after);
                }
                record = saved.after;
            } else {
                METRICS.version_conflicts.inc();
                let judged = record.version;
                (record, is_loaded) = match hold.cached().filter(|cached| cached.version > judged) {
                    Some(newer) => (newer, false),
                    None => (hold.reload().await?, true),
                };
                // With no newer version to blame, the game is locked or its group failed.
                contended = record.version == judged;
            }
        }
    }

    pub(super) fn announce(self: &Arc<Self>, committed: &Change) {
        METRICS.moves.inc_by(matches!(committed.entry, LogEntry::Move(_)).into());
        self.watch_deadline(&committed.after, committed.at);
        self.hooks.tell_observers(committed);
    }

    /// `None` if the change was not saved and must be judged again.
    async fn commit(
        self: &Arc<Self>,
        change: Change,
        moment: Moment,
        contended: bool,
    ) -> Result<Option<Change>> {
        let reaches_further =
            change.starts_game() || change.asks_rematch() || !self.hooks.effects_of(&change).is_empty();
        let saved = if contended || reaches_further {
            // Boxed, so that every idle socket does not carry room for this rare path.
            Box::pin(self.turnstile.pass(&change, self.commit_alone(change.clone(), moment))).await
        } else {
            match self.group_commit.save(change.clone()).await {
                Ok(is_saved) => return Ok(is_saved.then_some(change)),
                Err(error) => Err(error),
            }
        };
        saved.inspect_err(|error| self.stall_if_storage_failed(error, change))
    }

    async fn commit_alone(self: &Arc<Self>, mut change: Change, moment: Moment) -> Result<Option<Change>> {
        let mut tx = self.begin().await?;
        if !write::lock(&mut tx, &change.before).await? {
            return Ok(None);
        }
        if change.asks_rematch() {
            let rematch = self.consider_rematch(&mut tx, &change, moment).await?;
            Arc::make_mut(&mut change.after).rematch_game_id = rematch;
        }
        if !self.save_with_effects(&mut tx, std::slice::from_mut(&mut change)).await? {
            return Ok(None);
        }
        tx.commit().await?;
        Ok(Some(change))
    }

    /// A transaction in which games will be saved.
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        self.pool.begin_with(&crate::db::FOLLOW_INDEXES).await
    }

    /// False if any of them was not saved. The transaction must then be dropped.
    pub(super) async fn save_with_effects(&self, tx: &mut Tx, changes: &mut [Change]) -> Result<bool> {
        let starting_or_ending = changes.iter().filter(|change| change.starts_game() || change.ends_game());
        let players: Vec<_> = starting_or_ending.flat_map(|change| change.after.player_ids()).collect();
        // A ban or a deletion holds the same lock, so no game can start behind its back.
        if !players.is_empty() && !lock_users(tx, &players).await? && changes.iter().any(Change::starts_game)
        {
            return Err(Refusal::OpponentGone.into());
        }
        let statement = match changes {
            [change] => Statement::for_change(change),
            _ => Statement::SaveAny,
        };
        if statement.run(tx, changes).await?.len() < changes.len() {
            return Ok(false);
        }
        self.withdraw_for_timed_games(tx, changes).await?;
        self.hooks.apply_effects(tx, changes).await?;
        Ok(true)
    }
}
