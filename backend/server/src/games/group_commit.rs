//! Commits many games' changes together. While one group is in flight the next gathers, and there
//! is no timer, so a lone move waits for nothing.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use sqlx::pool::PoolConnection;
use sqlx::{PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::{Change, write};
use crate::db::{Database, is_unreachable, is_usable};
use crate::http::{ApiError, ApiResult};
use crate::metrics::METRICS;

/// Bounds the wait behind one statement. Larger groups save next to nothing per move.
const MAX_GROUP: usize = 256;
/// The statement for other changes is dear to start, so while moves outnumber them, they gather for longer.
const MAX_TURNS_SAT_OUT: u8 = 3;
/// A game that a frozen node has locked holds up its group for this long, and then waits alone.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(5);

type Waiting = (Change, oneshot::Sender<ApiResult<bool>>);

/// Unbounded, but each game has one change in flight at a time.
pub struct GroupCommit(mpsc::UnboundedSender<Waiting>);

pub struct Committer {
    waiting: mpsc::UnboundedReceiver<Waiting>,
    /// Moves that keep to their round have a cheaper statement, which runs beside the other.
    moves: Lane,
    others: Lane,
}

struct Lane {
    pool: PgPool,
    /// Kept out of the pool, which would spend a round trip on every return.
    held: Option<(PoolConnection<Postgres>, Instant)>,
}

impl GroupCommit {
    pub fn new(database: &Database) -> (Self, Committer) {
        let (sender, waiting) = mpsc::unbounded_channel();
        let lane = |purpose| Lane { pool: database.impatient_connection(purpose, LOCK_TIMEOUT), held: None };
        (Self(sender), Committer { waiting, moves: lane("moves"), others: lane("changes") })
    }

    /// False if the change was certainly not saved. After an error it may have been.
    pub async fn save(&self, change: Change) -> ApiResult<bool> {
        let (reply, saved) = oneshot::channel();
        self.0.send((change, reply)).map_err(|_| ApiError::database_away())?;
        saved.await.map_err(|_| ApiError::database_away())?
    }
}

impl Committer {
    pub async fn run(mut self) {
        let (mut group, mut turns_sat_out) = (Vec::new(), 0);
        while self.gather(&mut group).await {
            let (moves, mut others): (Vec<_>, Vec<_>) =
                group.drain(..).partition(|(change, _)| change.keeps_to_its_round());
            if (1..moves.len()).contains(&others.len()) && turns_sat_out < MAX_TURNS_SAT_OUT {
                group.append(&mut others);
                turns_sat_out += 1;
            } else {
                turns_sat_out = 0;
            }
            METRICS.commit_group_size.observe((moves.len() + others.len()) as f64);

            let began = Instant::now();
            tokio::join!(self.moves.commit(moves), self.others.commit(others));
            METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
    }

    /// Adds what has come, and waits only if the group is empty. False once nothing more can come.
    async fn gather(&mut self, group: &mut Vec<Waiting>) -> bool {
        group.extend(std::iter::from_fn(|| self.waiting.try_recv().ok()).take(MAX_GROUP - group.len()));
        if group.is_empty() && self.waiting.recv_many(group, MAX_GROUP).await == 0 {
            return false;
        }
        // A caller who gave up has let go of the game, which may by now be here a second time.
        let mut games = HashSet::with_capacity(group.len());
        group.retain(|(change, reply)| !reply.is_closed() && games.insert(change.after.id));
        // Two nodes then lock their rows in the same order.
        group.sort_by_cached_key(|(change, _)| change.after.id);
        true
    }
}

impl Lane {
    async fn commit(&mut self, group: Vec<Waiting>) {
        if group.is_empty() {
            return;
        }
        let (changes, replies): (Vec<_>, Vec<_>) = group.into_iter().unzip();
        let saved = self.save(&changes).await;
        for (change, reply) in changes.iter().zip(replies) {
            reply
                .send(saved.as_ref().map(|saved| saved.contains(&change.after.id)).map_err(Clone::clone))
                .ok();
        }
    }

    async fn save(&mut self, changes: &[Change]) -> ApiResult<HashSet<Uuid>> {
        let mut connection = self.connection().await?;
        match timeout(STATEMENT_TIMEOUT, write::save(&mut connection, changes)).await {
            Ok(Ok(saved)) => {
                self.held = Some((connection, Instant::now()));
                Ok(saved.into_iter().collect())
            }
            // Nothing was saved. Each change is tried again alone, so only the one at fault fails.
            Ok(Err(error)) if !is_unreachable(&error) => {
                tracing::warn!(%error, "a group of changes was refused");
                Ok(HashSet::new())
            }
            failed => {
                drop(connection.detach());
                Err(failed.ok().and_then(Result::err).map_or_else(ApiError::database_away, ApiError::from))
            }
        }
    }

    async fn connection(&mut self) -> sqlx::Result<PoolConnection<Postgres>> {
        if let Some((mut connection, last_used)) = self.held.take() {
            if is_usable(&mut connection, last_used.elapsed()).await {
                return Ok(connection);
            }
            drop(connection.detach());
        }
        self.pool.acquire().await
    }
}
