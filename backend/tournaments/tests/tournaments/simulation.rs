//! Plays a tournament out, with all that can happen to its entrants.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use sneaky_rules::{PerSeat, Seat};
use sneaky_tournaments::*;

const ARENA_PASSES: u32 = 12;

pub fn field(format: Format, entrants: usize) -> Field {
    let stages = format.stages(entrants);
    Field {
        format,
        stages,
        is_league: false,
        entrants: vec![Participation::Entered; entrants],
        pairings: Vec::new(),
    }
}

pub fn won_by(winner: Seat) -> Option<Outcome> {
    Some(Outcome { winner: Some(winner), rounds: PerSeat::from_fn(|seat| u32::from(seat == winner)) })
}

/// `trouble` is the chance of each mishap. `check` sees the field, who is present, and each batch of
/// pairings before it is added.
pub fn play_out(
    mut field: Field,
    trouble: f64,
    seed: u64,
    mut check: impl FnMut(&Field, &[Seed], &[Pairing]),
) -> Field {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    for pass in 0..1_000 {
        let present: Vec<_> = (0..field.entrants.len()).filter(|_| !rng.random_bool(trouble)).collect();
        match field.next(&present) {
            Next::Finish => return field,
            _ if field.format == Format::Arena && pass == ARENA_PASSES => return field,
            Next::Wait => {}
            Next::Pair(pairings) => {
                check(&field, &present, &pairings);
                field.pairings.extend(pairings);
            }
        }
        end_some_games(&mut field, trouble, rng);
        come_and_go(&mut field, trouble, rng);
    }
    panic!("it never ends: {field:?}");
}

fn end_some_games(Field { pairings, entrants, .. }: &mut Field, trouble: f64, rng: &mut ChaCha8Rng) {
    for pairing in pairings.iter_mut().filter(|pairing| pairing.outcome.is_none()) {
        if rng.random_bool(0.3) {
            continue;
        }
        let came = PerSeat::from_fn(|_| !rng.random_bool(trouble));
        pairing.outcome = if came.player1 && came.player2 {
            won_by(Seat::BOTH[rng.random_range(0..2)])
        } else {
            Some(Outcome { winner: Seat::BOTH.into_iter().find(|&seat| came[seat]), ..Outcome::default() })
        };
        for absent in
            Seat::BOTH.into_iter().filter(|&seat| !came[seat]).filter_map(|seat| pairing.player(seat))
        {
            if entrants[absent] == Participation::Entered {
                entrants[absent] = Participation::Withdrawn;
            }
        }
    }
}

/// To the pairing, a ban is a withdrawal or a removal.
fn come_and_go(field: &mut Field, trouble: f64, rng: &mut ChaCha8Rng) {
    for entrant in &mut field.entrants {
        *entrant = match *entrant {
            Participation::Entered if rng.random_bool(trouble / 4.0) => Participation::Withdrawn,
            Participation::Withdrawn if rng.random_bool(0.3) => Participation::Entered,
            _ if rng.random_bool(trouble / 20.0) => Participation::Removed,
            unchanged => unchanged,
        };
    }
    let is_open = matches!(field.format, Format::Swiss | Format::Arena) && field.entrants.len() < 256;
    if is_open && rng.random_bool(trouble) {
        field.entrants.push(Participation::Entered);
    }
}
