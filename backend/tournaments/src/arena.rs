use crate::field::by_colour;
use crate::matching::cheapest;
use crate::{Field, Pairing, Seed};

/// Bounds what is read to pair and to rank. Only programs play this many.
pub const MOST_GAMES: usize = 20_000;
/// Costs, largest first: meeting the same opponent again, sitting out before those who finished later,
/// and then distance in the standings.
const MEETING_AGAIN: i32 = 2 * 256 * PER_LATER_FINISHER;
const PER_LATER_FINISHER: i32 = 256 * 128;

/// Neighbours in the standings meet, unless they just have. Of an odd number, whoever was paired last waits.
pub fn pair(field: &Field, stage: u32, present: &[Seed]) -> Vec<Pairing> {
    let mut latest = vec![None; field.entrants.len()];
    for (number, pairing) in field.pairings.iter().enumerate() {
        pairing.players().for_each(|seed| latest[seed] = Some(number));
    }
    let last_pairing = |seed: Seed| latest[seed].map(|number| field.pairings[number]);
    let is_free =
        |&seed: &Seed| field.is_in(seed) && last_pairing(seed).is_none_or(|last| last.outcome.is_some());
    let ranked = field.standings().into_iter().map(|standing| standing.seed);
    let players: Vec<_> = ranked.filter(|seed| present.contains(seed)).filter(is_free).collect();

    let just_met =
        |seed, other| last_pairing(seed).is_some_and(|last| last.players().any(|met| met == other));
    let of_meeting = |first: usize, second: usize| {
        let again = just_met(players[first], players[second]) || just_met(players[second], players[first]);
        Some(i32::from(again) * MEETING_AGAIN + first.abs_diff(second) as i32)
    };
    let of_waiting = |place: usize| {
        let paired_later = players.iter().filter(|&&other| latest[other] > latest[players[place]]);
        Some(paired_later.count() as i32 * PER_LATER_FINISHER)
    };
    let pairs = cheapest(players.len(), of_meeting, of_waiting).map(|found| found.pairs).unwrap_or_default();
    let (surplus, room) = (field.blue_surplus(), MOST_GAMES.saturating_sub(field.pairings.len()));
    let seeds = pairs.into_iter().take(room).map(|pair| pair.map(|place| players[place]));
    seeds.map(|pair| field.meeting(stage, by_colour(&surplus, stage, pair))).collect()
}
