use sneaky_rules::setup::MAX_LINES;

use super::Style;
use crate::fast::{Knowledge, Play, ROLES, Rack, mirror};

/// Further stones on one line say nothing new.
const PLACEMENTS_READ: u8 = 3;

/// Keeps repeated evidence from overflowing a product of weights.
const MAX_WEIGHT: f64 = 1e8;

/// A simple player's belief: an opposing rack is as likely as the product of its charms' weights.
pub struct Hunch {
    /// The chance that each of the player's charms lies on each opposing line.
    pub odds: [[f32; MAX_LINES + 1]; ROLES],
    /// The chance of winning by ending the round here.
    pub ending_chance: f32,
}

impl Hunch {
    pub fn new(style: &Style, known: Knowledge) -> Self {
        let weights = weights(style, known);
        let weight = |rack: Rack| (0..ROLES).map(|role| weights[role][rack.line(mirror(role))]).product();
        let (mut mass, mut total) = ([[0.0; MAX_LINES + 1]; ROLES], 0.0);
        known.table().each_fitting_rack(known.seat, |rack| {
            let weight: f64 = weight(rack);
            total += weight;
            (0..ROLES).for_each(|role| mass[role][rack.line(mirror(role))] += weight);
        });
        Self {
            odds: mass.map(|lines| lines.map(|mass| (mass / total) as f32)),
            ending_chance: known.ending_chance(weight) as f32,
        }
    }
}

/// How much the opponent's plays suggest each charm on each opposing line.
fn weights(style: &Style, known: Knowledge) -> [[f64; MAX_LINES + 1]; ROLES] {
    let (mut weights, mut placements) = ([[1.0; MAX_LINES + 1]; ROLES], [0; MAX_LINES]);
    let stakes = known.table().stakes;
    let reading: [f32; ROLES] = std::array::from_fn(|role| {
        style.reading.at(stakes.worth[mirror(role)].max(0) as f32 / stakes.scale(), 1.0)
    });
    for (table, event) in known.history.steps().filter(|(table, _)| table.mover != known.seat) {
        let Some(target) = event.play.target().map(|point| point.flipped()) else { continue };
        let (line, by_swap) = (target.their_line(), matches!(event.play, Play::Swap { .. }));
        let is_news = !by_swap && placements[line] < PLACEMENTS_READ;
        placements[line] += u8::from(is_news);
        for role in stakes.roles().filter(|&role| stakes.worth[mirror(role)] > 0) {
            let mut factor = if is_news { reading[role] } else { 1.0 };
            if table.side().open[mirror(role)] == 1 << target.own_line() {
                factor *= style.insight;
            } else if by_swap && known.rack.line(role) == target.own_line() {
                factor *= style.suspicion;
            }
            weights[role][line] = (weights[role][line] * f64::from(factor)).min(MAX_WEIGHT);
        }
    }
    weights
}
