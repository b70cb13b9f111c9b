use sneaky_rules::{PerSeat, Seat};
use sneaky_tournaments::*;

use crate::simulation::{field, won_by};

fn next_pairs(field: &Field) -> Vec<Vec<Seed>> {
    let Next::Pair(pairings) = field.next(&[0, 1, 2, 3]) else { panic!("nobody is paired") };
    let sorted =
        |pairing: &Pairing| std::collections::BTreeSet::from_iter(pairing.players()).into_iter().collect();
    pairings.iter().map(sorted).collect()
}

fn with_wins(format: Format, entrants: usize, wins: &[(Seed, Seed)]) -> Field {
    let pairing = |(stage, &(player1, loser))| Pairing {
        stage,
        player1,
        player2: Some(loser),
        outcome: won_by(Seat::Player1),
    };
    Field { pairings: (1..).zip(wins).map(pairing).collect(), ..field(format, entrants) }
}

fn order(field: &Field) -> Vec<Seed> {
    field.standings().iter().map(|standing| standing.seed).collect()
}

#[test]
fn a_bracket_keeps_the_top_seeds_apart_and_gives_them_the_byes() {
    assert_eq!(next_pairs(&field(Format::Knockout, 6)), [vec![0], vec![3, 4], vec![1], vec![2, 5]]);
}

#[test]
fn if_neither_comes_the_higher_seed_goes_on_without_scoring() {
    let mut knockout = field(Format::Knockout, 4);
    let result = |player1, player2, outcome| Pairing { stage: 1, player1, player2: Some(player2), outcome };
    knockout.pairings = vec![result(3, 0, Some(Outcome::default())), result(2, 1, won_by(Seat::Player1))];
    assert_eq!(next_pairs(&knockout), [[0, 2]]);
    let standings = knockout.standings();
    assert_eq!([0, 1].map(|place| (standings[place].seed, standings[place].points)), [(2, 1), (0, 0)]);
}

#[test]
fn a_swiss_begins_with_the_upper_half_against_the_lower_and_a_bye_for_the_last() {
    let pairs = next_pairs(&field(Format::Swiss, 9));
    assert!(pairs[..4].iter().all(|pair| pair[0] < 4 && pair[1] >= 4) && pairs[4] == [8], "{pairs:?}");
}

#[test]
fn ties_go_by_sonneborn_berger_then_the_game_between_them_then_rounds() {
    assert_eq!(order(&with_wins(Format::Swiss, 4, &[(3, 1), (1, 2), (0, 2)]))[0], 3);
    assert_eq!(order(&with_wins(Format::Swiss, 4, &[(1, 0), (0, 2), (2, 3)]))[..2], [1, 0]);
    let mut circle = with_wins(Format::RoundRobin, 3, &[(0, 1), (1, 2), (2, 0)]);
    circle.pairings[1].outcome = Some(Outcome { winner: Some(Seat::Player1), rounds: PerSeat::new(1, 1) });
    assert_eq!(order(&circle), [2, 0, 1]);
}

#[test]
fn an_arena_doubles_a_win_after_two_and_has_the_last_to_be_paired_wait() {
    let streak = with_wins(Format::Arena, 3, &[(0, 1), (0, 1), (0, 1), (0, 1), (1, 0), (0, 1)]);
    assert_eq!(streak.standings()[0].points, 2 + 2 + 4 + 4 + 2);
    assert!(next_pairs(&streak)[0].contains(&2));
}
