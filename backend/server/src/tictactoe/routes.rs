use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post};
use serde::Deserialize;
use sneaky_rules::tictactoe::{Cell, Mark};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::Wall;
use super::view::{BoardView, WallState};
use crate::accounts::{Identity, MaybeIdentity};
use crate::http::{ApiResult, Body, NoFields, Page, PageQuery};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(list_boards)
        .service(add_board)
        .service(mark_cell)
        .service(reset_board)
        .service(delete_board);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MarkRequest {
    position: Cell,
    /// If given, it must be the caller's, or the open seat's.
    mark: Option<Mark>,
}

/// All boards, in wall order
#[utoipa::path(tag = "tictactoe", params(PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<BoardView>))))]
#[get("/tictactoe/boards")]
async fn list_boards(
    wall: Data<Wall>,
    caller: MaybeIdentity,
    query: Query<PageQuery>,
) -> ApiResult<Json<Page<BoardView>>> {
    let window = query.window::<i64>()?;
    let state = WallState::load(&mut *wall.pool.acquire().await?).await?;
    let boards =
        state.views(caller.user_id()).filter(|board| window.cursor.is_none_or(|after| board.place > after));
    Ok(Json(window.page(boards, |board| board.place)))
}

/// Add a board
///
/// It gives no seat. 409 `wallFull`.
#[utoipa::path(tag = "tictactoe", responses((status = 201, body = BoardView)))]
#[post("/tictactoe/boards")]
async fn add_board(wall: Data<Wall>, caller: Identity, _: Body<NoFields>) -> ApiResult<HttpResponse> {
    Ok(HttpResponse::Created().json(wall.add(caller.user_id()).await?))
}

/// Mark a cell, which takes the open seat
///
/// Refusals, in this order: 409 `gameOver`; 403 `notAPlayer`; 409 `wrongPlayer`, `notYourTurn`, `cellTaken`.
#[utoipa::path(tag = "tictactoe", params(("id",)), request_body = MarkRequest, responses((status = 200, body = BoardView)))]
#[post("/tictactoe/boards/{id}/moves")]
async fn mark_cell(
    wall: Data<Wall>,
    caller: Identity,
    id: Path<Uuid>,
    Body(body): Body<MarkRequest>,
) -> ApiResult<Json<BoardView>> {
    wall.play(*id, caller.user_id(), body.position, body.mark).await.map(Json)
}

/// Put a new board in this one's place
///
/// 403 `notAPlayer`.
#[utoipa::path(tag = "tictactoe", params(("id",)), responses((status = 200, body = BoardView)))]
#[post("/tictactoe/boards/{id}/reset")]
async fn reset_board(
    wall: Data<Wall>,
    caller: Identity,
    id: Path<Uuid>,
    _: Body<NoFields>,
) -> ApiResult<Json<BoardView>> {
    wall.reset(*id, caller.user_id()).await.map(Json)
}

/// Delete a board
///
/// Refusals, in this order: 401; 404; 409 `tooFewBoards`; 403 `notAPlayer`.
#[utoipa::path(tag = "tictactoe", params(("id",)), responses((status = 204)))]
#[delete("/tictactoe/boards/{id}")]
async fn delete_board(wall: Data<Wall>, caller: Identity, id: Path<Uuid>) -> ApiResult<HttpResponse> {
    wall.delete(*id, caller.user_id()).await?;
    Ok(HttpResponse::NoContent().finish())
}
