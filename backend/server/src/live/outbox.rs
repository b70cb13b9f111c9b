use std::sync::atomic::{AtomicU16, Ordering};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use actix_ws::Message;
use bytestring::ByteString;
use chrono::TimeDelta;
use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use super::{Ending, Part};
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
    /// Wakes the one task that converses on the socket.
    ended_or_emptied: Notify,
    round_trip_ms: AtomicU16,
}

#[derive(Default)]
struct Waiting {
    states: Vec<State>,
    /// Answers, pings and the close, in order.
    messages: Vec<Message>,
    ending: Option<Ending>,
    /// The conversation or the writer has gone.
    is_shut: bool,
    writer: Option<Waker>,
    is_emptying_awaited: bool,
}

struct State {
    topic: TopicKey,
    /// `None` for the whole state.
    part: Option<Part>,
    frame: ByteString,
}

impl Outbox {
    pub fn new(viewer: Option<Viewer>) -> Self {
        // Most sockets have one state waiting at most, and a first push would make room for four.
        let waiting = Mutex::new(Waiting { states: Vec::with_capacity(1), ..Waiting::default() });
        Self {
            viewer,
            may_play: true,
            waiting,
            ended_or_emptied: Notify::new(),
            round_trip_ms: AtomicU16::new(0),
        }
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

    /// The socket is closed once it has answered the frame that it is working on.
    pub fn end(&self, ending: Ending) {
        self.waiting.lock().ending = Some(ending);
        self.ended_or_emptied.notify_one();
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.waiting.lock().ending
    }

    /// It can also return for no reason.
    pub(super) async fn may_have_ended(&self) {
        self.ended_or_emptied.notified().await;
    }

    /// A whole state replaces all that waits of its topic, and a part replaces the same part.
    pub(super) fn put(&self, topic: TopicKey, part: Option<Part>, frame: ByteString) {
        self.fill(|Waiting { states, .. }| {
            states.retain(|older| older.topic != topic || part.is_some() && older.part != part);
            states.push(State { topic, part, frame });
        });
    }

    /// Gives the number of messages that now wait.
    pub(super) fn send(&self, message: Message) -> usize {
        self.fill(|Waiting { messages, .. }| {
            messages.push(message);
            messages.len()
        })
    }

    pub(super) fn shut(&self) {
        self.fill(|waiting| waiting.is_shut = true);
        self.ended_or_emptied.notify_one();
    }

    fn fill<T>(&self, change: impl FnOnce(&mut Waiting) -> T) -> T {
        let mut waiting = self.waiting.lock();
        let (result, writer) = (change(&mut waiting), waiting.writer.take());
        drop(waiting);
        writer.into_iter().for_each(Waker::wake);
        result
    }

    /// Waits until the writer has taken every message, or the socket is to end.
    pub(super) async fn emptied(&self) {
        loop {
            {
                let mut waiting = self.waiting.lock();
                waiting.is_emptying_awaited =
                    !waiting.messages.is_empty() && waiting.ending.is_none() && !waiting.is_shut;
                if !waiting.is_emptying_awaited {
                    return;
                }
            }
            self.ended_or_emptied.notified().await;
        }
    }

    /// Hands over all that waits, or gives false if nothing ever will. States go first, so a client
    /// that has its ack also has the state that it led to.
    pub(super) fn poll_take(&self, context: &Context, write: impl FnMut(Message)) -> Poll<bool> {
        let waiting = &mut *self.waiting.lock();
        if waiting.states.is_empty() && waiting.messages.is_empty() {
            waiting.writer = Some(context.waker().clone());
            return if waiting.is_shut { Poll::Ready(false) } else { Poll::Pending };
        }
        let states = waiting.states.drain(..).map(|state| Message::Text(state.frame));
        states.chain(std::mem::take(&mut waiting.messages)).for_each(write);
        if std::mem::take(&mut waiting.is_emptying_awaited) {
            self.ended_or_emptied.notify_one();
        }
        Poll::Ready(true)
    }
}
