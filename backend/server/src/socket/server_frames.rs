use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::openapi::{OneOfBuilder, Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::client_frames::FrameId;
use crate::chat::ChatFrame;
use crate::games::GameFrame;
use crate::http::ApiError;
use crate::lobby::MeFrame;
use crate::presence::PresenceFrame;
use crate::tictactoe::WallFrame;
use crate::watching::WatchersFrame;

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
            ChatFrame::name(),
            WatchersFrame::name(),
            MeFrame::name(),
            PresenceFrame::name(),
            WallFrame::name(),
            ReplyFrame::name(),
        ];
        names.into_iter().map(Ref::from_schema_name).fold(OneOfBuilder::new(), OneOfBuilder::item).into()
    }
}

impl ToSchema for ServerFrame {}
