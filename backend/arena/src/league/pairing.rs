//! Who meets whom, and at what game.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use sneaky_computer::Dice;
use sneaky_computer::fast::Stakes;
use sneaky_computer::network::{Network, Rival, Stance};
use sneaky_computer::style::Style;
use sneaky_rules::{BoardSize, ExtraPoints, PerSeat, PointTable, Points, TilePool, Variant, deal};

use crate::scripts::{BEGINNER, READER, REVEALER, contrary_member, family_member};

/// How often a script plays a network's first moves for it, so that it learns positions which only
/// others reach. The coach is asked about those.
const BORROWED_OPENINGS: f64 = 0.06;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    /// The learner takes both seats.
    Itself,
    /// The same, but one seat has a deadline that the other does not know of.
    Hasty,
    Scripts,
    /// Scripts that go first for the flower or the other sun. Most go for their own, which is too easy to read.
    Contrary,
    /// The learner plays as hard, against an earlier copy.
    Earlier,
    /// The learner plays as hard, against a network that was trained to beat it.
    Exploiter,
    /// The learner tries to beat hard.
    Hard,
    /// The learner watches ordinary players.
    Onlooking,
}

pub enum Mind<'a> {
    Network { network: &'a Network, stance: Stance, is_learning: bool },
    Style(Style),
    Random,
}

pub struct Player<'a> {
    pub mind: Mind<'a>,
    /// Who plays for it before this turn.
    pub stand_in: Option<(Mind<'a>, u32)>,
}

/// Results are counted for player 1.
pub struct Players<'a> {
    pub seats: PerSeat<Player<'a>>,
    pub rival: Rival,
    pub onlooker: Option<&'a Network>,
}

impl Pairing {
    pub fn players<'a>(self, learner: &'a Network, rival: &'a Network, dice: &mut Dice) -> Players<'a> {
        let learning = |stance| Mind::Network { network: learner, stance, is_learning: true };
        let frozen = |stance| Mind::Network { network: rival, stance, is_learning: false };
        let (first, second, rival) = match self {
            Self::Itself => (learning(Stance::Hurried), learning(Stance::Patient), Rival::Peer),
            Self::Hasty => {
                let hasty = Stance::Hasty { last_turn: dice.random_range(8..=18) };
                (learning(Stance::Hurried), learning(hasty), Rival::Exploiter)
            }
            Self::Scripts => (learning(Stance::Hurried), script(dice), Rival::Script),
            Self::Contrary => (learning(Stance::Hurried), Mind::Style(contrary_member(dice)), Rival::Script),
            Self::Earlier => (learning(Stance::Hurried), frozen(Stance::Patient), Rival::Peer),
            Self::Exploiter => (learning(Stance::Hurried), frozen(Stance::Patient), Rival::Exploiter),
            Self::Hard => (learning(Stance::Patient), frozen(Stance::Hurried), Rival::Peer),
            Self::Onlooking if dice.random_bool(0.3) => {
                (frozen(Stance::Hurried), script(dice), Rival::Script)
            }
            Self::Onlooking => (script(dice), script(dice), Rival::Script),
        };
        let mut player = |mind| {
            let borrows = matches!(self, Self::Itself) && dice.random_bool(BORROWED_OPENINGS);
            Player { mind, stand_in: borrows.then(|| (script(dice), dice.random_range(3..=16))) }
        };
        let seats = PerSeat::new(player(first), player(second));
        Players { seats, rival, onlooker: matches!(self, Self::Onlooking).then_some(learner) }
    }
}

/// Never one of the held-out habits, or a blind recipe.
fn script<'a>(dice: &mut Dice) -> Mind<'a> {
    Mind::Style(match dice.random_range(0..20) {
        0 => return Mind::Random,
        1 => Style::EASY,
        2 => Style::GREEDY,
        3 | 4 => REVEALER,
        5 | 6 => READER,
        7..10 => BEGINNER,
        10..14 => Style::MEDIUM,
        _ => family_member(dice),
    })
}

pub fn stakes(variants: Option<BoardSize>, dice: &mut Dice) -> Stakes {
    let variant = variants.map_or(Variant::STANDARD, |board_size| Variant {
        board_size,
        tile_pool: if dice.random() { TilePool::Random } else { TilePool::Standard },
        scoring: if dice.random_bool(0.35) { any_points(dice) } else { PointTable::STANDARD },
    });
    let racks = deal(variant, &mut rand::rngs::ChaCha8Rng::from_rng(dice));
    Stakes::new(variant, ExtraPoints::STANDARD, &racks.player1.pool())
}

/// Mostly such as people would choose: round numbers, with charms that earn and voids that cost.
fn any_points(dice: &mut Dice) -> PointTable {
    let is_wild = dice.random_bool(0.25);
    let mut points = |usual: &[i8]| {
        let points =
            if is_wild { dice.random_range(-30..=50) } else { usual.choose(dice).copied().unwrap_or(0) };
        Points::new(points).unwrap_or(Points::MAX)
    };
    let charm = [-10, -5, 0, 5, 5, 10, 10, 10, 15, 15, 20, 25, 30];
    PointTable {
        own_sun: points(&charm[3..]),
        flower: points(&charm[2..]),
        other_sun: points(&charm[..9]),
        revealed_void: points(&[-5, -3, -2, -1, -1, -1, 0, 0, 1]),
    }
}
