//! Joining the queue, and leaving it. Those who arrive while one group is being added form the next.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::TimeDelta;
use parking_lot::Mutex;
use sqlx::types::Json;
use tokio::sync::{Notify, oneshot};

use super::entry::queue_entries;
use super::expiry::{clear_lapsed, refresh};
use super::{Queue, QueueEntry, Wishes, admission};
use crate::accounts::{self, User, lock_free_users, lock_users, notify_users};
use crate::db::{Moment, Tx};
use crate::error::{Error, Result};
use crate::ids::{ChallengeId, UserId, new_id};

const ENTRY_LIFE: TimeDelta = TimeDelta::minutes(10);
const MAX_GROUP: usize = 250;

type Outcomes = HashMap<UserId, Result<QueueEntry>>;

#[derive(Default)]
pub struct Arrivals {
    waiting: Mutex<Vec<Arrival>>,
    someone_came: Notify,
}

struct Arrival {
    user: UserId,
    wishes: Wishes,
    /// It is dropped unanswered if the group could not take this user.
    outcome: oneshot::Sender<Result<QueueEntry>>,
}

impl Queue {
    /// Pairs at once if someone fits. Asking again for the same is asking once.
    pub(super) async fn join(&self, user: &User, wishes: Wishes) -> Result<QueueEntry> {
        if user.bot {
            return Err(accounts::Refusal::NotForBots("join the queue").into());
        }
        let (outcome, from_group) = oneshot::channel();
        self.arrivals.waiting.lock().push(Arrival { user: user.id, wishes, outcome });
        self.arrivals.someone_came.notify_one();
        let entry = match from_group.await {
            Ok(outcome) => outcome?,
            Err(_) => self.join_alone(user.id, wishes).await?,
        };
        // The user is in the queue now, so nothing from here on may be reported as a failure.
        let after_pass = tokio::time::timeout(self.pairing_wait, self.passes.call_and_wait(user.id)).await;
        Ok(after_pass.ok().flatten().unwrap_or(entry))
    }

    /// An entry stays if its timed game has begun, and the way out is to abort that.
    pub async fn leave(&self, user: UserId) -> sqlx::Result<()> {
        let mut tx = self.pool.begin().await?;
        lock_users(&mut tx, &[user]).await?;
        let leaving = sqlx::query!(
            "DELETE FROM matchmaking_queue WHERE user_id = $1 AND (status = 'waiting' OR NOT is_timed(settings))",
            user as _,
        );
        leaving.execute(&mut *tx).await?;
        notify_users([user]).send(&mut *tx).await?;
        tx.commit().await
    }

    pub(super) async fn admit_next_group(self: Arc<Self>) -> Result<()> {
        while self.arrivals.waiting.lock().is_empty() {
            self.arrivals.someone_came.notified().await;
        }
        let mut group: Vec<Arrival> = {
            let mut waiting = self.arrivals.waiting.lock();
            let size = waiting.len().min(MAX_GROUP);
            waiting.drain(..size).collect()
        };
        let mut users = HashSet::new();
        group.retain(|arrival| !arrival.outcome.is_closed() && users.insert(arrival.user));

        let mut tx = self.games.begin().await?;
        let locked = lock_free_users(&mut tx, &Vec::from_iter(users)).await?;
        group.retain(|arrival| locked.contains(&arrival.user));
        let wishes = group.iter().map(|arrival| (arrival.user, arrival.wishes)).collect();
        let mut outcomes = self.admit(tx, wishes).await?;
        for arrival in group {
            if let Some(outcome) = outcomes.remove(&arrival.user) {
                arrival.outcome.send(outcome).ok();
            }
        }
        Ok(())
    }

    async fn join_alone(&self, user: UserId, wishes: Wishes) -> Result<QueueEntry> {
        let mut tx = self.games.begin().await?;
        if !lock_users(&mut tx, &[user]).await? {
            return Err(Error::not_signed_in());
        }
        let outcome = self.admit(tx, HashMap::from([(user, wishes)])).await?.remove(&user);
        outcome.ok_or_else(|| Error::internal("a new queue entry is gone"))?
    }

