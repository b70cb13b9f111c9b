use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post};
use serde::Deserialize;
use sneaky_rules::tictactoe::{Cell, Mark};
use utoipa::ToSchema;

use super::Wall;
use super::view::{BoardView, WallState};
use crate::accounts::{Caller, MaybeCaller, ToPlay, ToRead};
use crate::error::Result;
use crate::feature::Routes;
use crate::http::{Body, NoFields, Page, PageQuery};
use crate::ids::BoardId;

pub fn routes(config: &mut Routes) {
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
    caller: MaybeCaller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<BoardView>>> {
    let window = query.window::<i64>()?;
    let state = WallState::load(&mut wall.pool.acquire().await?).await?;
    let boards =
        state.views(caller.user_id()).filter(|board| window.cursor.is_none_or(|after| board.place > after));
    Ok(Json(window.page(boards, |board| board.place)))
}

/// Add a board
///
/// It gives no seat. 409 `wallFull`.
#[utoipa::path(tag = "tictactoe", responses((status = 201, body = BoardView)))]
#[post("/tictactoe/boards")]
async fn add_board(wall: Data<Wall>, caller: Caller<ToPlay>, _: Body<NoFields>) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(wall.add(caller.user_id()).await?))
}

/// Mark a cell, which takes the open seat
///
/// Refusals, in this order: 409 `gameOver`; 403 `notAPlayer`; 409 `wrongPlayer`, `notYourTurn`, `cellTaken`.
#[utoipa::path(tag = "tictactoe", params(("id" = BoardId, Path)), request_body = MarkRequest, responses((status = 200, body = BoardView)))]
#[post("/tictactoe/boards/{id}/moves")]
async fn mark_cell(
    wall: Data<Wall>,
    caller: Caller<ToPlay>,
    id: Path<BoardId>,
    Body(body): Body<MarkRequest>,
) -> Result<Json<BoardView>> {
    wall.play(*id, caller.user_id(), body.position, body.mark).await.map(Json)
}

/// Put a new board in this one's place
///
/// 403 `notAPlayer`.
#[utoipa::path(tag = "tictactoe", params(("id" = BoardId, Path)), responses((status = 200, body = BoardView)))]
#[post("/tictactoe/boards/{id}/reset")]
async fn reset_board(
    wall: Data<Wall>,
    caller: Caller<ToPlay>,
    id: Path<BoardId>,
    _: Body<NoFields>,
) -> Result<Json<BoardView>> {
    wall.reset(*id, caller.user_id()).await.map(Json)
}

/// Delete a board
///
/// Refusals, in this order: 401; 404; 409 `tooFewBoards`; 403 `notAPlayer`.
#[utoipa::path(tag = "tictactoe", params(("id" = BoardId, Path)), responses((status = 204)))]
#[delete("/tictactoe/boards/{id}")]
async fn delete_board(wall: Data<Wall>, caller: Caller<ToPlay>, id: Path<BoardId>) -> Result<HttpResponse> {
    wall.delete(*id, caller.user_id()).await?;
    Ok(HttpResponse::NoContent().finish())
}
