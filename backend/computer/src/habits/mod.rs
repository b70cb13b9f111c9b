//! What a player tends to do, over many rounds.

mod strategies;
mod tells;

pub use strategies::{Ending, Fared, Opening, Strategies};
pub use tells::{Tell, TellKind, Tells};

use sneaky_rules::Seat;

use crate::FinishedRound;
use crate::fast::{Event, Play, Point, Table};

/// A round that was scored, and where the player sat in it.
pub struct Sitting {
    pub round: FinishedRound,
    pub seat: Seat,
}

impl Sitting {
    fn moves(&self) -> impl Iterator<Item = (Table, Event)> {
        self.round.history.steps().filter(|(table, _)| table.mover == self.seat)
    }

    /// Where the player cast or transferred stones to, each with the table before it.
    pub fn placements(&self) -> impl Iterator<Item = (Table, Point)> {
        self.moves().filter_map(|(table, event)| match event.play {
            Play::Cast(to) | Play::Transfer { to, .. } => Some((table, to)),
            _ => None,
        })
    }
}
