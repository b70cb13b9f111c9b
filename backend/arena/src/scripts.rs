//! The scripted players that the league may use.

use rand::RngExt;
use sneaky_computer::Dice;
use sneaky_computer::fast::{Knowledge, Play};
use sneaky_computer::network::{Options, Policy};
use sneaky_computer::style::{ByWorth, Style};

pub const REVEALER: Style =
    Style { curiosity: 1.0, max_reveals: u32::MAX, single_minded: true, ..Style::GREEDY };

pub const READER: Style = Style { reading: ByWorth([8.0, 4.0, 2.0]), ..Style::GREEDY };

/// Someone fresh from the tutorial: reveals to find a sun, reads a little, wastes one stone in four, and
/// ends on fair odds.
pub const BEGINNER: Style = Style {
    reading: ByWorth([2.0, 1.5, 1.2]),
    curiosity: 0.6,
    max_reveals: 3,
    confidence: 0.75,
    stray: 0.25,
    ..Style::GREEDY
};

/// A uniform legal kind of action, then a uniform target.
pub fn random_play(known: Knowledge, dice: &mut Dice) -> Play {
    Policy::blind(&Options::legal(known.table(), true)).draw(dice).play()
}

/// One of a family that varies in what it values, reads, reveals and ends on.
///
/// None bluffs, blocks or ends on poor odds by design: the arena holds those habits out.
pub fn family_member(dice: &mut Dice) -> Style {
    let plain = Style::GREEDY;
    let reading = match dice.random_range(0..5) {
        0 => plain.reading.0,
        1 | 2 => {
            let trust = dice.random_range(0.2..1.2);
            READER.reading.0.map(|weight| weight.powf(trust))
        }
        _ => plain.reading.0.map(|_| dice.random_range(-1.0..3.0_f32).exp2()),
    };
    let appetite = match dice.random_range(0..3) {
        0 => plain.appetite.0,
        1 => plain.appetite.0.map(|worth| worth + dice.random_range(0.0..0.8) * (20.0 - worth)),
        _ => plain.appetite.0.map(|_| dice.random_range(5.0..20.0)),
    };
    Style {
        appetite: ByWorth(appetite),
        reading: ByWorth(reading),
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

/// One of the family who cares most for the other sun or the flower, and plays for it with no reveal.
pub fn contrary_member(dice: &mut Dice) -> Style {
    let mut appetite = [(); 3].map(|()| dice.random_range(2.0..8.0));
    appetite[if dice.random_bool(0.3) { 1 } else { 2 }] = 20.0;
    Style { appetite: ByWorth(appetite), max_reveals: 0, ..family_member(dice) }
}

fn sometimes(dice: &mut Dice, chance: f64, up_to: f32) -> f32 {
    if dice.random_bool(chance) { dice.random_range(0.0..up_to) } else { 0.0 }
}
