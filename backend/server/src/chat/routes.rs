use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post, put};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Chat, Message, Room};
use crate::accounts::{Caller, ToPlay, ToRead};
use crate::error::Result;
use crate::feature::Routes;
use crate::http::{Body, NoFields, Page, PageQuery};
use crate::ids::GameId;

pub fn routes(config: &mut Routes) {
    config.service(list_messages).service(send_message).service(mute).service(unmute);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    /// 1 to 500 characters.
    text: String,
}

/// A game's chat, oldest first
///
/// 403 `notAPlayer`.
#[utoipa::path(tag = "chat", params(("id" = GameId, Path), PageQuery), responses((status = 200, body = inline(Page<Message>))))]
#[get("/games/{id}/chat")]
async fn list_messages(
    chat: Data<Chat>,
    caller: Caller<ToRead>,
    id: Path<GameId>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Message>>> {
    let window = query.window()?;
    let room = Room::load(&chat.pool, *id).await?;
    let reader = room.seat_of(Some(caller.user_id()))?;
    let messages = room.messages_after(&chat.pool, reader, window.cursor, window.rows_to_fetch()).await?;
    Ok(Json(window.page(messages, |message| message.id)))
}

/// Say something to the opponent
///
/// 403 `notAPlayer`, `blocked`; 409 `gameNotStarted`.
#[utoipa::path(tag = "chat", params(("id" = GameId, Path)), request_body = NewMessage, responses((status = 201, body = Message)))]
#[post("/games/{id}/chat")]
async fn send_message(
    chat: Data<Chat>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    Body(new): Body<NewMessage>,
) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(chat.say(*id, caller.user_id(), &new.text).await?))
}

/// Hide the opponent's messages in this game
///
/// They are not told.
#[utoipa::path(tag = "chat", params(("id" = GameId, Path)), responses((status = 204)))]
#[put("/games/{id}/chat/mute")]
async fn mute(
    chat: Data<Chat>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    chat.set_muted(*id, caller.user_id(), true).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Show the opponent's messages again
#[utoipa::path(tag = "chat", params(("id" = GameId, Path)), responses((status = 204)))]
#[delete("/games/{id}/chat/mute")]
async fn unmute(chat: Data<Chat>, caller: Caller<ToPlay>, id: Path<GameId>) -> Result<HttpResponse> {
    chat.set_muted(*id, caller.user_id(), false).await?;
    Ok(HttpResponse::NoContent().finish())
}
