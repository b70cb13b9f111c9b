use bytestring::ByteString;
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Message, Room};
use crate::http::ApiResult;
use crate::live::{Feed, to_frame};

/// The list route pages through any more.
const MESSAGES_SHOWN: i64 = 100;

pub struct ChatFeed(pub PgPool);

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ChatFrame<'a> {
    #[serde(rename_all = "camelCase")]
    Chat {
        game_id: Uuid,
        /// The latest 100, oldest first.
        messages: Vec<&'a Message>,
        /// You have muted your opponent, whose messages are left out.
        muted: bool,
    },
}

impl Feed for ChatFeed {
    const KIND: &'static str = "chat";
    type State = (Room, Vec<Message>);

    async fn load(&self, game_id: Uuid) -> ApiResult<Self::State> {
        let room = Room::load(&self.0, game_id).await?;
        let messages = room.latest_messages(&self.0, MESSAGES_SHOWN).await?;
        Ok((room, messages))
    }

    /// Anyone but a player is refused, and so never subscribed.
    fn frame(&self, (room, messages): &Self::State, viewer: Option<Uuid>) -> ApiResult<ByteString> {
        let reader = room.seat_of(viewer)?;
        let muted = room.muted[reader];
        let messages = messages.iter().filter(|message| !muted || message.player == reader).collect();
        to_frame(&ChatFrame::Chat { game_id: room.game_id, messages, muted })
    }

    fn is_personal(_: &Self::State, _: Uuid) -> bool {
        true
    }

    fn shows_user((room, _): &Self::State, user: Uuid) -> bool {
        room.seat_of(Some(user)).is_ok()
    }
}
