//! A connection on which every wait has a deadline. A network can go silent without closing
//! anything, and the kernel would then wait for a quarter of an hour.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use async_stream::try_stream;
use deadpool::managed::{Manager, Metrics, Object, RecycleError, RecycleResult};
use futures_util::future::BoxFuture;
use futures_util::stream::{BoxStream, FuturesUnordered};
use futures_util::{StreamExt, TryStreamExt};
use sqlx::postgres::{PgConnectOptions, PgQueryResult, PgRow, PgStatement, PgTypeInfo};
use sqlx::{
    AssertSqlSafe, Connection as _, Describe, Either, Execute, Executor, PgConnection, Postgres, SqlStr,
};
use tokio::time::timeout;

use super::errors::{Fault, FaultLog, no_answer};

/// A connection that has rested this long is checked before use, in case Postgres restarted.
const CHECK_AFTER_IDLE: Duration = Duration::from_millis(250);
const CHECK_TIMEOUT: Duration = Duration::from_secs(1);
/// An attempt to connect that began while the network was silent may never end. Others are begun
/// beside it, so that all nodes are back at nearly the same time, since the first restarts the clocks.
const TRY_ANOTHER_AFTER: Duration = Duration::from_millis(750);

/// What all connections to one database share.
#[derive(Default)]
pub(super) struct Shared {
    /// Goes up when a connection is found broken or read-only. The others that were opened before
    /// then have probably met the same fate, and are dropped untried.
    generation: AtomicU64,
    log: FaultLog,
}

/// Opens connections for one pool.
pub(super) struct Connector {
    pub options: PgConnectOptions,
    /// Statements to run first on each.
    pub settings: String,
    pub deadline: Duration,
    pub shared: Arc<Shared>,
}

pub(super) struct Link {
    postgres: PgConnection,
    generation: u64,
    last_used: Instant,
    /// False from the start of a statement until its answer, and for good if that never comes.
    is_sound: bool,
}

impl Link {
    async fn is_usable(&mut self, shared: &Shared) -> bool {
        if !self.is_sound || self.generation != shared.generation.load(Ordering::Relaxed) {
            return false;
        }
        if self.last_used.elapsed() >= CHECK_AFTER_IDLE {
            self.is_sound = false;
            match timeout(CHECK_TIMEOUT, self.postgres.ping()).await {
                Ok(Ok(())) => (self.is_sound, self.last_used) = (true, Instant::now()),
                _ => shared.retire(self.generation),
            }
        }
        self.is_sound
    }
}

impl Shared {
    fn retire(&self, generation: u64) {
        self.generation.fetch_max(generation + 1, Ordering::Relaxed);
    }
}

impl Connector {
    async fn connect(&self) -> sqlx::Result<Link> {
        let mut postgres = PgConnection::connect_with(&self.options).await?;
        postgres.execute(AssertSqlSafe(self.settings.clone())).await?;
        let generation = self.shared.generation.load(Ordering::Relaxed);
        Ok(Link { postgres, generation, last_used: Instant::now(), is_sound: true })
    }
}

impl Manager for Connector {
    type Type = Link;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Link> {
        let mut attempts = FuturesUnordered::new();
        let first_to_end = async {
            loop {
                attempts.push(self.connect());
                if let Ok(Some(ended)) = timeout(TRY_ANOTHER_AFTER, attempts.next()).await {
                    return ended;
                }
            }
        };
        let link = within(self.deadline, first_to_end).await;
        link.inspect_err(|error| self.shared.log.note(Fault::Connection, error))
    }

    async fn recycle(&self, link: &mut Link, _: &Metrics) -> RecycleResult<sqlx::Error> {
        if link.is_usable(&self.shared).await { Ok(()) } else { Err(RecycleError::message("unusable")) }
    }
}

/// It returns to its pool when it is dropped.
pub struct Connection {
    /// `None` once it has been closed.
    link: Option<Object<Connector>>,
    deadline: Duration,
    shared: Arc<Shared>,
}

impl Connection {
    pub(super) fn new(link: Object<Connector>, connector: &Connector) -> Self {
        Self { link: Some(link), deadline: connector.deadline, shared: connector.shared.clone() }
    }

    /// Moves the connection out, and leaves a closed one.
    pub(super) fn take(&mut self) -> Self {
        Self { link: self.link.take(), deadline: self.deadline, shared: self.shared.clone() }
    }

    /// Postgres then rolls back whatever is open on it.
    pub(super) fn close(&mut self) {
        drop(self.link.take().map(Object::take));
    }

    pub(super) fn is_sound(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_sound)
    }

    fn start_statement(&mut self) -> sqlx::Result<&mut PgConnection> {
        let link = self.link.as_deref_mut().filter(|link| link.is_sound).ok_or_else(no_answer)?;
        link.is_sound = false;
        Ok(&mut link.postgres)
    }

    fn end_statement<T>(&mut self, result: sqlx::Result<T>) -> sqlx::Result<T> {
        let link = self.link.as_deref_mut().ok_or_else(no_answer)?;
        let fault = result.as_ref().err().map(|error| (Fault::of(error), error));
        if let Some((fault @ (Fault::Connection | Fault::Storage | Fault::Slow), error)) = fault {
            self.shared.log.note(fault, error);
        }
        match fault {
            Some((Fault::Connection, _)) => self.shared.retire(link.generation),
            _ => (link.is_sound, link.last_used) = (true, Instant::now()),
        }
        result
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        match self.link.as_deref_mut() {
            // Otherwise it would keep room for the largest statement and answer that it has ever had.
            Some(link) if link.is_sound => link.postgres.shrink_buffers(),
            _ => self.close(),
        }
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Connection")
    }
}

pub(super) type Rows<'e> = BoxStream<'e, sqlx::Result<Either<PgQueryResult, PgRow>>>;

async fn within<T>(deadline: Duration, answer: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    timeout(deadline, answer).await.unwrap_or_else(|_| Err(no_answer()))
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Postgres;

    /// Rows are handed on as they come, so the first are decoded while Postgres writes the rest.
    /// One deadline covers them all, and the statement has succeeded only when the stream ends.
    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(self, query: E) -> Rows<'e>
    where
        'c: 'e,
    {
        Box::pin(try_stream! {
            let started = Instant::now();
            let deadline = self.deadline;
            let mut rows = self.start_statement()?.fetch_many(query);
            let result = loop {
                match within(deadline.saturating_sub(started.elapsed()), rows.try_next()).await {
                    Ok(Some(row)) => yield row,
                    ended => break ended,
                }
            };
            drop(rows);
            self.end_statement(result)?;
        })
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<PgRow>>>
    where
        'c: 'e,
    {
        Box::pin(async move {
            let answer = within(self.deadline, self.start_statement()?.fetch_optional(query)).await;
            self.end_statement(answer)
        })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<PgStatement>>
    where
        'c: 'e,
    {
        Box::pin(async move {
            let answer = within(self.deadline, self.start_statement()?.prepare_with(sql, types)).await;
            self.end_statement(answer)
        })
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Postgres>>>
    where
        'c: 'e,
    {
        Box::pin(async move {
            let answer = within(self.deadline, self.start_statement()?.describe(sql)).await;
            self.end_statement(answer)
        })
    }
}
