//! Commits many games' changes together. While one group is in flight the next gathers, and there
//! is no timer, so a lone move waits for nothing.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use sqlx::pool::PoolConnection;
use sqlx::{Connection, PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::{Change, write};
use crate::db::{CHECK_AFTER_IDLE, Database, is_unreachable};
use crate::http::{ApiError, ApiResult};
use crate::metrics::METRICS;

/// Bounds the wait behind one statement. Larger groups save next to nothing per move.
const MAX_GROUP: usize = 256;
/// A game that a frozen node has locked holds up its group for this long, and then waits alone.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(5);

type Waiting = (Change, oneshot::Sender<ApiResult<bool>>);

/// Unbounded, but each game has one change in flight at a time.
pub struct GroupCommit(mpsc::UnboundedSender<Waiting>);

pub struct Committer {
    waiting: mpsc::UnboundedReceiver<Waiting>,
    /// Moves in mid-round have a cheaper statement, which runs beside the other.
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
        let mut group = Vec::new();
        while self.waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
            // A caller who gave up has let go of the game, which may by now be here a second time.
            let mut games = HashSet::with_capacity(group.len());
            group.retain(|(change, reply)| !reply.is_closed() && games.insert(change.after.id));
            // Two nodes then lock their rows in the same order.
            group.sort_by_cached_key(|(change, _)| change.after.id);
            METRICS.commit_group_size.observe(group.len() as f64);
            let (moves, others) = group.drain(..).partition(|(change, _)| change.is_mid_round_move());

            let began = Instant::now();
            tokio::join!(self.moves.commit(moves), self.others.commit(others));
            METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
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
            _ => {
                drop(connection.detach());
                Err(ApiError::database_away())
            }
        }
    }

    async fn connection(&mut self) -> sqlx::Result<PoolConnection<Postgres>> {
        if let Some((mut connection, last_used)) = self.held.take() {
            if last_used.elapsed() < CHECK_AFTER_IDLE
                || matches!(timeout(Duration::from_secs(1), connection.ping()).await, Ok(Ok(())))
            {
                return Ok(connection);
            }
            drop(connection.detach());
        }
        self.pool.acquire().await
    }
}
