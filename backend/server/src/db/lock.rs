use std::sync::Arc;

use sqlx::PgPool;
use tokio::sync::{Mutex, MutexGuard};

use super::{Moment, Tx, Uptime};

/// Locks that all nodes share. Each is held to the end of its transaction.
#[derive(Clone, Copy)]
pub enum Lock {
    Queue = 1,
    Wall = 2,
}

impl Lock {
    /// Keeps the lock from being taken, without holding up others who share it.
    pub async fn share(self, tx: &mut Tx) -> sqlx::Result<()> {
        sqlx::query!("SELECT FROM pg_advisory_xact_lock_shared($1)", self as i64)
            .execute(&mut **tx)
            .await
            .map(drop)
    }
}

/// The way to take a lock. A crowd waits here, and not with a connection each in Postgres.
pub struct Line {
    lock: Lock,
    pool: PgPool,
    uptime: Arc<Uptime>,
    front: Mutex<()>,
}

/// A transaction that holds a lock, and the moment at which it got it.
pub struct Locked<'a> {
    pub tx: Tx,
    pub moment: Moment,
    _front: MutexGuard<'a, ()>,
}

impl Line {
    pub fn new(lock: Lock, pool: PgPool, uptime: Arc<Uptime>) -> Self {
        Self { lock, pool, uptime, front: Mutex::default() }
    }

    pub async fn enter(&self) -> sqlx::Result<Locked<'_>> {
        let front = self.front.lock().await;
        let mut tx = self.pool.begin().await?;
        sqlx::query!("SELECT FROM pg_advisory_xact_lock($1)", self.lock as i64).execute(&mut *tx).await?;
        Ok(Locked { tx, moment: self.uptime.moment().await?, _front: front })
    }
}
