use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Clocks, Line, Position, Seat, StoneId, SwapSlot, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum ActionKind {
    Cast,
    Transfer,
    Recover,
    Reveal,
    Swap,
    EndRound,
}

/// An action that was legal when it was played, with every field filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    #[serde(rename_all = "camelCase")]
    Cast {
        stone_id: StoneId,
        position: Position,
    },
    #[serde(rename_all = "camelCase")]
    Transfer {
        stone_id: StoneId,
        from_position: Position,
        to_position: Position,
    },
    #[serde(rename_all = "camelCase")]
    Recover {
        stone_id: StoneId,
        from_position: Position,
    },
    #[serde(rename_all = "camelCase")]
    Reveal {
        stone_id: StoneId,
        target_player: Seat,
        sight_line_index: Line,
    },
    #[serde(rename_all = "camelCase")]
    Swap {
        stone_id: StoneId,
        swap_index: SwapSlot,
        own_stone_id: StoneId,
        opponent_stone_id: StoneId,
        own_stone_position: Position,
        opponent_stone_position: Position,
    },
    EndRound,
}

impl Action {
    pub const fn kind(self) -> ActionKind {
        match self {
            Action::Cast { .. } => ActionKind::Cast,
            Action::Transfer { .. } => ActionKind::Transfer,
            Action::Recover { .. } => ActionKind::Recover,
            Action::Reveal { .. } => ActionKind::Reveal,
            Action::Swap { .. } => ActionKind::Swap,
            Action::EndRound => ActionKind::EndRound,
        }
    }
}

/// An entry in a round's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Move {
    pub turn_number: u32,
    pub player: Seat,
    pub action: Action,
    /// The server ended the round because this player's clock ran out.
    pub timed_out: bool,
    /// Both clocks after the move.
    #[schema(required)]
    pub time_remaining: Option<Clocks>,
    #[schema(value_type = String, format = DateTime)]
    #[serde(serialize_with = "crate::wire::time::required")]
    pub timestamp: Timestamp,
    /// The part of the turn that the mover's clock was not charged for.
    #[serde(skip)]
    pub lag: chrono::TimeDelta,
}
