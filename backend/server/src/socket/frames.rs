use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sneaky_rules::ActionRequest;
use sneaky_rules::wire::tagged::{FieldError, none_left, required};
use utoipa::openapi::{OneOfBuilder, Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};
use uuid::Uuid;

use crate::games::GameFrame;
use crate::http::ApiError;
use crate::lobby::MeFrame;
use crate::presence::PresenceFrame;
use crate::tictactoe::WallFrame;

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
    /// `game:ID`, `me`, `presence:USER_ID` or `tictactoe`. It is answered with the current state.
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
            Kind::Ping => Self::Ping { id },
        };
        none_left(&[
            ("topic", given.topic.is_some()),
            ("gameId", given.game_id.is_some()),
            ("action", given.action.is_some()),
            ("roundNumber", given.round_number.is_some()),
            ("turnNumber", given.turn_number.is_some()),
        ])?;
        Ok(frame)
    }
}

/// An answer to one frame.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ReplyFrame {
    /// The frame with this id has been carried out and committed.
    Ack { id: FrameId },
    #[serde(rename_all = "camelCase")]
    Pong { server_time: DateTime<Utc> },
    Error {
        #[schema(required)]
        id: Option<FrameId>,
        code: &'static str,
        detail: String,
        #[schema(required)]
        field: Option<String>,
        /// Set when a `subscribe` or `unsubscribe` failed.
        #[schema(required)]
        topic: Option<String>,
    },
}

impl ReplyFrame {
    pub fn refusal(id: Option<FrameId>, topic: Option<String>, error: ApiError) -> Self {
        error.count();
        Self::Error { id, code: error.code, detail: error.detail, field: error.field, topic }
    }
}

/// In the OpenAPI document, any frame that the server sends. Each feed writes its own.
pub struct ServerFrame;

impl PartialSchema for ServerFrame {
    fn schema() -> RefOr<Schema> {
        let names = [
            GameFrame::name(),
            MeFrame::name(),
            PresenceFrame::name(),
            WallFrame::name(),
            ReplyFrame::name(),
        ];
        names.into_iter().map(Ref::from_schema_name).fold(OneOfBuilder::new(), OneOfBuilder::item).into()
    }
}

impl ToSchema for ServerFrame {}
