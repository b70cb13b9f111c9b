use std::cell::{Cell, RefCell};
use std::time::Duration;

use anyhow::Result;
use tokio::sync::watch;

use super::Script;
use super::pair::Pair;

/// What all the clients of a crowd share.
pub struct Run {
    pub script: Script,
    pub started: watch::Sender<bool>,
    pub is_over: Cell<bool>,
    pub moves: Cell<u64>,
    /// Present while measuring.
    pub samples: RefCell<Option<Samples>>,
}

#[derive(Default)]
pub struct Samples {
    /// From the mover's send to the opponent's receipt.
    pub latencies: Vec<Duration>,
    /// Those of the watched game, again.
    pub watched_latencies: Vec<Duration>,
    pub watcher_states: u64,
}

impl Run {
    pub fn new() -> Result<Self> {
        Ok(Self {
            script: Script::new()?,
            started: watch::Sender::new(false),
            is_over: Cell::new(false),
            moves: Cell::new(0),
            samples: RefCell::new(None),
        })
    }

    pub fn record_move(&self, pair: &Pair) {
        self.moves.update(|moves| moves + 1);
        if let Some(samples) = self.samples.borrow_mut().as_mut() {
            let latency = pair.sent_at.get().elapsed();
            samples.latencies.push(latency);
            if pair.is_watched() {
                samples.watched_latencies.push(latency);
            }
        }
    }

    pub fn record_watcher_state(&self) {
        if let Some(samples) = self.samples.borrow_mut().as_mut() {
            samples.watcher_states += 1;
        }
    }
}
