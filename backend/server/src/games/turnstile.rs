//! Lets only a few games end at a time. When hundreds end together they wait here, and leave the pool
//! and the cores to the rest of the site.

use std::pin::pin;
use std::time::Duration;

use chrono::TimeDelta;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Change;

const PLACES: usize = 2;
/// Work that takes longer is waiting for a lock, and must not hold up other games.
const PLACE_KEPT_FOR: Duration = Duration::from_millis(50);
/// A game this near its deadline does not wait, or another node's timeout could overtake its last move.
const URGENT_WITHIN: TimeDelta = TimeDelta::seconds(10);

pub struct Turnstile(Semaphore);

impl Turnstile {
    pub fn new() -> Self {
        Self(Semaphore::new(PLACES))
    }

    pub async fn pass<T>(&self, change: &Change, work: impl Future<Output = T>) -> T {
        let is_urgent =
            change.before.game.deadline().is_some_and(|deadline| deadline < change.at + URGENT_WITHIN);
        if is_urgent || !change.ends_game() {
            return work.await;
        }
        let (place, mut work) = (self.0.acquire().await, pin!(work));
        if let Ok(done) = timeout(PLACE_KEPT_FOR, &mut work).await {
            return done;
        }
        drop(place);
        work.await
    }
}
