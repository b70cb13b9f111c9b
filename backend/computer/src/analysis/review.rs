//! What a move cost. It is given the mover's knowledge alone, so the hidden tiles cannot sway it.

use super::{Review, rounded};
use crate::Belief;
use crate::fast::{Event, Knowledge, Play, Rack, request};
use crate::network::{Options, Policy, Rival, Secrets, Sight, Stance, TRAINED};
use crate::puzzles::Proof;

/// How many of hard's likeliest plays are weighed, beside ending and the play that was made.
const PLAYS_WEIGHED: usize = 8;
/// If the opponent could hold more racks than this, a spread of them stands for all.
const RACKS_WEIGHED: usize = 60;
/// A move within this much of the best is a good one.
const GOOD_WITHIN: f64 = 0.03;
const GOOD_MOVES_SHOWN: usize = 5;

/// `policy` is hard's, unless it would end the round at once.
pub fn of(known: Knowledge, belief: &Belief, policy: Option<&Policy>, [played, hards]: [Play; 2]) -> Review {
    let mut plays = known.table().plays();
    let likelihood = |play| policy.map_or(0.0, |policy| policy.chance(play));
    plays.sort_by(|&first, &second| likelihood(second).total_cmp(&likelihood(first)));
    let (needed, likeliest) = ([played, hards, Play::End], plays[..PLAYS_WEIGHED.min(plays.len())].to_vec());
    plays.retain(|play| needed.contains(play) || (policy.is_some() && likeliest.contains(play)));

    let racks = spread(belief.racks());
    let chance = |play| match play {
        Play::End => belief.ending_chance,
        _ if Proof::new(known).refutation(known.table(), play, 0).is_none() => 1.0,
        _ => racks.iter().map(|&(rack, weight)| weight * (1.0 - opponents_chance(known, play, rack))).sum(),
    };
    let mut weighed: Vec<_> = plays.into_iter().map(|play| (play, rounded(chance(play)))).collect();
    weighed.sort_by(|first, second| second.1.total_cmp(&first.1));
    let best_chance = weighed.first().map_or(0.0, |best| best.1);
    let chance = weighed.iter().find(|(play, _)| *play == played).map_or(0.0, |made| made.1);
    let is_good = |chance: f64| rounded(best_chance - chance) <= GOOD_WITHIN;
    weighed.retain(|&(_, chance)| is_good(chance));
    Review {
        chance,
        best_chance,
        cost: rounded(best_chance - chance),
        is_good: is_good(chance),
        good_moves: weighed
            .iter()
            .take(GOOD_MOVES_SHOWN)
            .map(|&(play, _)| request(known.seat, play))
            .collect(),
        good_move_count: weighed.len() as u32,
    }
}

/// Hard's chance of winning the round after this play, if it held this rack.
fn opponents_chance(known: Knowledge, play: Play, rack: Rack) -> f64 {
    let history = &mut known.history.clone();
    history.push(Event::against(play, rack));
    let opponent = Knowledge { seat: known.seat.opponent(), rack, history };
    let (sight, secrets) =
        (Sight::new(opponent, Stance::Unhurried), Secrets::new(opponent, known.rack, Rival::Peer));
    let by_ending = f32::from(secrets.ending_wins);
    let Some(options) = Options::of(history.table(), &sight) else { return by_ending.into() };
    let judged = TRAINED.judge(&sight);
    let playing_on = TRAINED.playing_on_chance(&judged, &secrets);
    (playing_on + Policy::new(&judged, &options).chance(Play::End) * (by_ending - playing_on)).into()
}

/// The racks at even steps through their chances.
fn spread(racks: Vec<(Rack, f64)>) -> Vec<(Rack, f64)> {
    if racks.len() <= RACKS_WEIGHED {
        return racks;
    }
    let (steps, mut passed) = (RACKS_WEIGHED as f64, 0.5_f64);
    let steps_within = |(rack, chance): (Rack, f64)| {
        let before = passed.floor();
        passed += chance * steps;
        (rack, (passed.floor() - before) / steps)
    };
    racks.into_iter().map(steps_within).filter(|&(_, weight)| weight > 0.0).collect()
}