    /// The transaction holds these users' locks.
    async fn admit(&self, mut tx: Tx, mut wishes: HashMap<UserId, Wishes>) -> Result<Outcomes> {
        let (users, moment) = (Vec::from_iter(wishes.keys().copied()), self.games.uptime.moment().await?);
        refresh(&mut *tx, Some(&users), moment).await?;
        clear_lapsed(&mut tx, Some(&users), moment).await?;
        clear_untimed_matches(&mut tx, &users, moment).await?;
        for entry in queue_entries(&mut *tx, &users).await? {
            if wishes.get(&entry.user_id) == Some(&entry.wishes) {
                wishes.remove(&entry.user_id);
            }
        }
        let refusals =
            admission::refusals(&mut tx, &Vec::from_iter(wishes.keys().copied()), moment.now).await?;
        wishes.retain(|user, _| !refusals.contains_key(user));
        self.add(&mut tx, &wishes, moment).await?;
        let entries = queue_entries(&mut *tx, &users).await?;
        tx.commit().await?;
        let refused = refusals.into_iter().map(|(user, refusal)| (user, Err(refusal.into())));
        Ok(entries.into_iter().map(|entry| (entry.user_id, Ok(entry))).chain(refused).collect())
    }

    async fn add(&self, tx: &mut Tx, wishes: &HashMap<UserId, Wishes>, moment: Moment) -> Result<()> {
        let (users, wishes): (Vec<UserId>, Vec<Wishes>) = wishes.iter().unzip();
        sqlx::query!("DELETE FROM matchmaking_queue WHERE user_id = ANY($1)", &users as _)
            .execute(&mut **tx)
            .await?;
        let insert = sqlx::query!(
            "INSERT INTO matchmaking_queue (
                 id, user_id, username, settings, rated, flexible, rating_range, joined_at, expires_at, downtime_ms, last_seen_at)
             SELECT new.id, user_id, username, settings, rated, flexible, rating_range, $8, $9, $10,
                 CASE WHEN has_socket OR is_online(user_id) THEN $8::timestamptz END
             FROM unnest($1::uuid[], $2::uuid[], $3::jsonb[], $4::bool[], $5::bool[], $6::jsonb[], $7::bool[])
                 AS new (id, user_id, settings, rated, flexible, rating_range, has_socket)
             JOIN users ON users.id = user_id",
            &users.iter().map(|_| new_id()).collect::<Vec<ChallengeId>>() as _,
            &users as _,
            &wishes.iter().map(|wishes| Json(wishes.settings)).collect::<Vec<_>>() as _,
            &wishes.iter().map(|wishes| wishes.rated).collect::<Vec<_>>() as _,
            &wishes.iter().map(|wishes| wishes.flexible).collect::<Vec<_>>(),
            &wishes.iter().map(|wishes| wishes.rating_range.map(Json)).collect::<Vec<_>>() as _,
            &users.iter().map(|&user| self.sockets.has_player(user)).collect::<Vec<_>>(),
            moment.now,
            moment.now + ENTRY_LIFE,
            moment.downtime_ms,
        );
        insert.execute(&mut **tx).await?;
        self.games.withdraw_rematch_offers(tx, &users, moment).await?;
        Ok(notify_users(users).send(&mut **tx).await?)
    }
}

/// An untimed game is no bar to a new search. The same request is taken for a repeat of the one that
/// found it, though, for a minute or until both players have moved.
async fn clear_untimed_matches(tx: &mut Tx, users: &[UserId], moment: Moment) -> sqlx::Result<()> {
    let clearing = sqlx::query!(
        "DELETE FROM matchmaking_queue q WHERE user_id = ANY($1) AND NOT is_timed(settings)
           AND (matched_at <= $2 OR EXISTS (
               SELECT FROM games g, progress_of(g) now WHERE g.id = q.game_id AND (round_count > 1 OR now.turn_number > 2)))",
        users as _,
        moment.now - TimeDelta::minutes(1),
    );
    clearing.execute(&mut **tx).await.map(drop)
}
