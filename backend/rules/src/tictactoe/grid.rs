use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::wire::bounded;

pub const CELLS: usize = 9;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

bounded! {
    /// A cell, counted row by row.
    Cell(u8): 0, CELLS - 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum Mark {
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum GridState {
    XTurn,
    OTurn,
    Won,
    Draw,
}

/// The marks alone, whoever made them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid(pub [Option<Mark>; CELLS]);

impl Grid {
    pub fn has_moves(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    pub fn winning_line(&self) -> Option<[usize; 3]> {
        LINES
            .into_iter()
            .find(|&[a, b, c]| self.0[a].is_some() && self.0[a] == self.0[b] && self.0[b] == self.0[c])
    }

    pub fn winner(&self) -> Option<Mark> {
        self.winning_line().and_then(|[cell, ..]| self.0[cell])
    }

    /// `None` once the game is over.
    pub fn to_move(&self) -> Option<Mark> {
        let played = self.0.iter().flatten().count();
        (played < CELLS && self.winner().is_none()).then_some(if played.is_multiple_of(2) {
            Mark::X
        } else {
            Mark::O
        })
    }

    pub fn state(&self) -> GridState {
        match (self.to_move(), self.winner()) {
            (Some(Mark::X), _) => GridState::XTurn,
            (Some(Mark::O), _) => GridState::OTurn,
            (None, Some(_)) => GridState::Won,
            (None, None) => GridState::Draw,
        }
    }
}
