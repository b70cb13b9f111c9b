use std::collections::HashSet;

use crate::field::by_colour;
use crate::matching::{Pairs, cheapest};
use crate::{Field, Pairing};

/// Each kind of cost outweighs all of the next kind, over the 128 pairs of the largest field.
const PER_SQUARED_POINT: i32 = 257 * PER_COLOUR;
const PER_COLOUR: i32 = 129;
const WORST_COLOURS: i32 = 2;

/// Equal points first, then colours, and then the upper half of those with equal points against the lower.
/// Empty if the stage cannot be paired without a second meeting or a second bye.
pub fn pair(field: &Field, stage: u32) -> Vec<Pairing> {
    let mut players = field.standings();
    players.retain(|standing| field.is_in(standing.seed));
    let (surplus, fewest) =
        (field.blue_surplus(), players.iter().map(|player| player.points).min().unwrap_or(0));
    let past: HashSet<_> = field.pairings.iter().map(|pairing| (pairing.player1, pairing.player2)).collect();
    let groups = players.chunk_by(|first, second| first.points == second.points);
    let is_upper: Vec<_> =
        groups.flat_map(|group| (0..group.len()).map(|place| place < group.len() / 2)).collect();

    let of_points = |first: u32, second| first.abs_diff(second).pow(2).cast_signed() * PER_SQUARED_POINT;
    let of_meeting = |first: usize, second: usize| {
        let (one, other) = (players[first].seed, players[second].seed);
        let want_the_same = surplus[one].signum() == surplus[other].signum();
        let clash =
            if want_the_same { surplus[one].abs().min(surplus[other].abs()).min(WORST_COLOURS) } else { 0 };
        let cost = of_points(players[first].points, players[second].points)
            + clash * PER_COLOUR
            + i32::from(is_upper[first] == is_upper[second]);
        (!past.contains(&(one, Some(other))) && !past.contains(&(other, Some(one)))).then_some(cost)
    };
    let of_bye = |place: usize| {
        let cost = of_points(players[place].points, fewest) + i32::from(place + 1 < players.len());
        (players.len() > 1 && !past.contains(&(players[place].seed, None))).then_some(cost)
    };
    let Some(Pairs { pairs, left_out }) = cheapest(players.len(), of_meeting, of_bye) else {
        return Vec::new();
    };
    let seeds = pairs.into_iter().map(|pair| pair.map(|place| players[place].seed));
    let meetings = seeds.map(|pair| field.meeting(stage, by_colour(&surplus, stage, pair)));
    meetings.chain(left_out.map(|place| Pairing::bye(stage, players[place].seed, true))).collect()
}
