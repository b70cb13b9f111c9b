//! Holds the Swiss pairing against every way to pair a small field.

use proptest::prelude::*;
use sneaky_tournaments::*;

use crate::simulation::{field, play_out};

type Way = Vec<(Seed, Option<Seed>)>;

/// `None` stands for the bye.
fn all_ways(field: &Field, players: &[Option<Seed>]) -> Vec<Way> {
    let [Some(first), rest @ ..] = players else { return vec![Vec::new()] };
    let has_met = |other| {
        field.pairings.iter().any(|past| {
            [(Some(*first), other), (other, Some(*first))].contains(&(Some(past.player1), past.player2))
        })
    };
    let with = |&other: &Option<Seed>| {
        let others: Vec<_> = rest.iter().copied().filter(|&left| left != other).collect();
        all_ways(field, &others).into_iter().map(move |way| [way, vec![(*first, other)]].concat())
    };
    rest.iter().filter(|&&other| !has_met(other)).flat_map(with).collect()
}

fn ways_to_pair(field: &Field) -> Vec<Way> {
    let mut players: Vec<_> = (0..field.entrants.len())
        .filter(|&seed| field.entrants[seed] == Participation::Entered)
        .map(Some)
        .collect();
    if players.len() < 2 {
        return Vec::new();
    }
    players.resize(players.len().next_multiple_of(2), None);
    all_ways(field, &players)
}

/// The squared differences in points, and then how far both of a pair are owed the same colour.
fn cost(field: &Field, way: &Way) -> (u32, i32) {
    let points = |seed| field.pairings.iter().filter(|past| past.winner() == Some(seed)).count() as u32;
    let fewest = way.iter().flat_map(|&(one, other)| [Some(one), other]).flatten().map(points).min().unwrap();
    let surplus = |seed| {
        let games = field.pairings.iter().filter(|past| past.player2.is_some());
        games.map(|past| i32::from(past.player1 == seed) - i32::from(past.player2 == Some(seed))).sum::<i32>()
    };
    let clash = |one: i32, other: i32| if one * other > 0 { one.abs().min(other.abs()).min(2) } else { 0 };
    (
        way.iter().map(|&(one, other)| points(one).abs_diff(other.map_or(fewest, points)).pow(2)).sum(),
        way.iter().map(|&(one, other)| clash(surplus(one), other.map_or(0, surplus))).sum(),
    )
}

proptest! {
    #[test]
    fn it_is_as_good_as_the_best_by_brute_force(count in 2..=9_usize, trouble in 0.0..0.1, seed: u64) {
        let over = play_out(Field { stages: Some(9), ..field(Format::Swiss, count) }, trouble, seed, |field, _, new| {
            if field.entrants.len() <= 10 {
                let chosen = new.iter().map(|pairing| (pairing.player1, pairing.player2)).collect();
                assert_eq!(Some(cost(field, &chosen)), ways_to_pair(field).iter().map(|way| cost(field, way)).min());
            }
        });
        assert!(over.stage() == 9 || ways_to_pair(&over).is_empty(), "it ended with a pairing left");
    }
}
