//! Moves that are stored only as rows of `moves`. Loading a game plays those that came after its round's row.

use chrono::{DurationRound, TimeDelta};
use serde::Deserialize;
use sneaky_rules::{Action, Move, Round, Timestamp};

use super::Change;
use super::milliseconds::{clocks, millis};

impl Change {
    /// A move for which its round's row need not be written, as for most.
    pub(super) fn leaves_round_row(&self) -> bool {
        self.is_mid_round_move()
            && self.before.game.round().is_some_and(|round| {
                active_at(round.turn_started_at) == active_at(self.at)
                    && round.turn % TURNS_BETWEEN_WRITES != 0
            })
    }
}

/// A round's row is written this often, so that loading it has few moves to play.
const TURNS_BETWEEN_WRITES: u32 = 64;

/// A game's last change is stored only this exactly, so that most moves need not store it.
pub const ACTIVITY_STEP: TimeDelta = TimeDelta::minutes(10);

pub(super) fn active_at(time: Timestamp) -> Timestamp {
    time.duration_trunc(ACTIVITY_STEP).unwrap_or(time)
}

/// As `load.sql` gives it: the action, its time, the lag given back, and both clocks.
#[derive(Deserialize)]
pub struct AppendedMove(
    Action,
    #[serde(with = "chrono::serde::ts_milliseconds")] Timestamp,
    Option<i32>,
    Option<i32>,
    Option<i32>,
);

impl AppendedMove {
    pub fn played_in(&self, round: Round) -> Round {
        let &Self(action, timestamp, lag_ms, ms1, ms2) = self;
        round.after(Move {
            turn_number: round.turn,
            player: round.to_move(),
            action,
            timed_out: false,
            time_remaining: clocks(ms1, ms2),
            timestamp,
            lag: millis(lag_ms),
        })
    }
}
