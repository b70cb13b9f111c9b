//! What one player can work out about the opposing rack: an exact posterior over every rack and
//! every style in a pool.

mod likelihood;
mod pool;
mod world;

use sneaky_rules::Seat;
use sneaky_rules::setup::LINES;

use crate::fast::{CHARM_COUNT, Event, Play, RACK_COUNT, RACKS, Rack, Table, mirror};
use crate::style::{Hunch, Odds};
use pool::{Model, POOL};
pub use world::World;

/// The chance that the opponent changes style between two moves. It lets a mixture of the pool's
/// styles explain a player whom none fits alone.
const STYLE_DRIFT: f64 = 0.03;

/// No amount of suggestive play makes a rack impossible.
const DOUBT: f64 = 1e-5;

type PerRack = [f64; RACK_COUNT];

struct Hypothesis {
    model: &'static Model,
    /// What an opponent of this style believes about our rack.
    hunch: Hunch,
    weights: PerRack,
}

pub struct Belief {
    pub seat: Seat,
    pub own: Rack,
    hypotheses: Vec<Hypothesis>,
    /// The chance of each opposing rack, whatever the style.
    racks: PerRack,
}

impl Belief {
    pub fn new(seat: Seat, own: Rack) -> Self {
        let hypothesis =
            |model: &'static Model| Hypothesis { model, hunch: Hunch::new(), weights: [model.prior; _] };
        let mut belief =
            Self { seat, own, hypotheses: POOL.iter().map(hypothesis).collect(), racks: [0.0; _] };
        belief.normalise();
        belief
    }

    /// Takes in either player's event, played on `table`.
    pub fn observe(&mut self, table: &Table, event: Event) {
        if table.mover == self.seat {
            self.observe_own(table, event);
        } else if event.play != Play::End {
            self.observe_opponent(table, event);
        }
    }

    /// The chance of winning by ending the round on this table.
    pub fn win_chance(&self, table: &Table) -> f64 {
        let winning =
            RACKS.iter().zip(self.racks).filter(|(rack, _)| table.lead(self.seat, self.own, **rack) > 0);
        winning.fold(0.0, |sum, (_, chance)| sum + chance)
    }

    pub fn odds(&self) -> Odds {
        let mut odds = [[0.0; LINES]; CHARM_COUNT];
        for (rack, chance) in RACKS.iter().zip(self.racks) {
            for (role, odds) in odds.iter_mut().enumerate() {
                odds[rack.line(mirror(role))] += chance as f32;
            }
        }
        odds
    }

    fn observe_own(&mut self, table: &Table, event: Event) {
        for Hypothesis { model, hunch, .. } in &mut self.hypotheses {
            hunch.read(&model.style, None, table, event.play);
        }
        if matches!(event.play, Play::Reveal(_)) {
            let mut after = *table;
            after.apply(event);
            let fits = RACKS.map(|rack| f64::from(after.sides[self.seat].allows(rack)));
            for hypothesis in &mut self.hypotheses {
                hypothesis.weights.iter_mut().zip(fits).for_each(|(weight, fits)| *weight *= fits);
            }
            self.normalise();
        }
    }

    fn observe_opponent(&mut self, table: &Table, event: Event) {
        let possible = RACKS.map(|rack| table.sides[self.seat].allows(rack));
        for Hypothesis { model, hunch, weights } in &mut self.hypotheses {
            let likelihood = likelihood::Likelihood::new(model, hunch, table, event.play);
            for index in (0..RACK_COUNT).filter(|&index| possible[index]) {
                let drifted = model.prior * (STYLE_DRIFT * self.racks[index] + DOUBT);
                weights[index] =
                    (weights[index] * (1.0 - STYLE_DRIFT) + drifted) * likelihood.given(RACKS[index]);
            }
            hunch.learn(event);
        }
        self.normalise();
    }

    fn normalise(&mut self) {
        let total: f64 =
            self.hypotheses.iter().map(|hypothesis| hypothesis.weights.iter().sum::<f64>()).sum();
        self.racks = [0.0; _];
        for hypothesis in &mut self.hypotheses {
            for (weight, rack) in hypothesis.weights.iter_mut().zip(&mut self.racks) {
                *weight /= total;
                *rack += *weight;
            }
        }
    }
}
