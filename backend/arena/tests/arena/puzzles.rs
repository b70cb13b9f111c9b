use sneaky_computer::puzzles::{Attempt, AttemptStatus, Proof, Puzzle};
use sneaky_rules::*;

use crate::support::*;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (1..=Puzzle::count()).map(|number| Puzzle::numbered(number).unwrap())
}

fn sitting(attempt: &Attempt) -> Sitting {
    Sitting::of(attempt.scene().unwrap())
}

#[test]
fn every_puzzle_is_legal_and_its_hints_solve_it_in_no_fewer_moves_than_it_says() {
    for puzzle in puzzles() {
        let (proof, table) = (Proof::new(puzzle.knowledge()), puzzle.history.table());
        assert!(proof.winning_play(table, puzzle.moves - 1).is_none(), "{puzzle}");
        let mut attempt = Attempt::new(puzzle.clone());
        for _ in 0..=puzzle.moves {
            if attempt.status == AttemptStatus::Playing {
                attempt.play(attempt.hint().unwrap());
            }
        }
        assert_eq!(attempt.status, AttemptStatus::Solved, "{puzzle}");
        assert_eq!(sitting(&attempt).round.scoring().unwrap().winner, Seat::Player1, "{puzzle}");
    }
}

/// Whether the action wins within `later` more moves, by plain enumeration on the real rules. `worlds` are
/// the same position with each rack that the opponent could hold.
fn is_certain(worlds: &[Sitting], action: ActionRequest, later: u8) -> bool {
    let after =
        |worlds: &[Sitting], action| worlds.iter().map(|world| world.after(action)).collect::<Vec<_>>();
    let is_won =
        |world: &Sitting| world.round.scoring().is_some_and(|scoring| scoring.winner == Seat::Player1);
    let can_win = |worlds: &[Sitting]| {
        let wins = |action| is_certain(worlds, action, later - 1);
        after(worlds, ActionRequest::EndRound).iter().all(is_won)
            || (later > 0 && worlds[0].legal_actions().into_iter().any(wins))
    };
    let worlds = after(worlds, action);
    if action == ActionRequest::EndRound {
        return worlds.iter().all(is_won);
    }
    let seen = |world: &Sitting| world.round.view(Some(Seat::Player1)).player2_sight_tiles;
    let mut groups: Vec<Vec<Sitting>> = Vec::new();
    for world in worlds {
        match groups.iter_mut().find(|group| seen(&group[0]) == seen(&world)) {
            Some(group) => group.push(world),
            None => groups.push(vec![world]),
        }
    }
    groups.iter().all(|worlds| {
        let answered = |reply| reply == ActionRequest::EndRound || can_win(&after(worlds, reply));
        after(worlds, ActionRequest::EndRound).iter().all(is_won)
            && worlds[0].legal_actions().into_iter().all(answered)
    })
}

#[test]
fn the_search_agrees_with_the_rules_on_every_first_move() {
    let of_length = |moves| puzzles().filter(move |puzzle| puzzle.moves == moves);
    for puzzle in of_length(1).take(20).chain(of_length(2).take(2)) {
        let start = sitting(&Attempt::new(puzzle.clone()));
        let with_rack = |rack| {
            let mut world = start.clone();
            world.round.racks.player2 = rack;
            world
        };
        let worlds: Vec<_> = start.fitting_racks().map(with_rack).collect();
        for action in start.legal_actions() {
            let mut attempt = Attempt::new(puzzle.clone());
            attempt.play(action);
            let has_failed = attempt.status == AttemptStatus::Failed;
            assert_eq!(is_certain(&worlds, action, puzzle.moves - 1), !has_failed, "{puzzle}: {action:?}");
            // A failure that ends the round shows tiles with which it is lost.
            let winner = sitting(&attempt).round.scoring().map(|scoring| scoring.winner);
            assert!(!has_failed || winner != Some(Seat::Player1), "{puzzle}: {action:?}");
        }
    }
}

#[test]
fn a_puzzle_is_written_as_it_is_read_and_none_is_there_twice() {
    let lines: Vec<_> = include_str!("../../../computer/puzzles.txt").lines().collect();
    assert_eq!(puzzles().map(|puzzle| puzzle.to_string()).collect::<Vec<_>>(), lines);
    assert_eq!(lines.iter().collect::<std::collections::HashSet<_>>().len(), lines.len());
}
