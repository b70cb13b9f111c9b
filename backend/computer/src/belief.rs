use rand::seq::IndexedRandom;

use crate::Dice;
use crate::fast::{Knowledge, Point, ROLES, Rack, members, mirror};
use crate::network::{Sight, Stance, TRAINED};

/// The network is never quite sure of what the tiles leave open.
const LEAST_CHANCE: f64 = 0.001;

/// The network learns to read players who seldom bluff, so it is too sure and too hopeful against the rest.
/// These two correct its odds of winning. They are fitted to `sneaky-arena calibrate --seed 5`.
const SURENESS: f64 = 0.88;
const HOPE: f64 = 0.83;

/// What the opponent's play suggests to one player, if the opponent is an ordinary one.
pub struct Belief<'a> {
    known: Knowledge<'a>,
    /// The chance that each of the player's charms lies on each opposing line.
    pub odds: [[f64; 8]; ROLES],
    /// The chance of winning by ending the round here.
    pub ending_chance: f64,
    pub ending_chance_from_tiles: f64,
}

impl<'a> Belief<'a> {
    pub fn new(known: Knowledge<'a>) -> Self {
        let sight = Sight::new(known, Stance::Onlooker);
        let (judged, side) = (TRAINED.judge(&sight), &known.table().sides[known.seat]);
        let mut odds = [[0.0; 8]; ROLES];
        for (role, odds) in odds.iter_mut().enumerate() {
            let logit = |line| f64::from(judged.charm_logit(Point::new(known.rack.line(role), line)));
            let lines = members(side.open[role]);
            for line in lines.clone() {
                odds[line] =
                    lines.clone().map(|other| (logit(other) - logit(line)).exp()).sum::<f64>().recip();
            }
        }
        let from_tiles = sight.ending_chance_from_tiles;
        let guessed = tempered(f64::from(judged.ending_chance()).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE));
        let ending_chance = if from_tiles.fract() == 0.0 { from_tiles } else { guessed };
        Self { known, odds, ending_chance, ending_chance_from_tiles: from_tiles }
    }

    /// Each rack that the opponent could hold, and its chance. Those with which ending the round wins
    /// add up to `ending_chance`, which the network judges better than the odds alone do.
    pub fn racks(&self) -> Vec<(Rack, f64)> {
        let Knowledge { seat, rack: own, .. } = self.known;
        let table = self.known.table();
        let weight = |rack: Rack| -> f64 {
            table
                .stakes
                .roles()
                .map(|role| self.odds[role][rack.line(mirror(role))].max(LEAST_CHANCE))
                .product()
        };
        let wins = |rack| usize::from(table.lead(seat, own, rack) > 0);
        let (racks, mut totals) = (table.fitting_racks(seat), [0.0; 2]);
        racks.iter().for_each(|&rack| totals[wins(rack)] += weight(rack));
        let shares = [1.0 - self.ending_chance, self.ending_chance];
        racks.into_iter().map(|rack| (rack, weight(rack) / totals[wins(rack)] * shares[wins(rack)])).collect()
    }

    pub fn draw(&self, dice: &mut Dice) -> Option<Rack> {
        Some(self.racks().choose_weighted(dice, |(_, chance)| *chance).ok()?.0)
    }
}

fn tempered(chance: f64) -> f64 {
    let odds = HOPE * (chance / (1.0 - chance)).powf(SURENESS);
    odds / (1.0 + odds)
}
