use serde::{Deserialize, Serialize};
use sneaky_rules::{ActionRequest, tagged};
use utoipa::ToSchema;

use crate::ids::GameId;

/// Chosen by the client, and echoed in the frame's `ack` or `error`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a string or a number")]
pub enum FrameId {
    Text(String),
    #[schema(value_type = f64)]
    Number(serde_json::Number),
}

#[derive(ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ClientFrame {
    /// `game:ID`, `chat:ID`, `watchers:ID`, `tournament:ID`, `me`, `notifications`, `lobby`, `presence:USER_ID`, `boards` or `tictactoe`. It is answered with the current state.
    Subscribe {
        id: Option<FrameId>,
        topic: String,
    },
    Unsubscribe {
        id: Option<FrameId>,
        topic: String,
    },
    #[serde(rename_all = "camelCase")]
    Move {
        id: Option<FrameId>,
        game_id: GameId,
        action: ActionRequest,
        round_number: Option<u32>,
        turn_number: Option<u32>,
    },
    #[serde(rename_all = "camelCase")]
    Ready {
        id: Option<FrameId>,
        game_id: GameId,
        round_number: Option<u32>,
    },
    #[serde(rename_all = "camelCase")]
    Chat {
        id: Option<FrameId>,
        game_id: GameId,
        text: String,
    },
    Ping {
        id: Option<FrameId>,
    },
}

impl ClientFrame {
    pub fn id(&self) -> Option<FrameId> {
        let (Self::Subscribe { id, .. }
        | Self::Unsubscribe { id, .. }
        | Self::Move { id, .. }
        | Self::Ready { id, .. }
        | Self::Chat { id, .. }
        | Self::Ping { id }) = self;
        id.clone()
    }
}

tagged! {
    ClientFrame is "a frame",
    fields {
        id: FrameId, topic: String, game_id: GameId, action: ActionRequest, round_number: u32, turn_number: u32,
        text: String,
    }
    variants {
        Subscribe { id, topic },
        Unsubscribe { id, topic },
        Move { id, game_id, action, round_number, turn_number },
        Ready { id, game_id, round_number },
        Chat { id, game_id, text },
        Ping { id }
    }
}
