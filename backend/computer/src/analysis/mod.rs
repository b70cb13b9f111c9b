//! A finished round as each player could have seen it.

mod outlook;
mod report;
mod review;
mod turning_point;

use sneaky_rules::{PerSeat, Seat};

use crate::fast::{History, Play, request};
use crate::network::{Options, Policy, Sight, Stance, TRAINED};
use crate::{Belief, FinishedRound};
pub use report::*;

/// Later moves are not reviewed, so that a very long round costs little more than a long one.
pub const LAST_REVIEWED_TURN: u32 = 60;

/// A move is marked as a mistake if it costs this much, and is one of its player's few worst.
const LEAST_MISTAKE: f64 = 0.08;
const MISTAKES_MARKED: usize = 3;

/// The part of an analysis that is dear to work out.
pub fn analyse_turns(round: &FinishedRound) -> Vec<TurnAnalysis> {
    let (events, mut history) = (round.history.events(), round.history.until(0));
    let mut turns = Vec::with_capacity(events.len() + 1);
    for (index, &event) in events.iter().enumerate() {
        let was_chosen = !round.timed_out || index + 1 < events.len();
        turns.push(analyse_turn(round, &history, true, Some(event.play).filter(|_| was_chosen)));
        history.push(event);
    }
    turns.push(analyse_turn(round, &history, !round.was_ended(), None));
    turns
}

impl Analysis {
    /// `turns` are what [`analyse_turns`] gave for the round.
    pub fn new(round: &FinishedRound, turns: Vec<TurnAnalysis>) -> Self {
        Self { turning_point: turning_point::find(round), mistakes: mistakes(&turns), turns }
    }
}

fn analyse_turn(
    round: &FinishedRound,
    history: &History,
    has_mover: bool,
    played: Option<Play>,
) -> TurnAnalysis {
    let table = history.table();
    let beliefs = PerSeat::from_fn(|seat| Belief::new(round.knowledge(seat, history)));
    let known = round.knowledge(table.mover, history);
    let sight = Sight::new(known, Stance::Unhurried);
    let policy = Options::of(table, &sight).map(|options| Policy::new(&TRAINED.judge(&sight), &options));
    let choice = policy.as_ref().map_or(Play::End, |policy| policy.likeliest().play());
    let review = |played| review::of(known, &beliefs[table.mover], policy.as_ref(), [played, choice]);
    TurnAnalysis {
        turn_number: table.turn,
        mover: has_mover.then_some(table.mover),
        computer_choice: has_mover.then(|| request(table.mover, choice)),
        players: PerSeat::from_fn(|seat| outlook::of(round, table, seat, &beliefs[seat])),
        review: played.filter(|_| table.turn <= LAST_REVIEWED_TURN).map(review),
    }
}

fn mistakes(turns: &[TurnAnalysis]) -> Vec<Mistake> {
    let costed = |turn: &TurnAnalysis| {
        Some(Mistake { turn_number: turn.turn_number, player: turn.mover?, cost: turn.review.as_ref()?.cost })
    };
    let mut all: Vec<_> = turns.iter().filter_map(costed).filter(|made| made.cost >= LEAST_MISTAKE).collect();
    all.sort_by(|first, second| second.cost.total_cmp(&first.cost));
    let worst_of = |seat| all.iter().filter(move |made| made.player == seat).take(MISTAKES_MARKED).copied();
    let mut marked: Vec<_> = Seat::BOTH.into_iter().flat_map(worst_of).collect();
    marked.sort_by_key(|made| made.turn_number);
    marked
}

const STEPS: f64 = 1_000.0;

fn rounded(chance: f64) -> f64 {
    (chance * STEPS).round() / STEPS
}
