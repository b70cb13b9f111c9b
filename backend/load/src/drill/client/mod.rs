//! Players and watchers who carry on through anything, as a good client does.

mod choice;
mod connection;
mod player;
mod seating;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use serde_json::Value;
use sneaky_rules::Seat;
use uuid::Uuid;

use super::server::Life;
pub use choice::random_action;
pub use player::turn_of;
pub use seating::seat_clients;

/// The side of a client that the drill sees.
#[derive(Default)]
pub struct Client {
    pub table: usize,
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// The node that it goes back to whenever it can.
    pub home: usize,
    /// It changes with each rematch.
    pub game: Cell<Uuid>,
    /// The last state received.
    pub state: RefCell<Value>,
    pub turns_seen: Cell<u64>,
    pub subscribed_on: RefCell<Option<Rc<Life>>>,
    pub has_unanswered_request: Cell<bool>,
    /// Set by the drill, to make it stop reading.
    pub is_stalled: Cell<bool>,
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of game {}", self.seat.map_or("the watcher", Into::into), self.game.get())
    }
}
