use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::reader::deliver;
use super::topic::{Shared, Topic};
use super::{Feed, Listener, Notice, Outbox, Subscription, Turn};
use crate::http::ApiResult;
use crate::metrics::METRICS;

/// The detail that makes any feed reload.
const ANYTHING: &str = "";

/// The topics of one feed that are in use on this node.
pub struct Topics<F: Feed> {
    pub feed: F,
    open: Mutex<HashMap<Uuid, Weak<Topic<F>>>>,
    pub(super) reloads: Semaphore,
}

impl<F: Feed> Topics<F> {
    pub fn new(feed: F) -> Arc<Self> {
        Arc::new(Self { feed, open: Mutex::default(), reloads: Semaphore::new(F::RELOADS_AT_ONCE) })
    }

    pub async fn take_turn(self: &Arc<Self>, id: Uuid) -> Turn<F> {
        Turn::take(self.open(id)).await
    }

    /// Puts the current state in the outbox, and every later one.
    pub async fn subscribe(self: &Arc<Self>, id: Uuid, outbox: &Arc<Outbox>) -> ApiResult<Subscription> {
        self.take_turn(id).await.subscribe(outbox).await
    }

    /// Looks at each state in memory, with its subscribers.
    pub fn survey<T>(&self, look: impl Fn(&F::State, &[Arc<Outbox>]) -> Option<T>) -> Vec<T> {
        let look_at = |topic: &Arc<Topic<F>>| {
            let shared = topic.shared.lock();
            look(shared.latest.as_ref()?, &shared.subscribers)
        };
        self.all().iter().filter_map(look_at).collect()
    }

    /// Has the effect of a notice, on this node alone.
    pub fn tell(&self, id: Uuid, detail: &str) {
        if let Some(topic) = self.get(id) {
            deliver(topic, detail);
        }
    }

    fn open(self: &Arc<Self>, id: Uuid) -> Arc<Topic<F>> {
        let mut open = self.open.lock();
        open.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let shared = Mutex::new(Shared {
                latest: None,
                subscribers: Vec::new(),
                unread: Vec::new(),
                has_reader: false,
                in_turn: false,
            });
            let topic = Arc::new(Topic { id, home: self.clone(), turn: Arc::default(), shared });
            open.insert(id, Arc::downgrade(&topic));
            METRICS.topics.inc();
            topic
        })
    }

    pub(super) fn forget(&self, id: Uuid) {
        METRICS.topics.dec();
        let mut open = self.open.lock();
        // The topic may have been opened anew since its last holder let go.
        if open.get(&id).is_some_and(|topic| topic.strong_count() == 0) {
            open.remove(&id);
        }
    }

    fn get(&self, id: Uuid) -> Option<Arc<Topic<F>>> {
        self.open.lock().get(&id)?.upgrade()
    }

    fn all(&self) -> Vec<Arc<Topic<F>>> {
        self.open.lock().values().filter_map(Weak::upgrade).collect()
    }
}

impl<F: Feed> Listener for Topics<F> {
    fn wants(&self, kind: &str) -> bool {
        kind == F::KIND || kind == Notice::USER_CHANGED
    }

    fn hear(self: Arc<Self>, notice: &Notice) {
        if notice.kind == F::KIND {
            self.tell(notice.id, notice.detail);
        } else {
            for topic in self.all() {
                let latest = topic.shared.lock().latest.clone();
                if latest.is_none_or(|state| F::shows_user(&state, notice.id)) {
                    deliver(topic, ANYTHING);
                }
            }
        }
    }

    fn catch_up(self: Arc<Self>) {
        for topic in self.all() {
            deliver(topic, ANYTHING);
        }
    }
}
