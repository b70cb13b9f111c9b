use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

use bytestring::ByteString;
use chrono::TimeDelta;
use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use super::Ending;
use crate::ids::{SessionId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopicKey {
    pub kind: &'static str,
    pub id: Uuid,
}

/// Who is on a socket. Fixed at the handshake.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub user_id: UserId,
    pub session_id: SessionId,
}

/// What waits to be written to one socket. It keeps only the newest state of each topic, so a
/// slow reader skips states, costs no more memory, and holds up nobody.
pub struct Outbox {
    pub viewer: Option<Viewer>,
    may_play: bool,
    waiting: Mutex<Waiting>,
    filled: Notify,
    round_trip_ms: AtomicU16,
}

struct Waiting {
    states: Vec<(TopicKey, ByteString)>,
    ending: Option<Ending>,
}

impl Outbox {
    pub fn new(viewer: Option<Viewer>) -> Self {
        // There is seldom more than one, and an empty list would grow to four.
        let waiting = Mutex::new(Waiting { states: Vec::with_capacity(1), ending: None });
        Self { viewer, may_play: true, waiting, filled: Notify::new(), round_trip_ms: AtomicU16::new(0) }
    }

    pub fn user_id(&self) -> Option<UserId> {
        self.viewer.map(|viewer| viewer.user_id)
    }

    /// For a program that may only read. It is no sign that its user is there.
    pub fn only_looking(self) -> Self {
        Self { may_play: false, ..self }
    }

    /// The user, if they can play by this socket.
    pub fn player_id(&self) -> Option<UserId> {
        self.user_id().filter(|_| self.may_play)
    }

    /// Of this socket, as last measured.
    pub fn round_trip(&self) -> TimeDelta {
        TimeDelta::milliseconds(self.round_trip_ms.load(Ordering::Relaxed).into())
    }

    pub(super) fn set_round_trip(&self, taken: Duration) {
        self.round_trip_ms.store(taken.as_millis().try_into().unwrap_or(u16::MAX), Ordering::Relaxed);
    }

    pub fn end(&self, ending: Ending) {
        self.waiting.lock().ending = Some(ending);
        self.filled.notify_one();
    }

    pub(super) fn put(&self, topic: TopicKey, frame: ByteString) {
        let mut waiting = self.waiting.lock();
        match waiting.states.iter_mut().find(|(key, _)| *key == topic) {
            Some((_, older)) => *older = frame,
            None => waiting.states.push((topic, frame)),
        }
        drop(waiting);
        self.filled.notify_one();
    }

    /// The topics that are waiting now, each as it is when its turn comes.
    pub(super) fn take_states(&self) -> impl Iterator<Item = ByteString> {
        let count = self.waiting.lock().states.len();
        (0..count).map_while(|_| {
            let states = &mut self.waiting.lock().states;
            (!states.is_empty()).then(|| states.remove(0).1)
        })
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.waiting.lock().ending
    }

    pub(super) async fn filled(&self) {
        self.filled.notified().await;
    }
}
