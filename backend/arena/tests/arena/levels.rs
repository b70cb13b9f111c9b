use sneaky_computer::{Level, choose};
use sneaky_rules::*;

use crate::support::*;

#[test]
fn given_one_seed_the_computer_acts_the_same_whatever_the_hidden_tiles_are() {
    for (level, name) in LEVELS.into_iter().zip(["easy", "medium", "hard"]) {
        for bout in bouts(player(name), player("family"), 12) {
            for (sitting, _) in Sitting::decisions(&bout) {
                let expected = sitting.choice(level, 3);
                for rack in sitting.fitting_racks().step_by(3) {
                    let mut other = sitting.clone();
                    other.round.racks[bout.seat.opponent()] = rack;
                    assert_eq!(other.choice(level, 3), expected);

                    // Even a view that wrongly showed both racks would change nothing.
                    let mut view = other.round.view(Some(bout.seat));
                    view.player1_sight_tiles =
                        tiles(other.round.racks.player1).into_iter().map(Some).collect();
                    view.player2_sight_tiles =
                        tiles(other.round.racks.player2).into_iter().map(Some).collect();
                    let color = other.round.player1_color;
                    assert_eq!(choose(level, Variant::STANDARD, color, &view, &other.moves, 3), expected);
                }
            }
        }
    }
}

#[test]
fn every_level_moves_legally_in_positions_that_it_would_never_reach_itself() {
    let no_reserve = "cast A2, cast D1, cast A3, cast D2, cast A4, cast D3, cast A5, cast D4, \
        cast B1, cast D5, cast B3, cast E1, cast B4, cast E2, cast B5, cast E3";
    let no_swap_slot = format!("cast D4, cast A1{}", ", swap D4 A1".repeat(12));
    let no_stones = "reveal 0, reveal 0, reveal 1, reveal 1, reveal 2, reveal 2, reveal 3, reveal 3, \
        reveal 4, reveal 4, cast D4, cast A1, swap D4 A1, swap D4 A1, swap D4 A1, swap D4 A1";
    for script in [no_reserve, &no_swap_slot, no_stones] {
        for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
            let mut sitting = Sitting::diagonal(script);
            while sitting.round.end.is_none() && sitting.round.turn < 26 {
                sitting.play(sitting.choice(level, seed + u64::from(sitting.round.turn)));
            }
        }
    }
}

#[test]
fn every_level_ends_a_round_that_the_opponent_drags_out() {
    for level in LEVELS {
        for seed in 0..4 {
            let mut sitting = Sitting::diagonal("");
            while sitting.round.end.is_none() {
                assert!(sitting.round.turn <= 62, "{level:?} plays on");
                let board = sitting.round.board;
                let request = match (sitting.round.to_move(), board.cast_stones(Seat::Player2).next()) {
                    (Seat::Player1, _) => sitting.choice(level, seed * 1_000 + u64::from(sitting.round.turn)),
                    (_, Some((_, at))) => action(&format!("recover {at}")),
                    (_, None) => {
                        let at = BoardSize::STANDARD
                            .points()
                            .filter(|&at| board.stone_at(at).is_none())
                            .last()
                            .unwrap();
                        action(&format!("cast {at}"))
                    }
                };
                sitting.play(request);
            }
        }
    }
}

#[test]
fn on_turn_160_every_level_ends_even_a_lost_round() {
    let idling = ", recover D4, recover E5, cast D4, cast E5".repeat(39);
    let sitting = Sitting::diagonal(&format!("cast D4, cast E5{idling}, cast A1"));
    assert_eq!(sitting.round.turn, 160);
    assert_eq!(LEVELS.map(|level| sitting.choice(level, 1)), [ActionRequest::EndRound; 3]);
}

#[test]
fn medium_and_hard_take_a_certain_win_while_easy_gives_a_beginner_time() {
    let sitting = Sitting::diagonal("reveal 4");
    let ends = LEVELS.map(|level| sitting.choice(level, 1) == ActionRequest::EndRound);
    assert_eq!(ends, [false, true, true]);
}

#[test]
fn hard_contests_a_charm_that_the_opponent_has_located() {
    let sitting = Sitting::diagonal("reveal 0, cast E5, cast D5, cast D4, cast A1");
    let takes_it = |&seed: &u64| match sitting.choice(Level::Hard, seed) {
        ActionRequest::Swap { opponent_stone_position, .. } => opponent_stone_position.to_string() == "A1",
        _ => false,
    };
    let ends = |&seed: &u64| sitting.choice(Level::Hard, seed) == ActionRequest::EndRound;
    assert_eq!((0..100).filter(ends).count(), 0);
    assert!((0..100).filter(takes_it).count() >= 50);
}

#[test]
fn no_kind_of_line_has_most_of_hards_first_stones() {
    let sitting = Sitting::diagonal("");
    let mut stones = [0; 5];
    for seed in 0..500 {
        if let ActionRequest::Cast { position, .. } = sitting.choice(Level::Hard, seed) {
            stones[line_of(Seat::Player1, position)] += 1;
        }
    }
    assert!(stones.iter().all(|stones| (1..250).contains(stones)), "{stones:?}");
}

#[test]
fn easy_opens_only_on_points_where_a_charm_could_be() {
    for bout in bouts(player("easy"), player("beginner"), 60) {
        for (sitting, played) in Sitting::decisions(&bout).into_iter().take(3) {
            let Action::Cast { position, .. } = played else { continue };
            let tile = tiles(bout.round.racks[bout.seat])[line_of(bout.seat, position)];
            let crosses = |rack| tiles(rack)[line_of(bout.seat.opponent(), position)] == tile;
            assert!(tile != Tile::Void && sitting.fitting_racks().any(crosses));
        }
    }
}
