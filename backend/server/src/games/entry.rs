//! The one path of every change: judge it, commit it if the version still holds, then publish it.

use std::sync::Arc;

use sneaky_rules::{Game, LogEntry, Settings, Timestamp};
use uuid::Uuid;

use super::{Change, GameRecord, Games, Request, Terms, write};
use crate::accounts::{User, lock_users};
use crate::db::{Moment, Tx};
use crate::http::{ApiError, ApiResult};
use crate::metrics::METRICS;

impl Games {
    /// The game after the request. By then it is committed, and on its way to subscribers.
    pub async fn submit(self: &Arc<Self>, id: Uuid, request: Request) -> ApiResult<Arc<GameRecord>> {
        self.uptime.check_database()?;
        let turn = self.topics.take_turn(id).await;
        let (mut record, mut is_current) = match turn.cached() {
            Some(cached) => (cached, false),
            None => (turn.reload().await?, true),
        };
        let mut contended = false;
        loop {
            let moment = self.uptime.moment().await?;
            let overdue = Change::overdue(&record, moment)?;
            let is_request = overdue.is_none();
            let change = match overdue
                .map_or_else(|| Change::requested(&record, &request, moment), |due| Ok(Some(due)))
            {
                Ok(Some(change)) => change,
                unchanged if is_current => return unchanged.map(|_| record),
                // Only the version check vouches for the cache, and a refusal never reaches it.
                _ => {
                    (record, is_current) = (turn.reload().await?, true);
                    continue;
                }
            };
            let is_move = matches!(change.entry, LogEntry::Move(_));
            if let Some(saved) = self.commit(change, moment, contended).await? {
                METRICS.moves.inc_by(is_move.into());
                turn.publish(&saved);
                self.watch_deadline(&saved, moment.now);
                self.call_computer(&saved);
                if is_request {
                    return Ok(saved);
                }
                record = saved;
            } else {
                METRICS.version_conflicts.inc();
                contended = true;
                record = turn.reload().await?;
            }
            is_current = true;
        }
    }

    /// Tells this node's computer, if the committed game waits for it.
    pub fn call_computer(&self, record: &GameRecord) {
        if record.awaits_computer() {
            self.computer_calls.send(record.id).ok();
        }
    }

    /// Adds a game that waits for its second player.
    pub async fn create(
        &self,
        tx: &mut Tx,
        player1: Arc<User>,
        settings: Settings,
        terms: Terms,
        expires_at: Timestamp,
        moment: Moment,
    ) -> ApiResult<GameRecord> {
        let record = GameRecord {
            id: Uuid::now_v7(),
            version: 0,
            player1,
            player2: None,
            game: Game::pending(settings, expires_at),
            terms,
            rating_change: None,
            round_id: None,
            invite: None,
            rematch_game_id: None,
            downtime_ms: moment.downtime_ms,
            created_at: moment.now,
        };
        write::insert(tx, &record).await?;
        Ok(record)
    }

    /// Adds a game between two known players and deals its first round.
    pub async fn create_started(
        &self,
        tx: &mut Tx,
        [player1, player2]: [Arc<User>; 2],
        settings: Settings,
        terms: Terms,
        moment: Moment,
    ) -> ApiResult<Arc<GameRecord>> {
        let pending = Arc::new(
            self.create(tx, player1, settings, terms, moment.now + chrono::TimeDelta::days(1), moment)
                .await?,
        );
        if let Some(mut start) = Change::requested(&pending, &Request::Join(player2), moment)?
            && self.save_with_effects(tx, &mut start).await?
        {
            return Ok(start.after);
        }
        Err(ApiError::internal("a new game did not start"))
    }

    /// `None` if the change was not saved and must be judged again.
    async fn commit(
        &self,
        change: Change,
        moment: Moment,
        contended: bool,
    ) -> ApiResult<Option<Arc<GameRecord>>> {
        let reaches_further =
            change.asks_rematch() || self.effects.iter().any(|effect| effect.applies_to(&change));
        if contended || reaches_further {
            // Boxed, so that every idle socket does not carry room for this rare path.
            return Box::pin(self.commit_alone(change, moment)).await;
        }
        let after = change.after.clone();
        Ok(self.group_commit.save(change).await?.then_some(after))
    }

    async fn commit_alone(&self, mut change: Change, moment: Moment) -> ApiResult<Option<Arc<GameRecord>>> {
        let mut tx = self.pool.begin().await?;
        if write::lock(&mut tx, change.after.id).await? != change.before.version {
            return Ok(None);
        }
        if change.asks_rematch() {
            let rematch = self.consider_rematch(&mut tx, &change, moment).await?;
            Arc::make_mut(&mut change.after).rematch_game_id = rematch;
        }
        if !self.save_with_effects(&mut tx, &mut change).await? {
            return Ok(None);
        }
        tx.commit().await?;
        Ok(Some(change.after))
    }

    async fn save_with_effects(&self, tx: &mut Tx, change: &mut Change) -> ApiResult<bool> {
        if write::save(tx, std::slice::from_ref(change)).await?.is_empty() {
            return Ok(false);
        }
        if change.starts_game() || change.ends_game() {
            lock_users(tx, &change.after.player_ids().collect::<Vec<_>>()).await?;
        }
        for effect in &self.effects {
            if effect.applies_to(change) {
                effect.apply(tx, change).await?;
            }
        }
        Ok(true)
    }
}
