use actix_web::web::{Data, Path, Query};
use actix_web::{HttpResponse, delete, get, post};
use chrono::TimeDelta;
use serde::Deserialize;
use sneaky_rules::{ActionRequest, PlayerCommand};
use utoipa::{IntoParams, ToSchema};

use super::history::{StatusFilter, game_ids_of};
use super::{GameRecord, GameView, Games, Request, load, round_routes};
use crate::accounts::{Caller, Identity, MaybeCaller, ToPlay, ToRead};
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::http::{Body, NoFields, Page, PageQuery, given};
use crate::ids::{GameId, UserId};

pub fn routes(config: &mut Routes) {
    config.service(list_games).service(get_game).service(play_move);
    config.service(ready).service(decline).service(resign).service(abort).service(claim);
    config.service(rematch).service(call_off_rematch);
    round_routes::routes(config);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GamesQuery {
    /// A username. By default the caller.
    player: Option<String>,
    /// One status, or several joined by commas.
    status: Option<String>,
    /// The `nextCursor` of the previous page.
    cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    limit: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct MoveRequest {
    action: ActionRequest,
    /// With `turnNumber`, makes a resend safe: a copy is refused as `staleTurn`.
    round_number: Option<u32>,
    turn_number: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct BetweenRoundsRequest {
    /// The round just played. Another is refused as `staleTurn`.
    round_number: Option<u32>,
}

/// A player's games, newest first
#[utoipa::path(tag = "games", params(GamesQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<GameView>))))]
#[get("/games")]
async fn list_games(
    games: Data<Games>,
    caller: MaybeCaller<ToRead>,
    Query(query): Query<GamesQuery>,
) -> Result<HttpResponse> {
    let player = caller.or_named(&games.pool, given(&query.player), "player").await?;
    let statuses = StatusFilter::parse(given(&query.status))?;
    let window = PageQuery { cursor: query.cursor, limit: query.limit }.window()?;
    let viewer = caller.user_id();
    let ids =
        game_ids_of(&games.pool, player, viewer, &statuses, window.cursor, window.rows_to_fetch()).await?;
    let Page { items: ids, next_cursor } = window.page(ids, |&id| id);
    let write = |record: GameRecord| sonic_rs::to_lazyvalue(&record.view(viewer, games.uptime.present()));
    let written = load::games_as(&games.pool, &ids, write).await?;
    let items = written.into_iter().collect::<Result<_, _>>().map_err(Error::internal)?;
    Page { items, next_cursor }.long_answer()
}

/// A game, as the caller may see it
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), security((), ("bearer" = [])), responses((status = 200, body = GameView)))]
#[get("/games/{id}")]
async fn get_game(games: Data<Games>, caller: MaybeCaller<ToRead>, id: Path<GameId>) -> Result<HttpResponse> {
    Ok(games.answer(&load::game(&games.pool, *id).await?, caller.user_id()))
}

/// Play a turn
///
/// Refusals, in this order: 403 `notAPlayer`; 409 `staleTurn`, `roundNotActive`, `notYourTurn`; 422 with the broken rule.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), request_body = MoveRequest, responses((status = 200, body = GameView)))]
#[post("/games/{id}/moves")]
async fn play_move(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    Body(body): Body<MoveRequest>,
) -> Result<HttpResponse> {
    let command = PlayerCommand::Move {
        action: body.action,
        round: body.round_number,
        turn: body.turn_number,
        round_trip: TimeDelta::zero(),
    };
    act(games, &caller, *id, command).await
}

/// Agree to the next round
///
/// A repeat changes nothing, even after the next deal.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), request_body = Option<BetweenRoundsRequest>, responses((status = 200, body = GameView)))]
#[post("/games/{id}/ready")]
async fn ready(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    Body(body): Body<BetweenRoundsRequest>,
) -> Result<HttpResponse> {
    act(games, &caller, *id, PlayerCommand::Ready { round: body.round_number }).await
}

/// Decline the next round
///
/// An open-ended game goes to whoever won more rounds. In any other, the decliner loses.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), request_body = Option<BetweenRoundsRequest>, responses((status = 200, body = GameView)))]
#[post("/games/{id}/decline")]
async fn decline(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    Body(body): Body<BetweenRoundsRequest>,
) -> Result<HttpResponse> {
    act(games, &caller, *id, PlayerCommand::Decline { round: body.round_number }).await
}

/// Resign the game
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), responses((status = 200, body = GameView)))]
#[post("/games/{id}/resign")]
async fn resign(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    act(games, &caller, *id, PlayerCommand::Resign).await
}

/// Call the game off, with no winner
///
/// Only before the caller's first move, and before any reveal: otherwise 409 `cannotAbort`.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), responses((status = 200, body = GameView)))]
#[post("/games/{id}/abort")]
async fn abort(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    act(games, &caller, *id, PlayerCommand::Abort).await
}

/// End a game that the opponent has left, or never came to
///
/// It is allowed from the game's `claimAt`, and does what `claimOutcome` says. Before that, 409 `cannotClaim`.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), responses((status = 200, body = GameView)))]
#[post("/games/{id}/claim")]
async fn claim(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let record = games.submit(*id, Request::Claim(caller.user_id())).await?;
    Ok(games.answer(&record, Some(caller.user_id())))
}

/// Ask for a rematch
///
/// Once both have asked, a game with the colours exchanged starts, and `rematchGameId` names it.
/// 409 `opponentGone` after a block, a ban or a deleted account; `opponentBusy`, `playerBusy`, `tooManyOffers`;
/// `tooManyGames` against the computer.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), responses((status = 200, body = GameView)))]
#[post("/games/{id}/rematch")]
async fn rematch(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    act(games, &caller, *id, PlayerCommand::Rematch).await
}

/// Withdraw one's offer of a rematch, or decline the opponent's
///
/// With no offer it changes nothing. 409 `rematchStarted`.
#[utoipa::path(tag = "games", params(("id" = GameId, Path)), responses((status = 200, body = GameView)))]
#[delete("/games/{id}/rematch")]
async fn call_off_rematch(
    games: Data<Games>,
    caller: Caller<ToPlay>,
    id: Path<GameId>,
) -> Result<HttpResponse> {
    act(games, &caller, *id, PlayerCommand::CallOffRematch).await
}

async fn act(
    games: Data<Games>,
    caller: &Identity,
    id: GameId,
    command: PlayerCommand,
) -> Result<HttpResponse> {
    let record = games.submit(id, Request::Player(caller.user_id(), command)).await?;
    Ok(games.answer(&record, Some(caller.user_id())))
}

impl Games {
    pub fn created(&self, record: &GameRecord, creator: UserId) -> HttpResponse {
        HttpResponse::Created().json(record.view(Some(creator), self.uptime.present()))
    }

    pub fn answer(&self, record: &GameRecord, viewer: Option<UserId>) -> HttpResponse {
        HttpResponse::Ok().json(record.view(viewer, self.uptime.present()))
    }
}
