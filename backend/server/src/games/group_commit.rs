//! Commits many games' changes together. While one group is in flight the next gathers. A lone
//! change waits for nothing.

use std::collections::{BTreeMap, HashSet};
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::{Instant, sleep};

use super::Change;
use super::statements::Statement;
use super::traffic::Traffic;
use crate::db::{Database, FOLLOW_INDEXES, Fault, NO_BITMAPS, Pool};
use crate::error::{Error, Result};
use crate::ids::GameId;
use crate::metrics::METRICS;

/// Bounds the wait behind one statement. Larger groups save next to nothing per move.
const MAX_GROUP: usize = 256;
/// The statements skip a game that is locked. Any other lock holds up a group for this long.
const LOCK_TIMEOUT: &str = "lock_timeout = '1s'";
/// Spares the moves' connection a trigger that would look up each round again.
const ROUNDS_ARE_CHECKED: &str = "sneaky_town.rounds_are_checked = on";

/// A statement has a high fixed cost. So while its traffic is heavy a lane rests between groups, until
/// this many changes have gathered or its period is over.
const FULL_ENOUGH: usize = 44;
const PACE_OF_MOVES: Pace = Pace { heavy_per_second: 3_200.0, period: Duration::from_millis(12) };
/// Each of these commits also holds up the moves', since Postgres lets one commit notify at a time.
const PACE_OF_OTHERS: Pace = Pace { heavy_per_second: 130.0, period: Duration::from_millis(50) };
/// Looking this often costs less than being woken by each change.
const LOOK_EVERY: Duration = Duration::from_millis(1);

struct Pace {
    heavy_per_second: f64,
    /// From the start of one group to the start of the next.
    period: Duration,
}

struct Waiting {
    change: Change,
    statement: Statement,
    /// Whether it was saved.
    reply: oneshot::Sender<Result<bool>>,
}

/// The queues are unbounded, but each game has one change in flight at a time.
pub struct GroupCommit {
    /// Moves that only append have a connection of their own.
    moves: mpsc::UnboundedSender<Waiting>,
    others: mpsc::UnboundedSender<Waiting>,
}

pub struct Committer {
    waiting: mpsc::UnboundedReceiver<Waiting>,
    connection: Pool,
    period: Duration,
    traffic: Traffic,
}

impl GroupCommit {
    pub fn new(database: &Database) -> anyhow::Result<(Self, [Arc<Mutex<Committer>>; 2])> {
        let lane = |purpose, settings: &[&str], Pace { heavy_per_second, period }| {
            let settings = [&FOLLOW_INDEXES[..], &[LOCK_TIMEOUT, NO_BITMAPS], settings].concat();
            let (connection, (sender, waiting)) =
                (database.reserved_connection(purpose, &settings)?, mpsc::unbounded_channel());
            let traffic = Traffic::new(heavy_per_second, Instant::now());
            let committer = Committer { waiting, connection, period, traffic };
            anyhow::Ok((sender, Arc::new(Mutex::new(committer))))
        };
        let (moves, of_moves) = lane("moves", &[ROUNDS_ARE_CHECKED], PACE_OF_MOVES)?;
        let (others, of_others) = lane("changes", &[], PACE_OF_OTHERS)?;
        Ok((Self { moves, others }, [of_moves, of_others]))
    }

    /// False if the change was certainly not saved. After an error it may have been.
    pub async fn save(&self, change: Change) -> Result<bool> {
        let (statement, (reply, saved)) = (Statement::for_change(&change), oneshot::channel());
        let lane = if statement == Statement::AppendMoves { &self.moves } else { &self.others };
        lane.send(Waiting { change, statement, reply }).map_err(|_| Error::database_away())?;
        saved.await.map_err(|_| Error::database_away())?
    }
}

impl Committer {
    pub async fn run(&mut self) {
        let (mut group, mut rest_until) = (Vec::new(), Instant::now());
        while self.waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
            while can_wait(group.iter().map(|waiting| waiting.statement)) && Instant::now() < rest_until {
                sleep(LOOK_EVERY).await;
                let room = MAX_GROUP - group.len();
                group.extend(iter::from_fn(|| self.waiting.try_recv().ok()).take(room));
            }
            let began = Instant::now();
            let is_heavy = self.traffic.is_heavy_with(group.len(), began);
            rest_until = if is_heavy { began + self.period } else { began };
            for (statement, part) in split_by_statement(group.drain(..)) {
                commit(&self.connection, statement, part).await;
            }
        }
    }
}

/// Only routine play waits for company. Deadlines fire a few at a time, and would never fill a group.
fn can_wait(mut group: impl ExactSizeIterator<Item = Statement>) -> bool {
    group.len() < FULL_ENOUGH && group.all(|statement| statement != Statement::SaveAny)
}

fn split_by_statement(group: impl ExactSizeIterator<Item = Waiting>) -> BTreeMap<Statement, Vec<Waiting>> {
    let (mut games, mut by_statement) = (HashSet::with_capacity(group.len()), BTreeMap::<_, Vec<_>>::new());
    // A caller who gave up has let go of the game, which may by now be here a second time.
    for waiting in group.filter(|waiting| !waiting.reply.is_closed() && games.insert(waiting.change.after.id))
    {
        by_statement.entry(waiting.statement).or_default().push(waiting);
    }
    by_statement
}

async fn commit(lane: &Pool, statement: Statement, group: Vec<Waiting>) {
    METRICS.commit_group_size.observe(group.len() as f64);
    let (changes, replies): (Vec<_>, Vec<_>) =
        group.into_iter().map(|Waiting { change, reply, .. }| (change, reply)).unzip();
    let began = Instant::now();
    let saved = save(lane, statement, &changes).await;
    METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
    for (change, reply) in changes.into_iter().zip(replies) {
        let outcome = saved.as_ref().map(|saved| saved.contains(&change.after.id));
        // The caller's copy should be the last, since memory is freed faster by the thread that took it.
        drop(change);
        reply.send(outcome.map_err(Clone::clone)).ok();
    }
}

async fn save(lane: &Pool, statement: Statement, changes: &[Change]) -> Result<HashSet<GameId>> {
    match statement.run(&mut lane.acquire().await?, changes).await {
        Ok(saved) => Ok(saved.into_iter().collect()),
        // Nothing was saved. Each change is tried again alone, so only the one at fault fails.
        Err(error) if matches!(Fault::of(&error), Fault::Statement | Fault::Locked) => {
            tracing::warn!(%error, "a group of changes was refused");
            Ok(HashSet::new())
        }
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_waits_only_while_it_is_small_and_routine() {
        assert!(can_wait([Statement::EndRounds, Statement::GetReady].into_iter()));
        assert!(!can_wait([Statement::GetReady, Statement::SaveAny].into_iter()));
        assert!(!can_wait(iter::repeat_n(Statement::AppendMoves, FULL_ENOUGH)));
    }
}
