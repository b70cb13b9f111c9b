//! A move that is stored only as a row of `moves`. Loading a game plays those that came after its
//! round's row, and another node plays each as it hears of it.

use std::fmt::{self, Display};

use chrono::{DurationRound, TimeDelta};
use serde::{Deserialize, Serialize};
use sneaky_rules::{Action, Game, LogEntry, Move, Phase, Round, Seat, Timestamp};

use super::milliseconds::{clocks, lag_ms, millis};
use super::{Change, GameRecord};

impl Change {
    /// A move that needs no write beyond its row of `moves`, as most do.
    pub(super) fn only_appends(&self) -> bool {
        let (before, after) = (&self.before, &self.after);
        self.is_mid_round_move()
            && !after.game.settings.is_slow()
            && before.downtime_ms == after.downtime_ms
            && before.awaits_computer() == after.awaits_computer()
            && before.game.round().is_some_and(|round| {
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

/// The action, its time, the lag given back, and both clocks. Every viewer may know these.
#[derive(Serialize, Deserialize)]
pub struct AppendedMove(
    Action,
    #[serde(with = "chrono::serde::ts_milliseconds")] Timestamp,
    Option<i32>,
    Option<i32>,
    Option<i32>,
);

impl AppendedMove {
    /// `None` if there is more to the change than the move says.
    pub fn of(change: &Change) -> Option<Self> {
        let LogEntry::Move(played) = change.entry else { return None };
        let [ms1, ms2] = Seat::BOTH.map(|seat| Some(played.time_remaining?.millis(seat)));
        (change.only_appends() && !change.before.is_left_by(played.player))
            .then(|| Self(played.action, played.timestamp, lag_ms(played), ms1, ms2))
    }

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

impl Display for AppendedMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&sonic_rs::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// The next version of the game, if `notice` holds the move that made it.
pub fn follow(record: &GameRecord, notice: &str) -> Option<GameRecord> {
    let Phase::Active { round } = record.game.phase else { return None };
    let round = serde_json::from_str::<AppendedMove>(notice).ok()?.played_in(round);
    let game = Game { phase: Phase::Active { round }, ..record.game };
    Some(GameRecord { version: record.version + 1, game, ..record.clone() })
}
