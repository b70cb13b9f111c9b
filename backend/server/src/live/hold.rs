//! The right to change a topic, and what a notice does to a topic.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::topic::{Shared, Topic};
use super::{Feed, Outbox, Reaction, Subscription};
use crate::error::{Kind, Result};

const RETRY_AFTER: Duration = Duration::from_millis(500);

/// The sole right to change a topic on this node.
pub struct Hold<F: Feed> {
    topic: Arc<Topic<F>>,
    _lock: tokio::sync::OwnedMutexGuard<()>,
}

impl<F: Feed> Hold<F> {
    pub(super) async fn take(topic: Arc<Topic<F>>) -> Self {
        let lock = topic.lock.clone().lock_owned().await;
        topic.shared.lock().is_held = true;
        Self { _lock: lock, topic }
    }

    /// What this node last knew. Another may have changed it since.
    pub fn cached(&self) -> Option<Arc<F::State>> {
        self.topic.shared.lock().latest.clone()
    }

    pub async fn reload(&self) -> Result<Arc<F::State>> {
        let state = Arc::new(Box::pin(self.topic.directory.feed.load(self.topic.id.into())).await?);
        self.publish(&state);
        Ok(state)
    }

    /// The state must have been committed.
    pub fn publish(&self, state: &Arc<F::State>) {
        self.topic.publish(&mut self.topic.shared.lock(), state);
    }

    pub(super) async fn subscribe(&self, outbox: &Arc<Outbox>) -> Result<Subscription> {
        let state = match self.cached().filter(|_| F::IS_PACED) {
            Some(state) => state,
            None => self.reload().await?,
        };
        self.topic.subscribe(&state, outbox)
    }
}

impl<F: Feed> Drop for Hold<F> {
    fn drop(&mut self) {
        let mut shared = self.topic.shared.lock();
        shared.is_held = false;
        act_on_unread(&self.topic, &mut shared);
    }
}

pub(super) fn deliver<F: Feed>(topic: Arc<Topic<F>>, detail: &str) {
    let mut shared = topic.shared.lock();
    shared.unread.push(detail.into());
    act_on_unread(&topic, &mut shared);
}

/// Acts on notices in order, and at once. Only one that needs the database gets a task.
fn act_on_unread<F: Feed>(topic: &Arc<Topic<F>>, shared: &mut Shared<F::State>) {
    while !(shared.is_held || shared.is_reloading || shared.unread.is_empty()) {
        let detail = shared.unread.remove(0);
        match shared.latest.as_ref().map(|state| F::react(state, &detail)) {
            Some(Reaction::AlreadyKnown) => {}
            Some(Reaction::Become(state)) => topic.publish(shared, &Arc::new(state)),
            None | Some(Reaction::Reload) => {
                shared.is_reloading = true;
                tokio::spawn(reload(topic.clone()));
            }
        }
    }
}

async fn reload<F: Feed>(topic: Arc<Topic<F>>) {
    let rests_until = topic.shared.lock().rests_until;
    if let Some(end) = rests_until.filter(|&end| end > Instant::now()) {
        sleep_until(end).await;
    }
    loop {
        let permit = topic.directory.reloads.acquire().await;
        let hold = Hold::take(topic.clone()).await;
        {
            // The reload covers all that is unread. Whatever comes from here on gets another.
            let mut shared = topic.shared.lock();
            (shared.unread, shared.is_reloading) = (Vec::new(), false);
            if shared.subscribers.is_empty() {
                topic.remember(&mut shared, None);
                return;
            }
            shared.rests_until =
                Some(Instant::now() + F::REST_PER_SUBSCRIBER * shared.subscribers.len() as u32);
        }
        match hold.reload().await {
            Err(error) if matches!(error.kind, Kind::Unavailable | Kind::CannotStore) => drop((hold, permit)),
            _ => return,
        }
        sleep(RETRY_AFTER).await;
    }
}
