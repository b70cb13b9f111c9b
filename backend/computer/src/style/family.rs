use rand::{RngExt, SeedableRng};

use super::Style;
use crate::Dice;

impl Style {
    /// One member of the family that the opponent model and the counter search draw from.
    ///
    /// None bluffs, blocks or ends on poor odds by design: the arena holds those habits out.
    pub fn numbered(number: u64) -> Style {
        let dice = &mut Dice::seed_from_u64(number);
        let plain = Style::GREEDY;
        let reading = match dice.random_range(0..5) {
            0 => plain.reading,
            1 | 2 => {
                let trust = dice.random_range(0.2..1.2);
                Style::READER.reading.map(|weight| weight.powf(trust))
            }
            _ => plain.reading.map(|_| dice.random_range(-1.0..3.0_f32).exp2()),
        };
        let appetite = match dice.random_range(0..3) {
            0 => plain.appetite,
            1 => plain.appetite.map(|worth| worth + dice.random_range(0.0..0.8) * (20.0 - worth)),
            _ => plain.appetite.map(|_| dice.random_range(5.0..20.0)),
        };
        Style {
            appetite,
            reading,
            swap_appetite: dice.random_range(8.0..30.0),
            thrift: sometimes(dice, 0.7, 10.0),
            swap_fear: sometimes(dice, 0.5, 8.0),
            insight: 1.0 + sometimes(dice, 0.6, 15.0),
            suspicion: 1.0 + sometimes(dice, 0.6, 8.0),
            curiosity: dice.random_range(0.2..1.3_f32).min(1.0),
            max_reveals: if dice.random_bool(0.55) { dice.random_range(1..=4) } else { 0 },
            sure_at: dice.random_range(0.45..1.0),
            confidence: dice.random_range(0.65..0.98),
            settles_at: dice.random_range(0.5..0.8),
            patience: dice.random_range(60..200),
            stray: sometimes(dice, 0.35, 0.5),
            ..plain
        }
    }
}

fn sometimes(dice: &mut Dice, chance: f64, up_to: f32) -> f32 {
    if dice.random_bool(chance) { dice.random_range(0.0..up_to) } else { 0.0 }
}
