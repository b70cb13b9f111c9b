use std::cmp::Reverse;

use sneaky_rules::Seat;

use crate::knockout::goes_on;
use crate::{Field, Format, Participation, Seed};

/// In an arena, a win is worth double after this many in a row.
const WINS_TO_DOUBLE: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub seed: Seed,
    pub points: u32,
    /// Sonneborn-Berger: the points of each opponent beaten, added up.
    pub tie_break: u32,
    pub rounds_won: u32,
    /// Wins in a row, up to their latest result.
    pub streak: u32,
    /// The stages of a knockout that they have come through.
    survived: u32,
    wins_over_equals: u32,
}

impl Field {
    /// Best first. Whoever was removed is last, and the seeding settles what nothing else does.
    pub fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<_> =
            (0..self.entrants.len()).map(|seed| Standing { seed, ..Standing::default() }).collect();
        let mut beatings = Vec::new();
        for pairing in &self.pairings {
            let Some(outcome) = pairing.outcome else { continue };
            for seat in Seat::BOTH {
                let Some(seed) = pairing.player(seat) else { continue };
                let (standing, has_won) = (&mut all[seed], outcome.winner == Some(seat));
                standing.points += if has_won { self.worth_of_win(standing.streak) } else { 0 };
                standing.streak = if has_won { standing.streak + 1 } else { 0 };
                standing.rounds_won += outcome.rounds[seat];
                standing.survived +=
                    u32::from(self.format == Format::Knockout && goes_on(self, pairing) == Some(seed));
                beatings
                    .extend(pairing.player(seat.opponent()).filter(|_| has_won).map(|loser| (seed, loser)));
            }
        }
        for &(winner, loser) in &beatings {
            all[winner].tie_break += all[loser].points;
        }
        let level = |standing: &Standing| (standing.survived, standing.points, standing.tie_break);
        for (winner, loser) in beatings {
            all[winner].wins_over_equals += u32::from(level(&all[winner]) == level(&all[loser]));
        }
        all.sort_by_key(|standing| {
            let is_removed = self.entrants[standing.seed] == Participation::Removed;
            (is_removed, Reverse((level(standing), standing.wins_over_equals, standing.rounds_won)))
        });
        all
    }

    fn worth_of_win(&self, streak: u32) -> u32 {
        match self.format {
            Format::Arena if streak >= WINS_TO_DOUBLE => 4,
            Format::Arena => 2,
            _ => 1,
        }
    }
}
