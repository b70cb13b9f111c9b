//! Floors that catch a broken player. The samples are too small to hold the published figures.

use sneaky_computer::arena::{Band, calibrate, play_match};

use crate::support::player;

fn assert_wins(first: &str, second: &str, rounds: u32, floor: f64) {
    let (tally, _) = play_match(player(first), player(second), rounds, 21).unwrap();
    assert!(tally.rate() >= floor, "{first} v {second}: {tally}");
}

#[test]
fn hard_beats_the_baselines() {
    assert_wins("hard", "random", 32, 0.85);
    assert_wins("hard", "greedy", 12, 0.95);
    assert_wins("hard", "reader", 12, 0.95);
    assert_wins("hard", "revealer", 96, 0.72);
}

#[test]
fn hard_is_not_fooled_by_a_player_who_fills_the_flowers_line_first() {
    assert_wins("hard", "style-1951859007", 24, 0.7);
}

#[test]
fn each_level_beats_the_one_below() {
    assert_wins("hard", "medium", 16, 0.65);
    assert_wins("medium", "easy", 200, 0.65);
}

#[test]
fn easy_beats_random_play_and_loses_to_a_beginner() {
    assert_wins("easy", "random", 200, 0.75);
    assert_wins("beginner", "easy", 200, 0.75);
}

#[test]
fn the_analysis_is_calibrated_where_the_tiles_alone_are_not() {
    let calibration = calibrate(&["family", "reader", "beginner"].map(player), 300, 21).unwrap();
    let worst_gap = |bands: [Band; 5]| {
        bands.iter().map(|band| (band.mean_claim() - band.outcomes.rate()).abs()).fold(0.0, f64::max)
    };
    assert!(worst_gap(calibration.with_reading) < 0.12, "{calibration:?}");
    assert!(worst_gap(calibration.from_tiles) > 0.2, "{calibration:?}");
}
