use rand::{RngExt, SeedableRng};

use super::Belief;
use crate::Dice;
use crate::fast::RACKS;
use crate::style::Player;

/// One guess at everything unknown: the opponent's rack and style, and the luck to come.
pub struct World {
    pub opponent: Player<'static>,
    pub dice: Dice,
}

impl Belief {
    /// Draws at even steps through the posterior, so that each rack gets its fair share of few draws.
    pub fn sample(&self, count: usize, dice: &mut Dice) -> Vec<World> {
        let mut worlds = Vec::with_capacity(count + 1);
        let mut owed: f64 = dice.random();
        for (index, &rack) in RACKS.iter().enumerate() {
            let share = self.racks[index] * count as f64;
            if owed + share < 1.0 {
                owed += share;
                continue;
            }
            for hypothesis in &self.hypotheses {
                owed += hypothesis.weights[index] * count as f64;
                while owed >= 1.0 {
                    owed -= 1.0;
                    let opponent = Player { style: &hypothesis.model.style, rack, hunch: hypothesis.hunch };
                    worlds.push(World { opponent, dice: Dice::seed_from_u64(dice.random()) });
                }
            }
        }
        worlds
    }
}
