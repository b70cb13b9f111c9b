use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use chrono::TimeDelta;
use parking_lot::RwLock;
use sneaky_rules::Timestamp;
use sqlx::PgPool;

use crate::clock::Clock;
use crate::metrics::METRICS;

const BEAT_EVERY: Duration = Duration::from_millis(500);
/// A longer silence from all nodes is an outage. A shorter one is the most that a clock can lose.
const LONGEST_GAP: TimeDelta = TimeDelta::milliseconds(1500);
const BEAT_TIMEOUT: Duration = Duration::from_secs(3);

/// A time, and the sum of all outages before it. Whatever has a deadline stores the sum that it
/// already allows for, and so takes each outage back exactly once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: Timestamp,
    pub downtime_ms: i64,
}

pub struct Uptime {
    connection: PgPool,
    clock: Clock,
    last_beat: RwLock<Moment>,
    beating: tokio::sync::Mutex<()>,
    database_away: AtomicBool,
}

impl Uptime {
    pub async fn start(connection: PgPool, clock: Clock) -> sqlx::Result<Self> {
        let mut open = connection.acquire().await?;
        let asked = clock.now();
        clock.keep_to(
            sqlx::query_scalar!(r#"SELECT clock_timestamp() AS "now!""#).fetch_one(&mut *open).await?,
            asked,
        );
        drop(open);
        let uptime = Self {
            connection,
            clock,
            last_beat: RwLock::default(),
            beating: tokio::sync::Mutex::default(),
            database_away: AtomicBool::new(false),
        };
        uptime.beat().await?;
        Ok(uptime)
    }

    pub fn is_database_away(&self) -> bool {
        self.database_away.load(Ordering::Relaxed)
    }

    /// The present, for judging a move or a deadline. No outage can have ended unnoticed so soon
    /// after a beat; any later, this beats first.
    pub async fn moment(&self) -> sqlx::Result<Moment> {
        loop {
            if let Some(moment) = self.recent_moment() {
                return Ok(moment);
            }
            self.check_database()?;
            let _beating = self.beating.lock().await;
            if self.recent_moment().is_none() {
                self.check_database()?;
                Box::pin(self.beat()).await?;
            }
        }
    }

    pub async fn keep_beating(self: Arc<Self>) {
        let beat = || async {
            let _beating = self.beating.lock().await;
            self.beat().await
        };
        self.clock.repeat("heartbeat", BEAT_EVERY, beat).await;
    }

    /// Fails at once while Postgres is known to be away, so that nobody waits on it.
    pub fn check_database(&self) -> sqlx::Result<()> {
        if self.is_database_away() { Err(sqlx::Error::PoolTimedOut) } else { Ok(()) }
    }

    fn recent_moment(&self) -> Option<Moment> {
        let (last, now) = (*self.last_beat.read(), self.clock.now());
        (now - last.now <= LONGEST_GAP).then_some(Moment { now, ..last })
    }

    async fn beat(&self) -> sqlx::Result<()> {
        let result = tokio::time::timeout(BEAT_TIMEOUT, self.write_beat())
            .await
            .unwrap_or(Err(sqlx::Error::PoolTimedOut));
        if self.database_away.swap(result.is_err(), Ordering::Relaxed) && result.is_ok() {
            tracing::info!("the database is back");
        }
        METRICS.database_up.set(result.is_ok().into());
        *self.last_beat.write() = result?;
        Ok(())
    }

    async fn write_beat(&self) -> sqlx::Result<Moment> {
        let mut connection = self.connection.acquire().await?;
        let now = self.clock.now();
        let row = sqlx::query!(
            r#"WITH previous AS (
                   SELECT beat_at, downtime_ms, (extract(epoch FROM $1 - beat_at) * 1000)::bigint AS gap_ms
                   FROM heartbeat FOR UPDATE
               ), outage AS (
                   INSERT INTO outages (started_at, ended_at) SELECT beat_at, $1 FROM previous WHERE gap_ms > $2
               )
               UPDATE heartbeat SET beat_at = greatest(previous.beat_at, $1),
                   downtime_ms = previous.downtime_ms + CASE WHEN gap_ms > $2 THEN gap_ms ELSE 0 END
               FROM previous
               RETURNING heartbeat.downtime_ms, clock_timestamp() AS "database_time!""#,
            now,
            LONGEST_GAP.num_milliseconds(),
        )
        .fetch_one(&mut *connection)
        .await?;
        self.clock.keep_to(row.database_time, now);
        Ok(Moment { now, downtime_ms: row.downtime_ms })
    }
}
