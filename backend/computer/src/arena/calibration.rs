//! Holds the analysis's chances of winning against what ending the round would have brought.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use sneaky_rules::Seat;

use super::{Bout, Contestant, Foul, Tally};
use crate::Dice;
use crate::analysis::analyse_with;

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
pub fn calibrate(mix: &[Contestant], rounds: u32, seed: u64) -> Result<Calibration, Foul> {
    let mut calibration = Calibration::default();
    let mut dice = Dice::seed_from_u64(seed);
    for number in 0..rounds {
        let (Some(&first), Some(&second)) = (mix.choose(&mut dice), mix.choose(&mut dice)) else { break };
        let Bout { round, moves, .. } = Bout::play(first, second, seed, number)?;
        let analysis = analyse_with(round.player1_color, &round.view(None), &moves, None);
        for turn in analysis.turns.iter().filter(|turn| turn.mover.is_some()) {
            for seat in Seat::BOTH {
                let outlook = &turn.players[seat];
                if outlook.win_chance_from_tiles > 0.0 && outlook.win_chance_from_tiles < 1.0 {
                    let wins = outlook.points > turn.players[seat.opponent()].points;
                    record(&mut calibration.with_reading, outlook.win_chance, wins);
                    record(&mut calibration.from_tiles, outlook.win_chance_from_tiles, wins);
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
