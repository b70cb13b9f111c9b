//! Starts the games of those who fit. Any node may do so at any time: it locks the users whom it
//! means to pair, and then looks at their entries again.

use std::collections::HashMap;
use std::sync::Arc;

use sneaky_rules::{Color, Timestamp};

use super::Queue;
use super::entry::queue_entries;
use super::expiry::{clear_lapsed, refresh};
use super::line::line;
use super::pairs::{Seeker, pairs};
use crate::accounts::{User, lock_free_users, lock_users};
use crate::db::{FOLLOW_INDEXES, Fault, Moment, Tx};
use crate::error::{Error, Kind, Result};
use crate::games::{GameRecord, NewGame, Origin, Terms};
use crate::ids::UserId;

/// A node that freezes holds up no more pairs than this.
const PAIRS_A_COMMIT: usize = 100;
/// A user who stays locked for longer is left out of this pass.
const LOCK_TIMEOUT: &str = "lock_timeout = '500ms'";
/// When a user turns out to be gone, whoever was meant for them may fit someone else.
const TRIES_A_PASS: usize = 3;

type Pair = [UserId; 2];

impl Queue {
    pub(super) async fn next_pass(self: Arc<Self>) -> Result<()> {
        let joiners = self.passes.next(&self.games.clock).await;
        let anyone = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM matchmaking_queue WHERE status = 'waiting') AS "any!""#
        );
        if anyone.fetch_one(&self.pool).await? {
            self.clear_and_pair().await?;
        }
        if joiners.is_empty() {
            return Ok(());
        }
        let entries =
            queue_entries(&self.pool, &Vec::from_iter(joiners.iter().map(|(user, _)| *user))).await?;
        let entries: HashMap<_, _> = entries.into_iter().map(|entry| (entry.user_id, entry)).collect();
        for (user, tell) in joiners {
            entries.get(&user).and_then(|entry| tell.send(entry.clone()).ok());
        }
        Ok(())
    }

    async fn clear_and_pair(&self) -> Result<()> {
        let moment = self.games.uptime.moment().await?;
        // This may lock every entry, so it is a statement of its own, which ends even if this node freezes.
        refresh(&self.pool, None, moment).await?;
        let mut tx = self.pool.begin().await?;
        clear_lapsed(&mut tx, None, moment).await?;
        tx.commit().await?;

        let mut left_out = Vec::new();
        for _ in 0..TRIES_A_PASS {
            let mut waiting = line(&mut self.pool.acquire().await?, None, moment.now).await?;
            waiting.retain(|seeker| !left_out.contains(&seeker.user.id));
            let planned = plan(waiting, moment.now).await?;
            let mut started = 0;
            for group in planned.chunks(PAIRS_A_COMMIT) {
                started += self.start_group(group, &mut left_out).await?;
            }
            if started == planned.len() {
                break;
            }
        }
        Ok(())
    }

    /// A pair that fails has been logged, and must not keep the others waiting.
    async fn start_group(&self, group: &[Pair], left_out: &mut Vec<UserId>) -> Result<usize> {
        match self.start_pairs(group.as_flattened(), left_out).await {
            Err(error) if error.kind == Kind::Internal => {}
            outcome => return outcome,
        }
        let mut started = 0;
        for pair in group {
            match self.start_pairs(pair, left_out).await {
                Err(error) if error.kind == Kind::Internal => left_out.extend(pair),
                outcome => started += outcome?,
            }
        }
        Ok(started)
    }

    async fn start_pairs(&self, users: &[UserId], left_out: &mut Vec<UserId>) -> Result<usize> {
        let (mut tx, locked) = self.lock_those_free(users).await?;
        left_out.extend(users.iter().filter(|user| !locked.contains(user)));
        let moment = self.games.uptime.moment().await?;
        let waiting = line(&mut tx, Some(&locked), moment.now).await?;
        let games = pairs(&waiting, moment.now).into_iter().map(|(older, newer)| {
            let (older, newer) = (&waiting[older], &waiting[newer]);
            game_of(older, &newer.user, older.would_be_rated_with(newer))
        });
        let started = self.start_games(&mut tx, games.collect(), moment).await?;
        tx.commit().await?;
        Ok(started.len())
    }

    async fn lock_those_free(&self, users: &[UserId]) -> Result<(Tx, Vec<UserId>)> {
        let mut tx = self.pool.begin_with(&[&FOLLOW_INDEXES[..], &[LOCK_TIMEOUT]].concat()).await?;
        match lock_users(&mut tx, users).await {
            Ok(_) => return Ok((tx, users.to_vec())),
            Err(error) if Fault::of(&error) == Fault::Locked => drop(tx),
            Err(error) => return Err(error.into()),
        }
        let mut tx = self.games.begin().await?;
        let locked = lock_free_users(&mut tx, users).await?;
        Ok((tx, locked))
    }

    /// Marks as matched the entries of those of their players who were waiting.
    pub(super) async fn start_games(
        &self,
        tx: &mut Tx,
        games: Vec<(NewGame, Arc<User>)>,
        moment: Moment,
    ) -> Result<Vec<Arc<GameRecord>>> {
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let started = self.games.start_all(tx, games, moment).await?;
        let matched = sqlx::query!(
            "WITH matched AS (
                 UPDATE matchmaking_queue q SET status = 'matched', game_id = g.id, matched_at = $2, matched_with_user_id = opponent
                 FROM games g, LATERAL (VALUES (player1_id, player2_id), (player2_id, player1_id)) AS side (player, opponent)
                 WHERE g.id = ANY($1) AND q.user_id = player AND q.game_id IS NULL RETURNING joined_at)
             INSERT INTO queue_waits (matched_at, seconds) SELECT $2, extract(epoch FROM $2 - joined_at) FROM matched",
            &started.iter().map(|game| game.id).collect::<Vec<_>>() as _,
            moment.now,
        );
        matched.execute(&mut **tx).await?;
        Ok(started)
    }
}

/// It has the clock of `first`.
pub(super) fn game_of(first: &Seeker, second: &User, rated: bool) -> (NewGame, Arc<User>) {
    let new = NewGame {
        player1: Arc::new(first.user.clone()),
        player1_color: Color::random(&mut rand::rng()),
        settings: first.wishes.settings,
        terms: Terms { rated, ..Terms::default() },
        origin: Origin::Queue,
    };
    (new, Arc::new(second.clone()))
}

/// On a thread of its own, since a line of thousands takes long enough to delay moves.
async fn plan(waiting: Vec<Seeker>, now: Timestamp) -> Result<Vec<Pair>> {
    let planning = tokio::task::spawn_blocking(move || {
        pairs(&waiting, now)
            .into_iter()
            .map(|(older, newer)| [waiting[older].user.id, waiting[newer].user.id])
            .collect()
    });
    planning.await.map_err(Error::internal)
}
