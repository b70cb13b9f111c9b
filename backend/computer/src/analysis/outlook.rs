use sneaky_rules::{Charm, Seat};

use super::{CharmHeatMaps, HeatMap, PlayerOutlook, STEPS, rounded};
use crate::fast::{Point, Table, members, position, role_of};
use crate::{Belief, FinishedRound};

pub fn of(round: &FinishedRound, table: &Table, seat: Seat, belief: &Belief) -> PlayerOutlook {
    let (own, lines) = (round.racks[seat], table.stakes.lines);
    let role = |charm| role_of(charm, seat.color(round.player1_color));
    let heat_map = |charm| {
        let (role, open) = (role(charm), table.sides[seat].open[role(charm)]);
        let mut map =
            HeatMap { possible: vec![vec![false; lines]; lines], suggested: vec![vec![0.0; lines]; lines] };
        for line in members(open) {
            let at = position(seat, Point::new(own.line(role), line));
            let (left, right) = (at.left_index.index(), at.right_index.index());
            map.possible[left][right] = true;
            map.suggested[left][right] = shown(belief.odds[role][line], f64::from(open.count_ones()).recip());
        }
        map
    };
    let if_in_play = |charm| table.stakes.has(role(charm)).then(|| heat_map(charm));
    let from_tiles = belief.ending_chance_from_tiles;
    PlayerOutlook {
        charms: CharmHeatMaps {
            blue_sun: heat_map(Charm::BlueSun),
            brown_sun: heat_map(Charm::BrownSun),
            flower: heat_map(Charm::Flower),
            moon: if_in_play(Charm::Moon),
            thorn: if_in_play(Charm::Thorn),
        },
        win_chance: shown(belief.ending_chance, from_tiles),
        win_chance_from_tiles: shown(from_tiles, from_tiles),
        points: table.points(seat, own, round.racks[seat.opponent()]),
    }
}

/// Gives 0 or 1 only where the tiles alone make it so: rounding must not invent a certainty.
fn shown(chance: f64, from_tiles: f64) -> f64 {
    if from_tiles.fract() == 0.0 {
        from_tiles
    } else {
        rounded(chance).clamp(1.0 / STEPS, (STEPS - 1.0) / STEPS)
    }
}
