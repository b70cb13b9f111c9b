//! Looks through rounds between scripted players for positions that make good puzzles.

use rand::SeedableRng;
use sneaky_computer::fast::Play;
use sneaky_computer::puzzles::{Proof, Puzzle};
use sneaky_computer::style::Style;
use sneaky_computer::{Dice, FinishedRound};

use crate::{Contestant, Match};

/// In turn: the moves that a puzzle takes, and whether the move that gains most must be a wrong one.
const KINDS: [(u8, bool); 4] = [(1, false), (2, false), (1, true), (2, true)];
const LATEST_TURN: usize = 30;
/// At most this share of the legal plays may win, so that a guess seldom does.
const MOST_WINNING: f64 = 0.08;

/// As many puzzles as the match has rounds, each from a round of its own.
pub fn find_puzzles(search: Match, mut found: impl FnMut(Puzzle)) -> anyhow::Result<()> {
    let players: Vec<Contestant> =
        ["family", "beginner", "revealer"].iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    let mut kinds = KINDS.into_iter().cycle().take(search.rounds as usize).peekable();
    for number in 0.. {
        let Some(&(moves, is_hidden)) = kinds.peek() else { break };
        let [first, second] = [number, number / 3].map(|index| &players[index as usize % players.len()]);
        let round = search.bout(first, second, number)?.finished()?;
        let mut positions =
            (0..round.history.events().len().min(LATEST_TURN)).map(|turn| position(&round, turn, moves));
        if let Some(puzzle) = positions.find(|puzzle| is_good(puzzle, is_hidden)) {
            found(puzzle);
            kinds.next();
        }
    }
    Ok(())
}

fn position(round: &FinishedRound, after: usize, moves: u8) -> Puzzle {
    let history = round.history.until(after);
    let solver = history.table().mover;
    Puzzle { moves, own: round.racks[solver], theirs: round.racks[solver.opponent()], history }
}

fn is_good(puzzle: &Puzzle, is_hidden: bool) -> bool {
    let (known, table) = (puzzle.knowledge(), puzzle.history.table());
    let proof = Proof::new(known);
    // Some tile must be in doubt. With none turned, a proof is rare and takes long to rule out.
    if !(2..=12).contains(&table.fitting_racks(known.seat).len())
        || proof.winning_play(table, puzzle.moves - 1).is_some()
    {
        return false;
    }
    let plays = table.plays();
    let wins = |play: Play| proof.refutation(table, play, puzzle.moves - 1).is_none();
    if is_hidden && wins(Style::MEDIUM.play(known, &mut Dice::seed_from_u64(0))) {
        return false;
    }
    let winning = plays.iter().filter(|&&play| wins(play)).count();
    winning > 0 && winning as f64 <= MOST_WINNING * plays.len() as f64
}
