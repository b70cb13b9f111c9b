//! Floors that catch a broken player. docs/computer.md has the figures, from other seeds.

use sneaky_arena::{Band, Contestant, Match, Recipe, calibrate};
use sneaky_rules::{PointTable, Points, Variant};

use crate::support::{every_size_and_pool, player};

fn assert_wins(variant: Variant, first: &str, second: &str, rounds: u32, floor: f64) {
    let (tally, _) = Match { variant, rounds, seed: 21 }.play(&player(first), &player(second)).unwrap();
    assert!(tally.rate() >= floor, "{first} v {second} in {variant:?}: {tally}");
}

#[test]
fn hard_beats_the_scripts_and_the_styles_that_it_never_met() {
    for (opponent, floor) in [("beginner", 0.85), ("medium", 0.8), ("bluffer", 0.75), ("blocker", 0.75)] {
        assert_wins(Variant::STANDARD, "hard", opponent, 1_000, floor);
    }
    // Hard is near this floor, so it takes more rounds to tell.
    assert_wins(Variant::STANDARD, "hard", "early-ender", 10_000, 0.72);
}

#[test]
fn no_recipe_that_keeps_to_one_line_beats_hard() {
    let keeps_to_one_line = |letters: &String| letters.chars().all(|letter| letters.starts_with(letter));
    for letters in Recipe::all().iter().map(Recipe::to_string).filter(keeps_to_one_line) {
        assert_wins(Variant::STANDARD, "hard", &format!("recipe:{letters}"), 600, 0.48);
    }
}

#[test]
fn on_every_size_and_pool_each_level_beats_the_one_below() {
    for variant in every_size_and_pool() {
        assert_wins(variant, "hard", "medium", 200, 0.7);
        assert_wins(variant, "medium", "easy", 200, 0.55);
        assert_wins(variant, "easy", "random", 200, 0.65);
    }
}

#[test]
fn easy_beats_random_play_and_loses_to_a_beginner() {
    assert_wins(Variant::STANDARD, "easy", "random", 200, 0.75);
    assert_wins(Variant::STANDARD, "beginner", "easy", 200, 0.75);
}

#[test]
fn the_computer_plays_by_the_games_own_points() {
    let table = |points: [i8; 4]| {
        let [own_sun, flower, other_sun, revealed_void] = points.map(|points| Points::new(points).unwrap());
        Variant { scoring: PointTable { own_sun, flower, other_sun, revealed_void }, ..Variant::STANDARD }
    };
    for level in ["medium", "hard"] {
        for points in [[-50, 1, 30, -1], [0, 0, 0, 20], [-5, -5, -5, 0]] {
            assert_wins(table(points), level, "random", 200, 0.6);
        }
        // Nothing scores, and it still ends the round.
        assert_wins(table([0; 4]), level, "easy", 20, 0.05);
    }
}

#[test]
fn the_analysis_is_calibrated_where_the_tiles_alone_are_not() {
    let rounds = Match { variant: Variant::STANDARD, rounds: 2_000, seed: 21 };
    let calibration = calibrate(rounds, &Contestant::named()).unwrap();
    let worst_gap = |bands: [Band; 5]| {
        bands.iter().map(|band| (band.mean_claim() - band.outcomes.rate()).abs()).fold(0.0, f64::max)
    };
    assert!(worst_gap(calibration.with_reading) < 0.05, "{calibration:?}");
    assert!(worst_gap(calibration.from_tiles) > 0.1, "{calibration:?}");
}
