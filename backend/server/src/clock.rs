use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use sneaky_rules::Timestamp;
use tokio::sync::Notify;

/// The server's only source of time, in whole milliseconds. It keeps to Postgres's clock, so that
/// all nodes agree. A test's clock stands still until the test moves it.
#[derive(Clone)]
pub struct Clock(Arc<Inner>);

struct Inner {
    running: bool,
    /// While running, how far Postgres is ahead of this machine. Otherwise the time itself.
    offset_ms: AtomicI64,
    jumped: Notify,
}

impl Clock {
    pub fn running() -> Self {
        Self(Arc::new(Inner { running: true, offset_ms: AtomicI64::new(0), jumped: Notify::new() }))
    }

    pub fn stopped_at(time: Timestamp) -> Self {
        Self(Arc::new(Inner {
            running: false,
            offset_ms: time.timestamp_millis().into(),
            jumped: Notify::new(),
        }))
    }

    pub fn now(&self) -> Timestamp {
        let base = if self.0.running { Utc::now().timestamp_millis() } else { 0 };
        DateTime::from_timestamp_millis(base + self.0.offset_ms.load(Ordering::SeqCst)).unwrap_or_default()
    }

    pub(crate) fn since_epoch(&self) -> Duration {
        Duration::from_millis(self.now().timestamp_millis().unsigned_abs())
    }

    pub fn advance(&self, by: TimeDelta) {
        self.0.offset_ms.fetch_add(by.num_milliseconds(), Ordering::SeqCst);
        self.0.jumped.notify_waiters();
    }

    /// Corrects the clock if Postgres's time, read between `asked` and now, is outside that span.
    pub(crate) fn keep_to(&self, database_time: Timestamp, asked: Timestamp) {
        let answered = self.now().max(asked);
        let error = database_time - database_time.clamp(asked, answered);
        if self.0.running && error.num_milliseconds() != 0 {
            self.advance(error);
        }
    }

    /// Waits for `period`, or until the clock jumps.
    pub(crate) async fn pause(&self, period: Duration) {
        tokio::time::timeout(period, self.0.jumped.notified()).await.ok();
    }

    pub(crate) async fn sleep_until(&self, time: Timestamp) {
        loop {
            let jumped = self.0.jumped.notified();
            match (time - self.now()).to_std() {
                Ok(left) if !left.is_zero() => tokio::time::timeout(left, jumped).await.ok(),
                _ => return,
            };
        }
    }

    /// Runs a chore for ever. One that fails is logged, and tried again at its next turn.
    pub(crate) async fn repeat<E: std::fmt::Display, F: Future<Output = Result<(), E>>>(
        &self,
        name: &str,
        period: Duration,
        chore: impl Fn() -> F,
    ) {
        let mut failing = false;
        loop {
            let result = tokio::time::timeout(CHORE_TIMEOUT, chore()).await;
            let error =
                result.map_or(Some("timed out".to_owned()), |done| done.err().map(|error| error.to_string()));
            if let Some(error) = error.as_ref().filter(|_| !failing) {
                tracing::warn!(chore = name, error, "a background chore is failing");
            }
            failing = error.is_some();
            self.pause(period).await;
        }
    }
}

/// Frees a chore that waits on a connection which died without a word.
const CHORE_TIMEOUT: Duration = Duration::from_secs(10);

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.since_epoch()
    }
}
