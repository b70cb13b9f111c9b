use serde::Serialize;
use utoipa::ToSchema;

use super::{Cell, Grid, MAX_BOARDS, MIN_BOARDS, Mark};

/// What a viewer is to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    PlayerX,
    PlayerO,
    Spectator,
    UnassignedX,
    UnassignedO,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("This game is over.")]
    GameOver,
    #[error("You have no seat at this board.")]
    NotAPlayer,
    #[error("You play {0:?} on this board.")]
    WrongPlayer(Mark),
    #[error("It is {0:?}'s turn.")]
    NotYourTurn(Mark),
    #[error("That cell is taken.")]
    CellTaken,
    #[error("The wall keeps at least {MIN_BOARDS} boards. Reset this one instead.")]
    TooFewBoards,
    #[error("The wall holds at most {MAX_BOARDS} boards.")]
    WallFull,
}

/// A grid and who sits at it. `P` identifies a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table<P> {
    pub grid: Grid,
    pub x: Option<P>,
    pub o: Option<P>,
}

impl<P> Default for Table<P> {
    fn default() -> Self {
        Self { grid: Grid::default(), x: None, o: None }
    }
}

impl<P: Copy + PartialEq> Table<P> {
    /// `viewer` is `None` for someone with no identity yet.
    pub fn role(&self, viewer: Option<P>) -> Role {
        match (self.x, self.o) {
            (Some(_), _) if self.x == viewer => Role::PlayerX,
            (_, Some(_)) if self.o == viewer => Role::PlayerO,
            (None, _) => Role::UnassignedX,
            (Some(_), None) => Role::UnassignedO,
            (Some(_), Some(_)) => Role::Spectator,
        }
    }

    /// The mark that `viewer` would make now, if it is their turn.
    pub fn check_turn(&self, viewer: Option<P>, named: Option<Mark>) -> Result<Mark, Refusal> {
        let to_move = self.grid.to_move().ok_or(Refusal::GameOver)?;
        let mark = match self.role(viewer) {
            Role::PlayerX | Role::UnassignedX => Mark::X,
            Role::PlayerO | Role::UnassignedO => Mark::O,
            Role::Spectator => return Err(Refusal::NotAPlayer),
        };
        if named.is_some_and(|named| named != mark) {
            return Err(Refusal::WrongPlayer(mark));
        }
        if mark == to_move { Ok(mark) } else { Err(Refusal::NotYourTurn(to_move)) }
    }

    /// Makes a move, which also takes the seat if it was open.
    pub fn play(mut self, player: P, cell: Cell, named: Option<Mark>) -> Result<Self, Refusal> {
        let mark = self.check_turn(Some(player), named)?;
        if self.grid.0[cell.index()].replace(mark).is_some() {
            return Err(Refusal::CellTaken);
        }
        match mark {
            Mark::X => self.x = Some(player),
            Mark::O => self.o = Some(player),
        }
        Ok(self)
    }

    pub fn check_reset(&self, viewer: Option<P>) -> Result<(), Refusal> {
        match self.role(viewer) {
            Role::PlayerX | Role::PlayerO => Ok(()),
            Role::Spectator | Role::UnassignedX | Role::UnassignedO => Err(Refusal::NotAPlayer),
        }
    }

    pub fn check_delete(&self, viewer: Option<P>, boards_on_wall: usize) -> Result<(), Refusal> {
        if boards_on_wall <= MIN_BOARDS {
            return Err(Refusal::TooFewBoards);
        }
        self.check_reset(viewer)
    }
}
