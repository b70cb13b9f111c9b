use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sneaky_rules::*;

use crate::support::*;

#[test]
fn a_review_is_the_same_whatever_the_hidden_tiles_were() {
    for bout in bouts(player("beginner"), player("family"), 4) {
        for (sitting, played) in Sitting::decisions(&bout).into_iter().step_by(3) {
            let review_against = |rack| {
                let mut other = sitting.clone();
                other.round.racks[bout.seat.opponent()] = rack;
                other.play(played.into());
                if other.round.end.is_none() {
                    other.play(ActionRequest::EndRound);
                }
                other.analysis().turns.swap_remove(sitting.moves.len()).review.unwrap()
            };
            let expected = review_against(bout.round.racks[bout.seat.opponent()]);
            sitting.fitting_racks().step_by(17).for_each(|rack| assert_eq!(review_against(rack), expected));
        }
    }
}

#[test]
fn passing_up_a_certain_win_is_marked_and_the_win_is_offered() {
    let analysis = Sitting::diagonal("reveal 0, cast E5, cast A1, cast D4, recover A1, end").analysis();
    let review = analysis.turns[4].review.as_ref().unwrap();
    assert_eq!((review.best_chance, review.is_good), (1.0, false));
    assert!(review.good_moves.contains(&ActionRequest::EndRound));
    assert!(
        analysis.mistakes.iter().any(|mistake| (mistake.turn_number, mistake.player) == (5, Seat::Player1))
    );
}

#[test]
fn a_lucky_ending_is_still_a_mistake() {
    let sitting = Sitting::diagonal("cast B2, cast D4, end");
    assert_eq!(sitting.round.scoring().unwrap().winner, Seat::Player1);
    assert!(sitting.analysis().mistakes.iter().any(|mistake| mistake.turn_number == 3));
}

#[test]
fn the_first_move_has_several_good_answers() {
    let review = Sitting::diagonal("end").analysis().turns.swap_remove(0).review.unwrap();
    assert!(review.good_move_count > 1 && review.chance == 0.0, "{review:?}");
}

#[test]
fn a_position_is_restaged_with_what_was_known_and_with_fresh_hidden_tiles() {
    let sitting = Sitting::diagonal("cast A2, reveal 2, cast D4, end");
    let (round, rng) = (sitting.finished().unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
    let mut suns = std::collections::BTreeSet::new();
    for _ in 0..200 {
        let again = Sitting::of(round.restage(3, rng).unwrap());
        assert_eq!((again.round.turn, again.round.to_move()), (4, Seat::Player1));
        assert_eq!(again.round.player1_color, Color::Brown);
        assert_eq!(tiles(again.round.racks.player1), tiles(sitting.round.racks.player2));
        let theirs = tiles(again.round.racks.player2);
        assert_eq!(theirs[2], Tile::Flower);
        suns.insert(theirs.iter().position(|&tile| tile == Tile::BlueSun).unwrap());
    }
    assert_eq!(Vec::from_iter(suns), [0, 1, 3, 4]);
}
