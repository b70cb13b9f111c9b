//! Chooses a play by trying each candidate in worlds drawn from the belief.

mod candidates;
mod rollout;

use crate::Dice;
use crate::belief::Belief;
use crate::fast::{Play, Table};
use crate::style::{Hunch, Player, Style};

/// With this chance of winning there is nothing left to play for.
const SURE_WIN: f64 = 0.995;

/// `rollouts` is roughly how many are played. Ending the round is preferred by `impatience`.
pub fn best_play(table: &Table, belief: &Belief, rollouts: usize, impatience: f64, dice: &mut Dice) -> Play {
    let ending = belief.worth_of_ending(table) + impatience;
    if table.must_end() || ending >= SURE_WIN {
        return Play::End;
    }
    let me = Player { style: &Style::PLANNER, rack: belief.own, hunch: Hunch::fitted_to(&belief.odds()) };
    let mut field: Vec<(Play, f64)> =
        candidates::shortlist(table, &me, dice).into_iter().map(|play| (play, 0.0)).collect();
    if field.is_empty() {
        return Play::End;
    }

    // Successive halving. All candidates meet the same worlds, so luck cancels between them.
    let per_stage = rollouts / (field.len().next_power_of_two().ilog2() as usize + 1);
    while field.len() > 1 {
        let worlds = belief.sample((per_stage / field.len()).max(1), dice);
        for (play, score) in &mut field {
            *score += rollout::total(table, &me, *play, &worlds);
        }
        field.sort_by(|a, b| b.1.total_cmp(&a.1));
        field.truncate(field.len().div_ceil(2));
    }

    // The winner's own score is flattered by having won, so it meets ending on fresh worlds.
    let (best, _) = field[0];
    if ending <= 0.0 {
        return best;
    }
    let worlds = belief.sample((per_stage / 2).max(1), dice);
    if rollout::total(table, &me, best, &worlds) > ending * worlds.len() as f64 { best } else { Play::End }
}
