//! Limits on how often something may be asked for, and on how long it may take.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::state::{InMemoryState, NotKeyed};
use governor::{NotUntil, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::clock::Clock;
use crate::error::{Error, General, Result};

/// `burst` at once, and then one for every `refill`.
#[derive(Clone, Copy)]
pub struct Rate {
    /// Completes "Too many ...".
    pub of: &'static str,
    pub burst: u32,
    pub refill: Duration,
}

impl Rate {
    fn quota(self) -> Quota {
        let quota = Quota::with_period(self.refill).unwrap_or(Quota::per_second(NonZeroU32::MAX));
        quota.allow_burst(NonZeroU32::new(self.burst).unwrap_or(NonZeroU32::MIN))
    }

    fn refusal(self, wait: Duration) -> Error {
        let seconds = wait.as_secs_f32().ceil();
        General::RateLimited
            .because(format!("Too many {}. Try again in {seconds} s.", self.of))
            .retry_after(wait)
    }
}

/// Makes limiters, which let everything through under `--no-rate-limits`.
#[derive(Clone)]
pub struct Limits {
    pub enforced: bool,
    pub clock: Clock,
    /// How long a request may take.
    pub patience: Duration,
}

/// Also the limit on a socket's frame. The largest real request is about 1.5 KiB.
pub const MAX_BODY_BYTES: usize = 16 * 1024;

/// The longest that a caller waits for an answer. One statement may take half of it.
pub const PATIENCE: Duration = Duration::from_secs(10);

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.steady()
    }
}

type Governor<K, S> = RateLimiter<K, S, Clock, NoOpMiddleware<Duration>>;

impl Limits {
    /// For a queue of the server's own. It is less than the patience, whose error would wrongly blame the database.
    pub fn longest_wait(&self) -> Duration {
        self.patience * 4 / 5
    }

    pub async fn within_patience<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::time::timeout(self.patience, work).await.map_err(|_| {
            tracing::warn!(seconds = self.patience.as_secs(), "gave up waiting for the database");
            Error::database_away()
        })
    }

    pub fn per_key<K: Clone + Eq + Hash>(&self, rate: Rate) -> Limiter<K> {
        let governor =
            self.enforced.then(|| RateLimiter::hashmap_with_clock(rate.quota(), self.clock.clone()));
        Limiter { rate, governor, exhausted_until: Mutex::default(), next_clean_up: Mutex::default() }
    }

    pub fn single(&self, rate: Rate) -> SingleLimiter {
        let governor =
            self.enforced.then(|| RateLimiter::direct_with_clock(rate.quota(), self.clock.clone()));
        SingleLimiter { rate, governor }
    }
}

pub struct SingleLimiter {
    rate: Rate,
    governor: Option<Governor<NotKeyed, InMemoryState>>,
}

impl SingleLimiter {
    pub fn spend(&self) -> Result<()> {
        let Some(governor) = &self.governor else { return Ok(()) };
        governor.check().map_err(|refused| self.rate.refusal(wait(&refused, governor.clock())))
    }
}

pub struct Limiter<K: Clone + Eq + Hash> {
    rate: Rate,
    governor: Option<Governor<K, HashMapStateStore<K>>>,
    exhausted_until: Mutex<HashMap<K, Duration>>,
    next_clean_up: Mutex<Duration>,
}

impl<K: Clone + Eq + Hash> Limiter<K> {
    pub fn spend(&self, key: &K) -> Result<()> {
        let Some(governor) = &self.governor else { return Ok(()) };
        self.forget_idle_keys(governor);
        governor.check_key(key).map_err(|refused| self.rate.refusal(wait(&refused, governor.clock())))
    }

    /// For limits on failures: spends afterwards, and leaves the refusal to [`Self::check_failures`].
    pub fn record_failure(&self, key: &K) {
        let Some(governor) = &self.governor else { return };
        self.forget_idle_keys(governor);
        if governor.check_key(key).is_err() {
            self.exhausted_until.lock().insert(key.clone(), governor.clock().steady() + self.rate.refill);
        }
    }

    pub fn check_failures(&self, key: &K) -> Result<()> {
        let Some(governor) = &self.governor else { return Ok(()) };
        let now = governor.clock().steady();
        match self.exhausted_until.lock().get(key) {
            Some(&until) if until > now => Err(self.rate.refusal(until - now)),
            _ => Ok(()),
        }
    }

    fn forget_idle_keys(&self, governor: &Governor<K, HashMapStateStore<K>>) {
        let now = governor.clock().steady();
        let mut next = self.next_clean_up.lock();
        if now >= *next {
            *next = now + Duration::from_secs(60);
            governor.retain_recent();
            governor.shrink_to_fit();
            self.exhausted_until.lock().retain(|_, until| *until > now);
        }
    }
}

fn wait(refused: &NotUntil<Duration>, clock: &Clock) -> Duration {
    refused.wait_time_from(clock.steady())
}
