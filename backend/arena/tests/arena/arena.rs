use std::process::Command;

use sneaky_arena::{Recipe, Tally};
use sneaky_rules::{Action, Seat, Tile};

use crate::support::*;

/// The exit code, the output and the errors.
fn run(arguments: &str) -> (Option<i32>, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_sneaky-arena")).args(arguments.split(' ')).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn an_unknown_player_is_refused_with_the_names_that_exist() {
    let (code, output, errors) = run("match hard grandmaster");
    assert_eq!((code, output.as_str()), (Some(2), ""));
    assert!(errors.contains("'grandmaster'") && errors.contains("expected easy, medium, hard"), "{errors}");
}

#[test]
fn a_match_of_no_rounds_is_refused() {
    let (code, _, errors) = run("match easy --rounds 0");
    assert_eq!(code, Some(2));
    assert!(errors.contains("--rounds"), "{errors}");
}

#[test]
fn the_seed_decides_a_match() {
    let result = |seed| {
        let (_, output, _) = run(&format!("match greedy reader --rounds 200 --seed {seed}"));
        output.split_once(" of 200 rounds").unwrap().0.to_owned()
    };
    assert_eq!(result(1), result(1));
    assert_ne!(result(1), result(2));
}

#[test]
fn the_recipes_are_every_sequence_of_up_to_five_casts() {
    let names: std::collections::BTreeSet<_> = Recipe::all().iter().map(Recipe::to_string).collect();
    assert_eq!((names.len(), names.contains(""), names.contains("sfovo")), (1_365, true, true));
    let bout = bouts(player("recipe:oooo"), player("recipe:vvvvv"), 1).next().unwrap();
    let other_sun = tiles(bout.round.racks.player1).iter().position(|&tile| tile == Tile::BrownSun);
    let lines = Sitting::decisions(&bout).into_iter().map(|(_, action)| match action {
        Action::Cast { position, .. } => Some(line_of(Seat::Player1, position)),
        _ => None,
    });
    assert_eq!(lines.collect::<Vec<_>>(), [other_sun, other_sun, other_sun, other_sun, None]);
}

#[test]
fn watching_shows_that_greedy_gives_its_sun_away() {
    let (_, output, _) = run("watch greedy random --rounds 40");
    let first_stone = output.lines().find(|line| line.starts_with("stone 1 goes on the line of: own sun"));
    assert!(first_stone.unwrap().contains("100.0%"), "{output}");
}

#[test]
fn four_rounds_cover_each_seat_as_opener_and_as_second_player() {
    let seats: Vec<_> = bouts(player("greedy"), player("reader"), 4)
        .map(|bout| (bout.seat, bout.round.first_player() == bout.seat))
        .collect();
    assert!((1..4).all(|index| !seats[..index].contains(&seats[index])), "{seats:?}");
}

#[test]
fn intervals_are_wilsons() {
    assert_eq!(Tally { wins: 81, rounds: 263 }.to_string(), " 30.8% (25.5 to 36.6)");
    assert_eq!(Tally { wins: 0, rounds: 20 }.to_string(), "  0.0% (0.0 to 16.1)");
}
