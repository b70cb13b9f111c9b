//! Commits many games' changes together. While one group is in flight the next gathers, and there
//! is no timer, so a lone move waits for nothing.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{Mutex, mpsc, oneshot};

use super::{Change, write};
use crate::db::{Database, FOLLOW_INDEXES, Fault, Pool};
use crate::error::{Error, Result};
use crate::ids::GameId;
use crate::metrics::METRICS;

/// Bounds the wait behind one statement. Larger groups save next to nothing per move.
const MAX_GROUP: usize = 256;
/// The statement for changes other than moves has a high fixed cost. While moves outnumber them, they
/// sit out up to this many groups, and so share that cost.
const MAX_GROUPS_SAT_OUT: u8 = 3;
/// The statements skip a game that is locked. Any other lock holds up a group for this long.
const LOCK_TIMEOUT: &str = "lock_timeout = '1s'";

type Waiting = (Change, oneshot::Sender<Result<Option<Change>>>);

/// Unbounded, but each game has one change in flight at a time.
pub struct GroupCommit(mpsc::UnboundedSender<Waiting>);

pub struct Committer {
    waiting: mpsc::UnboundedReceiver<Waiting>,
    /// Moves that only append have a cheaper statement, which runs beside the other.
    moves: Pool,
    others: Pool,
}

impl GroupCommit {
    pub fn new(database: &Database) -> anyhow::Result<(Self, Arc<Mutex<Committer>>)> {
        let (sender, waiting) = mpsc::unbounded_channel();
        let settings = [&FOLLOW_INDEXES[..], &[LOCK_TIMEOUT]].concat();
        let lane = |purpose| database.reserved_connection(purpose, &settings);
        let committer = Committer { waiting, moves: lane("moves")?, others: lane("changes")? };
        Ok((Self(sender), Arc::new(Mutex::new(committer))))
    }

    /// `None` if the change was certainly not saved. After an error it may have been.
    pub async fn save(&self, change: Change) -> Result<Option<Change>> {
        let (reply, saved) = oneshot::channel();
        self.0.send((change, reply)).map_err(|_| Error::database_away())?;
        saved.await.map_err(|_| Error::database_away())?
    }
}

impl Committer {
    pub async fn run(&mut self) {
        let (mut group, mut groups_sat_out) = (Vec::new(), 0);
        while self.gather(&mut group).await {
            let (moves, mut others): (Vec<_>, Vec<_>) =
                group.drain(..).partition(|(change, _)| change.only_appends());
            if (1..moves.len()).contains(&others.len()) && groups_sat_out < MAX_GROUPS_SAT_OUT {
                group.append(&mut others);
                groups_sat_out += 1;
            } else {
                groups_sat_out = 0;
            }
            METRICS.commit_group_size.observe((moves.len() + others.len()) as f64);

            let began = Instant::now();
            tokio::join!(commit(&self.moves, moves), commit(&self.others, others));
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

async fn commit(lane: &Pool, group: Vec<Waiting>) {
    if group.is_empty() {
        return;
    }
    let (changes, replies): (Vec<_>, Vec<_>) = group.into_iter().unzip();
    let saved = save(lane, &changes).await;
    for (change, reply) in changes.into_iter().zip(replies) {
        let outcome = saved.as_ref().map(|saved| saved.contains(&change.after.id).then_some(change));
        reply.send(outcome.map_err(Clone::clone)).ok();
    }
}

async fn save(lane: &Pool, changes: &[Change]) -> Result<HashSet<GameId>> {
    match write::save(&mut lane.acquire().await?, changes).await {
        Ok(saved) => Ok(saved.into_iter().collect()),
        // Nothing was saved. Each change is tried again alone, so only the one at fault fails.
        Err(error) if matches!(Fault::of(&error), Fault::Statement | Fault::Locked) => {
            tracing::warn!(%error, "a group of changes was refused");
            Ok(HashSet::new())
        }
        Err(error) => Err(error.into()),
    }
}
