//! Brings a topic up to date with the notices about it.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::MutexGuard;

use super::topic::{Shared, Topic};
use super::{Feed, Reaction, Turn};
use crate::http::{General, within_patience};

const RETRY_AFTER: Duration = Duration::from_millis(500);

pub(super) fn deliver<F: Feed>(topic: Arc<Topic<F>>, detail: &str) {
    let mut shared = topic.shared.lock();
    shared.unread.push(detail.into());
    call_reader(&topic, shared);
}

/// Starts a task for the unread notices, unless they hold no news or will be read anyway.
pub(super) fn call_reader<F: Feed>(topic: &Arc<Topic<F>>, mut shared: MutexGuard<Shared<F::State>>) {
    if shared.in_turn || shared.has_reader {
        return;
    }
    if let Shared { latest: Some(state), unread, .. } = &mut *shared {
        unread.retain(|detail| !matches!(F::react(state, detail), Reaction::AlreadyKnown));
    }
    if !shared.unread.is_empty() {
        shared.has_reader = true;
        drop(shared);
        tokio::spawn(read_notices(topic.clone()));
    }
}

async fn read_notices<F: Feed>(topic: Arc<Topic<F>>) {
    if react_in_memory(&topic).await {
        return;
    }
    loop {
        let permit = topic.home.reloads.acquire().await;
        let turn = Turn::take(topic.clone()).await;
        // The reload covers all that is unread. Whatever comes from here on gets a new reader.
        let is_watched = {
            let mut shared = topic.shared.lock();
            (shared.unread, shared.has_reader) = (Vec::new(), false);
            !shared.subscribers.is_empty()
        };
        if !is_watched {
            topic.shared.lock().latest = None;
            return;
        }
        match within_patience(turn.reload()).await.flatten() {
            Err(error) if error.is(General::Unavailable) => drop((turn, permit)),
            _ => return,
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

/// Acts on the unread notices in order. False if one of them needs the database.
async fn react_in_memory<F: Feed>(topic: &Arc<Topic<F>>) -> bool {
    let turn = Turn::take(topic.clone()).await;
    loop {
        let mut shared = topic.shared.lock();
        let Some(detail) = shared.unread.first() else {
            shared.has_reader = false;
            return true;
        };
        let next = match shared.latest.as_ref().map(|state| F::react(state, detail)) {
            None | Some(Reaction::Reload) => return false,
            Some(Reaction::AlreadyKnown) => None,
            Some(Reaction::Become(state)) => Some(Arc::new(state)),
        };
        shared.unread.remove(0);
        drop(shared);
        if let Some(state) = next {
            turn.publish(&state);
        }
    }
}
