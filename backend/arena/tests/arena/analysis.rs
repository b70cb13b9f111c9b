use sneaky_arena::Match;
use sneaky_computer::{Analysis, TurningPoint};
use sneaky_rules::*;

use crate::support::*;

fn turning_point(script: &str) -> TurningPoint {
    Sitting::diagonal(script).analysis().turning_point.unwrap()
}

#[test]
fn heat_maps_sum_to_one_are_zero_where_impossible_and_allow_the_true_point() {
    for bout in bouts(player("beginner"), player("family"), 12) {
        let analysis = analyse(&bout.finished().unwrap());
        let truth = bout.round.scoring().unwrap().charm_locations;
        assert_eq!(analysis.turns.len(), bout.moves.len() + 1);
        for charms in analysis.turns.iter().flat_map(|turn| Seat::BOTH.map(|seat| &turn.players[seat].charms))
        {
            let maps = [&charms.blue_sun, &charms.brown_sun, &charms.flower];
            for (map, at) in maps.into_iter().zip([truth.blue_sun, truth.brown_sun, truth.flower]) {
                assert!(map.possible[at.left_index.index()][at.right_index.index()]);
                let (possible, suggested) = (map.possible.concat(), map.suggested.concat());
                // Five points, each rounded to a thousandth.
                assert!((suggested.iter().sum::<f64>() - 1.0).abs() <= 0.005);
                assert!(possible.iter().zip(suggested).all(|(&possible, chance)| possible == (chance > 0.0)));
            }
        }
    }
}

#[test]
fn points_choices_and_chances_from_the_tiles_agree_with_the_rules() {
    for bout in bouts(player("beginner"), player("family"), 8) {
        let analysis = analyse(&bout.finished().unwrap());
        for (sitting, _) in Sitting::decisions(&bout) {
            let (turn, seat) = (&analysis.turns[sitting.moves.len()], bout.seat);
            let wins = sitting.fitting_racks().filter(|&rack| sitting.ending_against(rack).winner == seat);
            let share = wins.count() as f64 / sitting.fitting_racks().count() as f64;
            let scoring = sitting.ending_against(bout.round.racks[seat.opponent()]);
            assert_eq!((turn.turn_number, turn.mover), (sitting.round.turn, Some(seat)));
            assert_eq!(turn.players[seat].points, scoring.points[seat]);
            assert!((turn.players[seat].win_chance_from_tiles - share).abs() < 0.001);
            assert!(sitting.round.board.check(seat, turn.computer_choice.unwrap()).is_ok());
        }
    }
}

#[test]
fn a_reveal_makes_a_point_certain_while_play_only_suggests_a_line() {
    let analysis = Sitting::diagonal("cast A2, cast D4, cast A3, reveal 2, end").analysis();
    let charms = &analysis.turns[4].players.player2.charms;
    assert_eq!(charms.flower.suggested[2][2], 1.0);
    assert_eq!(
        charms.blue_sun.possible.iter().map(|row| row[0]).collect::<Vec<_>>(),
        [true, true, false, true, true]
    );
    assert!((0.35..0.99).contains(&charms.blue_sun.suggested[0][0]));
}

#[test]
fn the_turning_point_is_the_move_after_which_the_winner_stayed_ahead() {
    let point = turning_point("cast C3, cast B2, cast D4, cast D5, swap D4 B2, cast E5, end");
    assert_eq!((point.turn_number, point.player), (5, Seat::Player1));
    assert_eq!(
        point.sentence,
        "On turn 5, Blue swapped onto the brown sun at B2 and went ahead for good, 15 to 0."
    );
}

#[test]
fn the_turning_point_can_be_the_losers_own_move() {
    assert_eq!(
        turning_point("reveal 4, end").sentence,
        "On turn 1, Blue revealed a void, which put Brown ahead for good, 0 to −1."
    );
    assert_eq!(
        turning_point("cast A1, cast C3, transfer A1 A2, end").sentence,
        "On turn 3, Blue moved a stone off the blue sun at A1, which put Brown ahead for good, 10 to 0."
    );
}

#[test]
fn a_tie_turns_on_who_ended_it() {
    assert_eq!(
        turning_point("cast A1, cast B2, end").sentence,
        "On turn 3, Blue ended the round at 15 to 15, and a tie goes against whoever ends it."
    );
}

#[test]
fn a_round_cut_short_at_level_scores_has_no_turning_point() {
    let mut sitting = Sitting::diagonal("cast D4");
    sitting.round.end = Some(RoundEnd { at: Timestamp::UNIX_EPOCH, by: None });
    let analysis = sitting.analysis();
    assert_eq!((analysis.turns[1].mover, analysis.turning_point), (Some(Seat::Player2), None));
}

#[test]
fn a_round_in_play_is_not_analysed() {
    assert!(Sitting::diagonal("cast A1").finished().is_none());
}

#[test]
fn the_longest_possible_round_gives_json_that_reads_back() {
    let idling = ", transfer A1 A2, transfer B2 C2, transfer A2 A1, transfer C2 B2".repeat(249);
    let analysis = Sitting::diagonal(&format!("cast A1, cast B2{idling}, cast C3, end")).analysis();
    assert_eq!(analysis.turns.len(), 1_001);
    // A chance that is not a number would be written as null, and fail here.
    let json = serde_json::to_string(&analysis).unwrap();
    assert_eq!(serde_json::from_str::<Analysis>(&json).unwrap(), analysis);
}

#[test]
fn every_variant_is_analysed_with_a_map_for_each_charm_in_play() {
    for variant in every_size_and_pool() {
        let bout =
            Match { variant, rounds: 1, seed: 3 }.bout(&player("beginner"), &player("medium"), 0).unwrap();
        let (analysis, scoring) = (analyse(&bout.finished().unwrap()), bout.round.scoring().unwrap());
        let last = &analysis.turns[bout.moves.len()].players.player1;
        assert_eq!(last.points, scoring.points.player1);
        assert_eq!(last.charms.flower.possible.len(), variant.board_size.index());
        let in_play = [Tile::Moon, Tile::Thorn].map(|tile| tiles(bout.round.racks.player1).contains(&tile));
        assert_eq!([last.charms.moon.is_some(), last.charms.thorn.is_some()], in_play);
    }
}
