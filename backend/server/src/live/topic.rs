use std::any::Any;
use std::sync::Arc;

use bytestring::ByteString;
use parking_lot::Mutex;
use uuid::Uuid;

use super::reader::call_reader;
use super::{Outbox, TopicKey, Topics};
use crate::http::ApiResult;

/// A kind of state that sockets can follow.
pub trait Feed: Send + Sync + Sized + 'static {
    const KIND: &'static str;
    /// Catching up thousands of topics must leave connections for requests.
    const RELOADS_AT_ONCE: usize = 3;
    type State: PartialEq + Send + Sync;

    fn load(&self, id: Uuid) -> impl Future<Output = ApiResult<Self::State>> + Send;

    fn frame(&self, state: &Self::State, viewer: Option<Uuid>) -> ApiResult<ByteString>;

    /// Whether this user's frame differs from the one that everybody else shares.
    fn is_personal(_state: &Self::State, _viewer: Uuid) -> bool {
        false
    }

    /// Whether the state holds this user's name.
    fn shows_user(_state: &Self::State, _user: Uuid) -> bool {
        false
    }

    /// What a notice's detail means for the state.
    fn react(_state: &Self::State, _detail: &str) -> Reaction<Self::State> {
        Reaction::Reload
    }
}

pub enum Reaction<S> {
    AlreadyKnown,
    Become(S),
    Reload,
}

/// One state and its subscribers on this node. It leaves memory with its last holder.
pub(super) struct Topic<F: Feed> {
    pub id: Uuid,
    pub home: Arc<Topics<F>>,
    /// Held from reading a state to publishing the next, so nobody gets an older after a newer.
    pub turn: Arc<tokio::sync::Mutex<()>>,
    pub shared: Mutex<Shared<F::State>>,
}

pub(super) struct Shared<S> {
    pub latest: Option<Arc<S>>,
    pub subscribers: Vec<Arc<Outbox>>,
    /// Details of notices that have yet to be acted on.
    pub unread: Vec<Box<str>>,
    /// A task is on its way to read them.
    pub has_reader: bool,
    /// Whoever has the turn looks at them afterwards. Most are about its own commit, and need no task.
    pub in_turn: bool,
}

impl<F: Feed> Drop for Topic<F> {
    fn drop(&mut self) {
        self.home.forget(self.id);
    }
}

/// The sole right to change a topic on this node.
pub struct Turn<F: Feed> {
    topic: Arc<Topic<F>>,
    _held: tokio::sync::OwnedMutexGuard<()>,
}

impl<F: Feed> Turn<F> {
    pub(super) async fn take(topic: Arc<Topic<F>>) -> Self {
        let held = topic.turn.clone().lock_owned().await;
        topic.shared.lock().in_turn = true;
        Self { _held: held, topic }
    }

    /// What this node last knew. Another may have changed it since.
    pub fn cached(&self) -> Option<Arc<F::State>> {
        self.topic.shared.lock().latest.clone()
    }

    pub async fn reload(&self) -> ApiResult<Arc<F::State>> {
        let state = Arc::new(Box::pin(self.topic.home.feed.load(self.topic.id)).await?);
        self.publish(&state);
        Ok(state)
    }

    /// Sends a committed state to the subscribers, unless they have it.
    pub fn publish(&self, state: &Arc<F::State>) {
        let mut shared = self.topic.shared.lock();
        if shared.latest.replace(state.clone()).is_some_and(|before| before == *state) {
            return;
        }
        let mut frames: Vec<(Option<Uuid>, ByteString)> = Vec::new();
        for outbox in &shared.subscribers {
            let audience = outbox.user_id().filter(|&user| F::is_personal(state, user));
            if let Some((_, frame)) = frames.iter().find(|(made_for, _)| *made_for == audience) {
                outbox.put(self.key(), frame.clone());
            } else if let Ok(frame) = self.topic.home.feed.frame(state, audience) {
                outbox.put(self.key(), frame.clone());
                frames.push((audience, frame));
            }
        }
    }

    pub(super) async fn subscribe(&self, outbox: &Arc<Outbox>) -> ApiResult<Subscription> {
        let state = self.reload().await?;
        outbox.put(self.key(), self.topic.home.feed.frame(&state, outbox.user_id())?);
        self.topic.shared.lock().subscribers.push(outbox.clone());
        let membership = Membership { topic: self.topic.clone(), outbox: outbox.clone() };
        Ok(Subscription { key: self.key(), _membership: Box::new(membership) })
    }

    fn key(&self) -> TopicKey {
        TopicKey { kind: F::KIND, id: self.topic.id }
    }
}

impl<F: Feed> Drop for Turn<F> {
    fn drop(&mut self) {
        let mut shared = self.topic.shared.lock();
        shared.in_turn = false;
        call_reader(&self.topic, shared);
    }
}

/// Dropping it unsubscribes.
pub struct Subscription {
    pub key: TopicKey,
    _membership: Box<dyn Any>,
}

struct Membership<F: Feed> {
    topic: Arc<Topic<F>>,
    outbox: Arc<Outbox>,
}

impl<F: Feed> Drop for Membership<F> {
    fn drop(&mut self) {
        let subscribers = &mut self.topic.shared.lock().subscribers;
        if let Some(index) = subscribers.iter().position(|outbox| Arc::ptr_eq(outbox, &self.outbox)) {
            subscribers.swap_remove(index);
        }
    }
}
