//! One state with its subscribers, and the directory of those that are in memory.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use bytestring::ByteString;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::Instant;
use uuid::Uuid;

use super::{Feed, Outbox, Part, TopicKey};
use crate::error::Result;
use crate::ids::UserId;
use crate::metrics::METRICS;

/// A topic that is not loaded yet may turn out to show anyone, and is listed under this id.
const ANYONE: UserId = UserId(Uuid::nil());

/// The topics of one feed that are in use on this node.
pub(super) struct Directory<F: Feed> {
    pub feed: F,
    pub reloads: Semaphore,
    /// Unlike a hash map, a tree gives its memory back when a crowd has left.
    by_id: Mutex<BTreeMap<Uuid, Weak<Topic<F>>>>,
    /// Each topic under each user that it shows. The second key is the topic's place in memory.
    by_user: Mutex<BTreeMap<(UserId, usize), Uuid>>,
}

/// It leaves memory with its last holder.
pub(super) struct Topic<F: Feed> {
    pub id: Uuid,
    pub directory: Arc<Directory<F>>,
    /// Held from reading a state to publishing the next, so nobody gets an older after a newer.
    pub lock: Arc<tokio::sync::Mutex<()>>,
    pub shared: Mutex<Shared<F::State>>,
}

pub(super) struct Shared<S> {
    pub latest: Option<Arc<S>>,
    pub subscribers: Vec<Arc<Outbox>>,
    /// Details of notices that have yet to be acted on.
    pub unread: Vec<Box<str>>,
    /// A task is on its way to load the state, which will cover them.
    pub is_reloading: bool,
    /// The holder looks at them when it lets go. Most are about its own commit, and need no task.
    pub is_held: bool,
    /// No notice causes a reload before this.
    pub rests_until: Option<Instant>,
}

impl<F: Feed> Directory<F> {
    pub fn new(feed: F) -> Self {
        Self {
            feed,
            reloads: Semaphore::new(F::RELOADS_AT_ONCE),
            by_id: Mutex::default(),
            by_user: Mutex::default(),
        }
    }

    pub fn open(self: &Arc<Self>, id: Uuid) -> Arc<Topic<F>> {
        let mut by_id = self.by_id.lock();
        by_id.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let shared = Shared {
                latest: None,
                subscribers: Vec::new(),
                unread: Vec::new(),
                is_reloading: false,
                is_held: false,
                rests_until: None,
            };
            let topic =
                Arc::new(Topic { id, directory: self.clone(), lock: Arc::default(), shared: shared.into() });
            by_id.insert(id, Arc::downgrade(&topic));
            topic.relist(std::iter::empty(), users::<F>(None));
            METRICS.topics.inc();
            topic
        })
    }

    pub fn get(&self, id: Uuid) -> Option<Arc<Topic<F>>> {
        self.by_id.lock().get(&id)?.upgrade()
    }

    pub fn all(&self) -> Vec<Arc<Topic<F>>> {
        self.by_id.lock().values().filter_map(Weak::upgrade).collect()
    }

    pub fn showing(&self, user: UserId) -> Vec<Arc<Topic<F>>> {
        let by_user = self.by_user.lock();
        let listed =
            [user, ANYONE].into_iter().flat_map(|user| by_user.range((user, 0)..=(user, usize::MAX)));
        let ids: Vec<Uuid> = listed.map(|(_, id)| *id).collect();
        drop(by_user);
        ids.into_iter().filter_map(|id| self.get(id)).collect()
    }
}

fn users<F: Feed>(state: Option<&F::State>) -> impl Iterator<Item = UserId> {
    state.into_iter().flat_map(F::users).chain(state.is_none().then_some(ANYONE))
}

enum Update {
    Whole(ByteString),
    Parts(Vec<(Part, ByteString)>),
}

impl<F: Feed> Topic<F> {
    /// Sends a committed state to the subscribers, unless they have it.
    pub fn publish(&self, shared: &mut Shared<F::State>, state: &Arc<F::State>) {
        let before = self.remember(shared, Some(state.clone()));
        if before.as_ref() != Some(state) {
            self.send_latest(shared, before.as_deref());
        }
    }

