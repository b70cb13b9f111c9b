//! Looks for the member of the parameterised family that does best against a contestant.

use rand::{RngExt, SeedableRng};

use super::{Bout, Contestant, Foul, Tally};
use crate::Dice;
use crate::belief::POOLED_STYLES;
use crate::style::Style;

const FINALISTS: usize = 3;

pub struct Counter {
    pub number: u64,
    /// The target's results against it. Selection biases them low: measure the winner afresh.
    pub conceded: Tally,
}

impl Counter {
    pub fn parameters(&self) -> String {
        format!("{:.2?}", Style::numbered(self.number))
    }
}

/// Successive halving: each stage drops the weaker half and gives the rest half as many rounds
/// again. The finalists come strongest first.
pub fn search_counters(
    target: Contestant,
    styles: usize,
    first_rounds: u32,
    seed: u64,
) -> Result<Vec<Counter>, Foul> {
    let mut dice = Dice::seed_from_u64(seed);
    let unpooled = POOLED_STYLES..u32::MAX.into();
    let entrant = |_| Counter { number: dice.random_range(unpooled.clone()), conceded: Tally::default() };
    let mut field: Vec<Counter> = (0..styles).map(entrant).collect();
    let mut rounds = first_rounds;
    loop {
        let stage_seed = dice.random();
        for counter in &mut field {
            for number in 0..rounds {
                let bout = Bout::play(target, Contestant::Style(counter.number), stage_seed, number)?;
                counter.conceded.record(bout.first_won());
            }
        }
        field.sort_by_key(|counter| counter.conceded.wins);
        if field.len() <= FINALISTS {
            return Ok(field);
        }
        field.truncate((field.len() / 2).max(FINALISTS));
        rounds += rounds.div_ceil(2);
    }
}
