use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::{Instant, sleep, timeout};

const TRY_EVERY: Duration = Duration::from_millis(100);

/// How long anything that must happen may take. The drill waits on conditions, so a slow machine
/// makes it longer and no less sure.
#[derive(Clone, Copy)]
pub struct Patience(pub Duration);

impl Patience {
    /// Tries until the attempt succeeds, or gives its last failure.
    pub async fn until<T>(self, mut attempt: impl AsyncFnMut() -> Result<T>) -> Result<T> {
        let began = Instant::now();
        loop {
            // One attempt can outlast the patience, and then tells only of the time when it began.
            let is_last = began.elapsed() >= self.0;
            match attempt().await {
                Err(_) if !is_last => sleep(TRY_EVERY).await,
                outcome => return outcome.with_context(|| format!("after {:?}", self.0)),
            }
        }
    }

    pub async fn within<T>(self, what: &str, work: impl Future<Output = T>) -> Result<T> {
        timeout(self.0, work).await.ok().with_context(|| format!("{what} took over {:?}", self.0))
    }
}
