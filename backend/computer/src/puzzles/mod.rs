//! Positions with a win that is certain whatever the hidden tiles and the replies.

mod attempt;
mod notation;
mod proof;

pub use attempt::{Attempt, AttemptStatus};
pub use proof::{Proof, Refutation};

use crate::fast::{History, Knowledge, Rack};

/// Made by `sneaky-arena puzzles`. A puzzle's number is its line's, and is stored with those who solved
/// it, so new ones go at the end.
const PUZZLES: &str = include_str!("../../puzzles.txt");

/// A position of the standard game, for the player whose turn it is.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// How many moves it takes before ending the round.
    pub moves: u8,
    pub own: Rack,
    pub theirs: Rack,
    pub history: History,
}

impl Puzzle {
    pub fn count() -> usize {
        PUZZLES.lines().count()
    }

    /// From 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::parse(PUZZLES.lines().nth(number.checked_sub(1)?)?)
    }

    pub fn knowledge(&self) -> Knowledge<'_> {
        Knowledge { seat: self.history.table().mover, rack: self.own, history: &self.history }
    }
}
