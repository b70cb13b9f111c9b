use std::sync::Arc;

use super::hold::deliver;
use super::topic::{Directory, Topic};
use super::{Feed, Hold, Listener, Notice, Outbox};

/// The detail that makes any feed reload.
const ANYTHING: &str = "";
/// Moves are committed on the thread that surveys, and wait while it looks at this many.
const SURVEYED_AT_ONCE: usize = 128;

/// What a feature does with the topics of its feed.
pub struct Topics<F: Feed>(Arc<Directory<F>>);

impl<F: Feed> Topics<F> {
    pub(super) fn new(feed: F) -> Self {
        Self(Arc::new(Directory::new(feed)))
    }

    pub fn feed(&self) -> &F {
        &self.0.feed
    }

    pub async fn hold(&self, id: F::Id) -> Hold<F> {
        Hold::take(self.0.open(id.into())).await
    }

    /// Looks at each state in memory, with its subscribers.
    pub async fn survey<T>(&self, look: impl Fn(&F::State, &[Arc<Outbox>]) -> Option<T>) -> Vec<T> {
        let look_at = |topic: Arc<Topic<F>>| {
            let shared = topic.shared.lock();
            look(shared.latest.as_ref()?, &shared.subscribers)
        };
        let (mut topics, mut found) = (self.0.all().into_iter(), Vec::new());
        while topics.len() > 0 {
            found.extend(topics.by_ref().take(SURVEYED_AT_ONCE).filter_map(look_at));
            tokio::task::yield_now().await;
        }
        found
    }

    /// Makes the frames afresh, for a state that looks different now that time has passed.
    pub fn resend(&self, id: F::Id) {
        if let Some(topic) = self.0.get(id.into()) {
            topic.send_latest(&topic.shared.lock(), None);
        }
    }

    /// Has the effect of a notice, on this node alone.
    pub fn tell(&self, id: F::Id, detail: &str) {
        if let Some(topic) = self.0.get(id.into()) {
            deliver(topic, detail);
        }
    }
}

impl<F: Feed> Listener for Topics<F> {
    fn wants(&self, kind: &str) -> bool {
        kind == F::KIND || kind == Notice::USER_CHANGED
    }

    fn hear(self: Arc<Self>, notice: &Notice) {
        if notice.kind == F::KIND {
            self.tell(notice.id.into(), notice.detail);
        } else {
            self.0.showing(notice.id.into()).into_iter().for_each(|topic| deliver(topic, ANYTHING));
        }
    }

    fn catch_up(self: Arc<Self>) {
        self.0.all().into_iter().for_each(|topic| deliver(topic, ANYTHING));
    }
}
