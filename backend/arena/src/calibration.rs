//! Holds the analysis's chances of winning against what ending the round would have brought.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use sneaky_computer::{Belief, Dice};
use sneaky_rules::Seat;

use crate::{Contestant, Match, Tally};

const BANDS: usize = 5;

/// The positions whose claimed chance fell in one fifth of the range.
#[derive(Clone, Copy, Debug, Default)]
pub struct Band {
    claimed: f64,
    pub outcomes: Tally,
}

impl Band {
    pub fn mean_claim(&self) -> f64 {
        self.claimed / f64::from(self.outcomes.rounds.max(1))
    }
}

#[derive(Debug, Default)]
pub struct Calibration {
    pub with_reading: [Band; BANDS],
    pub from_tiles: [Band; BANDS],
}

/// Plays rounds between random pairs from `mix`, and judges both players' chances before every move.
/// Positions that the tiles alone decide are left out, as they would flatter the outer bands.
pub fn calibrate(rounds: Match, mix: &[Contestant]) -> anyhow::Result<Calibration> {
    let mut calibration = Calibration::default();
    let mut dice = Dice::seed_from_u64(rounds.seed);
    for number in 0..rounds.rounds {
        let (Some(first), Some(second)) = (mix.choose(&mut dice), mix.choose(&mut dice)) else { break };
        let round = rounds.bout(first, second, number)?.finished()?;
        for history in (0..round.history.events().len()).map(|moves| round.history.until(moves)) {
            for seat in Seat::BOTH {
                let belief = Belief::new(round.knowledge(seat, &history));
                if belief.ending_chance_from_tiles.fract() > 0.0 {
                    let wins =
                        history.table().lead(seat, round.racks[seat], round.racks[seat.opponent()]) > 0;
                    record(&mut calibration.with_reading, belief.ending_chance, wins);
                    record(&mut calibration.from_tiles, belief.ending_chance_from_tiles, wins);
                }
            }
        }
    }
    Ok(calibration)
}

fn record(bands: &mut [Band; BANDS], claim: f64, wins: bool) {
    let band = &mut bands[((claim * BANDS as f64) as usize).min(BANDS - 1)];
    band.claimed += claim;
    band.outcomes.record(wins);
}