    /// `before` is the state that the subscribers have.
    pub fn send_latest(&self, shared: &Shared<F::State>, before: Option<&F::State>) {
        let Some(state) = &shared.latest else { return };
        let mut updates = Vec::new();
        for outbox in &shared.subscribers {
            let audience = outbox.user_id().filter(|&user| F::is_personal(state, user));
            let index = updates.iter().position(|(made_for, _)| *made_for == audience).unwrap_or_else(|| {
                updates.push((audience, self.update(before, state, audience)));
                updates.len() - 1
            });
            match &updates[index].1 {
                Ok(Update::Whole(frame)) => outbox.put(self.key(), None, frame.clone()),
                Ok(Update::Parts(parts)) => {
                    parts.iter().for_each(|(part, frame)| outbox.put(self.key(), Some(*part), frame.clone()));
                }
                Err(_) => {}
            }
        }
    }

    fn update(&self, before: Option<&F::State>, state: &F::State, viewer: Option<UserId>) -> Result<Update> {
        match before.and_then(|before| F::changed_parts(before, state, viewer)) {
            Some(parts) => Ok(Update::Parts(parts)),
            None => self.directory.feed.frame(state, viewer).map(Update::Whole),
        }
    }

    pub fn subscribe(self: &Arc<Self>, state: &F::State, outbox: &Arc<Outbox>) -> Result<Subscription> {
        outbox.put(self.key(), None, self.directory.feed.frame(state, outbox.user_id())?);
        self.shared.lock().subscribers.push(outbox.clone());
        let membership = Membership { topic: self.clone(), outbox: outbox.clone() };
        Ok(Subscription { key: self.key(), _membership: Box::new(membership) })
    }

    /// Replaces the latest state, and gives the one before.
    pub fn remember(
        &self,
        shared: &mut Shared<F::State>,
        state: Option<Arc<F::State>>,
    ) -> Option<Arc<F::State>> {
        let (before, after) = (shared.latest.as_deref(), state.as_deref());
        if users::<F>(before).ne(users::<F>(after)) {
            self.relist(users::<F>(before), users::<F>(after));
        }
        std::mem::replace(&mut shared.latest, state)
    }

    fn relist(&self, before: impl Iterator<Item = UserId>, after: impl Iterator<Item = UserId>) {
        let place = std::ptr::from_ref(self).addr();
        let mut by_user = self.directory.by_user.lock();
        for user in before {
            by_user.remove(&(user, place));
        }
        by_user.extend(after.map(|user| ((user, place), self.id)));
    }

    fn key(&self) -> TopicKey {
        TopicKey { kind: F::KIND, id: self.id }
    }
}

impl<F: Feed> Drop for Topic<F> {
    fn drop(&mut self) {
        METRICS.topics.dec();
        self.directory.feed.forget(self.id.into());
        self.relist(users::<F>(self.shared.lock().latest.as_deref()), std::iter::empty());
        let mut by_id = self.directory.by_id.lock();
        // The topic may have been opened anew since its last holder let go.
        if by_id.get(&self.id).is_some_and(|topic| topic.strong_count() == 0) {
            by_id.remove(&self.id);
        }
    }
}

/// Dropping it unsubscribes.
pub struct Subscription {
    pub key: TopicKey,
    _membership: Box<dyn Any + Send>,
}

struct Membership<F: Feed> {
    topic: Arc<Topic<F>>,
    outbox: Arc<Outbox>,
}

impl<F: Feed> Drop for Membership<F> {
    fn drop(&mut self) {
        let Shared { subscribers, latest, .. } = &mut *self.topic.shared.lock();
        if let Some((state, viewer)) = latest.as_ref().zip(self.outbox.player_id()) {
            self.topic.directory.feed.left_by(state, viewer);
        }
        if let Some(index) = subscribers.iter().position(|outbox| Arc::ptr_eq(outbox, &self.outbox)) {
            subscribers.swap_remove(index);
        }
    }
}
