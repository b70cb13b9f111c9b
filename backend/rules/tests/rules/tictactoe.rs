use sneaky_rules::tictactoe::Mark::{O, X};
use sneaky_rules::tictactoe::Refusal::*;
use sneaky_rules::tictactoe::*;

fn cell(index: u8) -> Cell {
    Cell::new(index).unwrap()
}

/// The cells are marked by the players `x` and `o` in turn.
fn after(cells: &[u8]) -> Table<char> {
    let turns = cells.iter().zip(['x', 'o'].into_iter().cycle());
    turns.fold(Table::default(), |table, (&index, player)| table.play(player, cell(index), None).unwrap())
}

const X_WINS: [u8; 5] = [0, 3, 1, 4, 2];
const DRAWN: [u8; 9] = [0, 1, 2, 4, 3, 5, 7, 6, 8];

#[test]
fn there_are_255_168_games() {
    fn walk(table: Table<Mark>, tally: &mut [u32; 3]) {
        let Some(mark) = table.grid.to_move() else {
            tally[table.grid.winner().map_or(2, |winner| winner as usize)] += 1;
            return;
        };
        Cell::all().filter_map(|cell| table.play(mark, cell, None).ok()).for_each(|next| walk(next, tally));
    }
    let mut tally = [0; 3];
    walk(Table::default(), &mut tally);
    assert_eq!((tally, tally.iter().sum::<u32>()), ([131_184, 77_904, 46_080], 255_168));
}

#[test]
fn the_first_to_move_is_x_and_the_next_other_person_o() {
    let roles = |table: Table<char>| [Some('x'), Some('o'), Some('z'), None].map(|viewer| table.role(viewer));
    assert_eq!(roles(after(&[])), [Role::UnassignedX; 4]);
    assert_eq!(roles(after(&[4])), [Role::PlayerX, Role::UnassignedO, Role::UnassignedO, Role::UnassignedO]);
    assert_eq!(roles(after(&[4, 0])), [Role::PlayerX, Role::PlayerO, Role::Spectator, Role::Spectator]);
}

#[test]
fn refusals_come_in_order() {
    let cases = [
        (&X_WINS[..], 'z', 0, Some(X), GameOver),
        (&DRAWN, 'o', 0, None, GameOver),
        (&[0, 1], 'z', 0, Some(O), NotAPlayer),
        (&[0, 1], 'o', 0, Some(X), WrongPlayer(O)),
        (&[], 'z', 0, Some(O), WrongPlayer(X)),
        (&[0], 'x', 1, Some(O), WrongPlayer(X)),
        (&[0], 'x', 0, None, NotYourTurn(O)),
        (&[0, 1], 'o', 0, None, NotYourTurn(X)),
        (&[0, 1, 2], 'x', 5, Some(X), NotYourTurn(O)),
        (&[0], 'o', 0, Some(O), CellTaken),
    ];
    for (played, player, index, mark, refusal) in cases {
        assert_eq!(after(played).play(player, cell(index), mark), Err(refusal), "{played:?} {player}");
    }
}

#[test]
fn a_finished_grid_names_its_winner_and_line() {
    let won = after(&X_WINS).grid;
    assert_eq!((won.state(), won.winner(), won.winning_line()), (GridState::Won, Some(X), Some([0, 1, 2])));
    assert_eq!((after(&DRAWN).grid.state(), after(&DRAWN).grid.winning_line()), (GridState::Draw, None));
}

#[test]
fn only_a_seated_player_may_reset() {
    let seated_without_moves = Table { x: Some('x'), o: Some('o'), ..Table::default() };
    let cases = [
        (after(&[]), 'x', false),
        (after(&[0, 1]), 'z', false),
        (after(&[0]), 'z', false),
        (seated_without_moves, 'x', true),
        (seated_without_moves, 'o', true),
        (after(&[0, 1]), 'x', true),
        (after(&X_WINS), 'o', true),
    ];
    for (table, viewer, allowed) in cases {
        assert_eq!(table.check_reset(Some(viewer)).is_ok(), allowed, "{table:?} {viewer}");
    }
}

#[test]
fn only_a_seated_player_may_delete_and_never_one_of_six() {
    let cases = [
        (6, &[0, 1][..], 'x', Err(TooFewBoards)),
        (6, &[0, 1], 'z', Err(TooFewBoards)),
        (7, &[0, 1], 'z', Err(NotAPlayer)),
        (7, &[], 'z', Err(NotAPlayer)),
        (7, &[0], 'z', Err(NotAPlayer)),
        (7, &[0, 1], 'x', Ok(())),
        (7, &[0, 1], 'o', Ok(())),
    ];
    for (boards, played, viewer, expected) in cases {
        assert_eq!(
            after(played).check_delete(Some(viewer), boards),
            expected,
            "{boards} {played:?} {viewer}"
        );
    }
}
