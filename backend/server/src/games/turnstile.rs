//! Lets only a few games at a time have a transaction of their own. When hundreds end together they
//! wait here, and leave the pool and the cores to the rest of the site.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

const PLACES: usize = 2;
/// Work that takes longer is waiting for a lock, and must not hold up other games.
const PLACE_KEPT_FOR: Duration = Duration::from_millis(50);

pub struct Turnstile(Semaphore);

impl Turnstile {
    pub fn new() -> Self {
        Self(Semaphore::new(PLACES))
    }

    pub async fn pass<T>(&self, work: impl Future<Output = T>) -> T {
        let (place, mut work) = (self.0.acquire().await, pin!(work));
        if let Ok(done) = timeout(PLACE_KEPT_FOR, &mut work).await {
            return done;
        }
        drop(place);
        work.await
    }
}
