use serde::{Deserialize, Serialize};
use sneaky_rules::ActionRequest;
use sneaky_rules::wire::tagged::{FieldError, none_left, required};
use utoipa::ToSchema;
use uuid::Uuid;

/// Chosen by the client, and echoed in the frame's `ack` or `error`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a string or a number")]
pub enum FrameId {
    Text(String),
    #[schema(value_type = f64)]
    Number(serde_json::Number),
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase", try_from = "Fields")]
pub enum ClientFrame {
    /// `game:ID`, `chat:ID`, `watchers:ID`, `me`, `presence:USER_ID` or `tictactoe`. It is answered with the current state.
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
        game_id: Uuid,
        action: ActionRequest,
        round_number: Option<u32>,
        turn_number: Option<u32>,
    },
    #[serde(rename_all = "camelCase")]
    Ready {
        id: Option<FrameId>,
        game_id: Uuid,
        round_number: Option<u32>,
    },
    #[serde(rename_all = "camelCase")]
    Chat {
        id: Option<FrameId>,
        game_id: Uuid,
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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Subscribe,
    Unsubscribe,
    Move,
    Ready,
    Chat,
    Ping,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Fields {
    r#type: Kind,
    id: Option<FrameId>,
    topic: Option<String>,
    game_id: Option<Uuid>,
    action: Option<ActionRequest>,
    round_number: Option<u32>,
    turn_number: Option<u32>,
    text: Option<String>,
}

impl TryFrom<Fields> for ClientFrame {
    type Error = FieldError;

    fn try_from(mut given: Fields) -> Result<Self, FieldError> {
        let id = given.id;
        let frame = match given.r#type {
            Kind::Subscribe => Self::Subscribe { id, topic: required(&mut given.topic, "topic")? },
            Kind::Unsubscribe => Self::Unsubscribe { id, topic: required(&mut given.topic, "topic")? },
            Kind::Move => Self::Move {
                id,
                game_id: required(&mut given.game_id, "gameId")?,
                action: required(&mut given.action, "action")?,
                round_number: given.round_number.take(),
                turn_number: given.turn_number.take(),
            },
            Kind::Ready => Self::Ready {
                id,
                game_id: required(&mut given.game_id, "gameId")?,
                round_number: given.round_number.take(),
            },
            Kind::Chat => Self::Chat {
                id,
                game_id: required(&mut given.game_id, "gameId")?,
                text: required(&mut given.text, "text")?,
            },
            Kind::Ping => Self::Ping { id },
        };
        none_left(&[
            ("topic", given.topic.is_some()),
            ("gameId", given.game_id.is_some()),
            ("action", given.action.is_some()),
            ("roundNumber", given.round_number.is_some()),
            ("turnNumber", given.turn_number.is_some()),
            ("text", given.text.is_some()),
        ])?;
        Ok(frame)
    }
}
