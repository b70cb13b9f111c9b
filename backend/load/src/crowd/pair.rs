use std::cell::Cell;

use tokio::time::Instant;

use super::pace::Pace;
use super::script::MOVES_PER_ROUND;
use super::state::Stage;
use crate::client::Table;

/// What the clients of one game share.
pub struct Pair {
    pub table: Table,
    pub pace: Option<Pace>,
    /// First rounds of unequal length spread the games over the stages of a round.
    first_round_moves: u32,
    /// The furthest that either player has seen.
    pub stage: Cell<Stage>,
    /// When anything was last sent.
    pub sent_at: Cell<Instant>,
    /// The run is over, and the last move has arrived.
    pub has_stopped: Cell<bool>,
    pub seen_by_watchers: Vec<Cell<Stage>>,
}

impl Pair {
    pub fn new(table: Table, index: u32, pace: Option<Pace>, watchers: u32) -> Self {
        Self {
            table,
            pace,
            first_round_moves: 1 + index % MOVES_PER_ROUND,
            stage: Cell::new(Stage::FIRST),
            sent_at: Cell::new(Instant::now()),
            has_stopped: Cell::new(false),
            seen_by_watchers: vec![Cell::new(Stage::FIRST); watchers as usize],
        }
    }

    /// The turn on which the round is ended.
    pub fn last_turn(&self, round: u32) -> u32 {
        1 + if round == 1 { self.first_round_moves } else { MOVES_PER_ROUND }
    }

    /// With time to think, first rounds are not waited for: their ends are already evenly spread.
    pub fn is_warm(&self) -> bool {
        if self.pace.is_some() { self.stage.get() > Stage::FIRST } else { self.stage.get().round > 1 }
    }

    pub fn is_watched(&self) -> bool {
        !self.seen_by_watchers.is_empty()
    }

    pub fn is_at_rest(&self) -> bool {
        self.has_stopped.get() && self.seen_by_watchers.iter().all(|seen| *seen == self.stage)
    }
}
