use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::wire::tagged::{FieldError, none_left, required};
use crate::{Action, ActionKind, Line, Position, Seat, StoneId, SwapSlot};

/// An action as a player asks for it. What is left out is derived: the stone on the named point,
/// the lowest reserve stone, the lowest free swap slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase", try_from = "Fields")]
pub enum ActionRequest {
    #[serde(rename_all = "camelCase")]
    Cast {
        stone_id: Option<StoneId>,
        position: Position,
    },
    #[serde(rename_all = "camelCase")]
    Transfer {
        stone_id: Option<StoneId>,
        from_position: Position,
        to_position: Position,
    },
    #[serde(rename_all = "camelCase")]
    Recover {
        stone_id: Option<StoneId>,
        from_position: Position,
    },
    #[serde(rename_all = "camelCase")]
    Reveal {
        stone_id: Option<StoneId>,
        target_player: Option<Seat>,
        sight_line_index: Line,
    },
    #[serde(rename_all = "camelCase")]
    Swap {
        stone_id: Option<StoneId>,
        swap_index: Option<SwapSlot>,
        own_stone_id: Option<StoneId>,
        opponent_stone_id: Option<StoneId>,
        own_stone_position: Position,
        opponent_stone_position: Position,
    },
    EndRound,
}

impl From<Action> for ActionRequest {
    fn from(action: Action) -> Self {
        match action {
            Action::Cast { stone_id, position } => Self::Cast { stone_id: Some(stone_id), position },
            Action::Transfer { stone_id, from_position, to_position } => {
                Self::Transfer { stone_id: Some(stone_id), from_position, to_position }
            }
            Action::Recover { stone_id, from_position } => {
                Self::Recover { stone_id: Some(stone_id), from_position }
            }
            Action::Reveal { stone_id, target_player, sight_line_index } => Self::Reveal {
                stone_id: Some(stone_id),
                target_player: Some(target_player),
                sight_line_index,
            },
            Action::Swap {
                stone_id,
                swap_index,
                own_stone_id,
                opponent_stone_id,
                own_stone_position,
                opponent_stone_position,
            } => Self::Swap {
                stone_id: Some(stone_id),
                swap_index: Some(swap_index),
                own_stone_id: Some(own_stone_id),
                opponent_stone_id: Some(opponent_stone_id),
                own_stone_position,
                opponent_stone_position,
            },
            Action::EndRound => Self::EndRound,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an action object")]
struct Fields {
    r#type: ActionKind,
    stone_id: Option<StoneId>,
    position: Option<Position>,
    from_position: Option<Position>,
    to_position: Option<Position>,
    target_player: Option<Seat>,
    sight_line_index: Option<Line>,
    swap_index: Option<SwapSlot>,
    own_stone_id: Option<StoneId>,
    opponent_stone_id: Option<StoneId>,
    own_stone_position: Option<Position>,
    opponent_stone_position: Option<Position>,
}

impl TryFrom<Fields> for ActionRequest {
    type Error = FieldError;

    fn try_from(mut given: Fields) -> Result<Self, FieldError> {
        let request = match given.r#type {
            ActionKind::Cast => Self::Cast {
                stone_id: given.stone_id.take(),
                position: required(&mut given.position, "position")?,
            },
            ActionKind::Transfer => Self::Transfer {
                stone_id: given.stone_id.take(),
                from_position: required(&mut given.from_position, "fromPosition")?,
                to_position: required(&mut given.to_position, "toPosition")?,
            },
            ActionKind::Recover => Self::Recover {
                stone_id: given.stone_id.take(),
                from_position: required(&mut given.from_position, "fromPosition")?,
            },
            ActionKind::Reveal => Self::Reveal {
                stone_id: given.stone_id.take(),
                target_player: given.target_player.take(),
                sight_line_index: required(&mut given.sight_line_index, "sightLineIndex")?,
            },
            ActionKind::Swap => Self::Swap {
                stone_id: given.stone_id.take(),
                swap_index: given.swap_index.take(),
                own_stone_id: given.own_stone_id.take(),
                opponent_stone_id: given.opponent_stone_id.take(),
                own_stone_position: required(&mut given.own_stone_position, "ownStonePosition")?,
                opponent_stone_position: required(
                    &mut given.opponent_stone_position,
                    "opponentStonePosition",
                )?,
            },
            ActionKind::EndRound => Self::EndRound,
        };
        none_left(&[
            ("stoneId", given.stone_id.is_some()),
            ("position", given.position.is_some()),
            ("fromPosition", given.from_position.is_some()),
            ("toPosition", given.to_position.is_some()),
            ("targetPlayer", given.target_player.is_some()),
            ("sightLineIndex", given.sight_line_index.is_some()),
            ("swapIndex", given.swap_index.is_some()),
            ("ownStoneId", given.own_stone_id.is_some()),
            ("opponentStoneId", given.opponent_stone_id.is_some()),
            ("ownStonePosition", given.own_stone_position.is_some()),
            ("opponentStonePosition", given.opponent_stone_position.is_some()),
        ])?;
        Ok(request)
    }
}
