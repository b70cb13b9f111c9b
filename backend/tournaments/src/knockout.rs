use crate::field::by_colour;
use crate::{Field, Pairing, Participation, Seed};

/// From the top of the bracket down: pairings 1 and 2 of a stage feed pairing 1 of the next, and so on.
pub fn pair(field: &Field, stage: u32) -> Vec<Pairing> {
    let count = field.entrants.len();
    let before = field.pairings.iter().filter(|pairing| pairing.stage + 1 == stage);
    let line_up =
        if stage == 1 { bracket(count) } else { before.filter_map(|past| goes_on(field, past)).collect() };
    let surplus = field.blue_surplus();
    let pairing = |&[upper, lower]: &[Seed; 2]| {
        if lower < count {
            field.meeting(stage, by_colour(&surplus, stage, [upper, lower]))
        } else {
            Pairing::bye(stage, upper, true)
        }
    };
    line_up.as_chunks().0.iter().map(pairing).collect()
}

/// The winner, or else the higher seed. `None` while the game is in play.
pub fn goes_on(field: &Field, pairing: &Pairing) -> Option<Seed> {
    let higher_seed =
        pairing.players().min_by_key(|&seed| (field.entrants[seed] == Participation::Removed, seed));
    pairing.outcome.and(pairing.winner().or(higher_seed))
}

/// Seeds in the order that keeps the best apart longest. Those from `count` on stand for byes.
fn bracket(count: usize) -> Vec<Seed> {
    let mut seeds = vec![0];
    while seeds.len() < count {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}
