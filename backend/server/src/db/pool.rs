//! A pool of connections. It is not sqlx's own, which waits without a deadline on each connection
//! that comes back, and spends a round trip there.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use async_stream::try_stream;
use deadpool::managed::{PoolError, QueueMode};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::postgres::{PgRow, PgStatement, PgTypeInfo};
use sqlx::{Describe, Execute, Executor, Postgres, SqlStr};
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::Tx;
use super::connection::{Connection, Connector, Rows};
use super::errors::no_answer;
use crate::error::{Error, Result};

#[derive(Clone)]
pub struct Pool {
    connections: deadpool::managed::Pool<Connector>,
    /// New requests line up on this while the pool is busy.
    new_requests: Arc<Mutex<()>>,
}

impl Pool {
    pub(super) fn new(connector: Connector, size: usize) -> anyhow::Result<Self> {
        // The connection that was used last is the least likely to need checking.
        let builder = deadpool::managed::Pool::builder(connector).max_size(size).queue_mode(QueueMode::Lifo);
        Ok(Self { connections: builder.build()?, new_requests: Arc::default() })
    }

    pub async fn acquire(&self) -> sqlx::Result<Connection> {
        let connector = self.connections.manager();
        match timeout(connector.deadline, self.connections.get()).await {
            Ok(Ok(link)) => Ok(Connection::new(link, connector)),
            Ok(Err(PoolError::Backend(error))) => Err(error),
            Ok(Err(_)) => Err(sqlx::Error::PoolClosed),
            Err(_) if self.is_full() => Err(sqlx::Error::PoolTimedOut),
            Err(_) => Err(no_answer()),
        }
    }

    pub async fn begin(&self) -> sqlx::Result<Tx> {
        self.begin_with(&[]).await
    }

    /// Each setting is `name = value`, and lasts to the end of the transaction.
    pub async fn begin_with(&self, settings: &[&str]) -> sqlx::Result<Tx> {
        Tx::begin(self.acquire().await?, settings).await
    }

    /// Lets a new request begin only when the pool has room for it, so that a crowd is refused
    /// before it has changed anything. Only one new request at a time waits for a connection, so
    /// those that are already under way get most of them.
    pub async fn wait_for_room(&self, longest_wait: Duration) -> Result<()> {
        if !self.is_full() && self.new_requests.try_lock().is_ok() {
            return Ok(());
        }
        let wait = async {
            let _first_in_line = self.new_requests.lock().await;
            self.acquire().await.map(drop)
        };
        Ok(timeout(longest_wait, wait).await.map_err(|_| Error::overloaded())??)
    }

    fn is_full(&self) -> bool {
        let status = self.connections.status();
        status.waiting > 0 || (status.available == 0 && status.size == status.max_size)
    }

    pub fn close(&self) {
        self.connections.close();
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Pool")
    }
}

impl<'p> Executor<'p> for &'p Pool {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(self, query: E) -> Rows<'e>
    where
        'p: 'e,
    {
        Box::pin(try_stream! {
            let mut connection = self.acquire().await?;
            for await row in connection.fetch_many(query) {
                yield row?;
            }
        })
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<PgRow>>>
    where
        'p: 'e,
    {
        async { self.acquire().await?.fetch_optional(query).await }.boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<PgStatement>>
    where
        'p: 'e,
    {
        async { self.acquire().await?.prepare_with(sql, types).await }.boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Postgres>>>
    where
        'p: 'e,
    {
        async { self.acquire().await?.describe(sql).await }.boxed()
    }
}
