use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use serde::Deserialize;
use sneaky_rules::{Move, RoundView, Seat};
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::Games;
use super::load::{self, StoredRound};
use crate::accounts::MaybeIdentity;
use crate::http::{ApiError, ApiResult, Page, PageQuery, given};

pub fn routes(config: &mut ServiceConfig) {
    config.service(get_round).service(list_moves).service(list_turns);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RoundQuery {
    /// Gives the round as it stood before this turn.
    #[param(value_type = Option<u32>, minimum = 1)]
    turn: Option<String>,
}

/// A round, now or before a turn
///
/// A completed round shows both racks at every turn.
#[utoipa::path(tag = "rounds", params(("id",), ("n",), RoundQuery), security((), ("bearer" = [])), responses((status = 200, body = RoundView)))]
#[get("/games/{id}/rounds/{n}")]
async fn get_round(
    games: Data<Games>,
    caller: MaybeIdentity,
    path: Path<(Uuid, i32)>,
    query: Query<RoundQuery>,
) -> ApiResult<Json<RoundView>> {
    let stored = load::round(&games.pool, path.0, path.1).await?;
    let viewer = seat_in(&stored, &caller);
    let Some(turn) = given(&query.turn) else { return Ok(Json(stored.round.view(viewer))) };

    let out_of_range =
        || ApiError::invalid("turn", format!("turn must be a whole number from 1 to {}.", stored.round.turn));
    let turn: u16 = turn.parse().map_err(|_| out_of_range())?;
    let moves = load::moves(&games.pool, stored.id, 0, turn.into()).await?;
    let mut replay = stored.round.replay(stored.time_control, &moves, viewer);
    replay.find(|view| view.turn_number == u32::from(turn)).map(Json).ok_or_else(out_of_range)
}

/// A round's moves, oldest first
#[utoipa::path(tag = "rounds", params(("id",), ("n",), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Move>))))]
#[get("/games/{id}/rounds/{n}/moves")]
async fn list_moves(
    games: Data<Games>,
    _caller: MaybeIdentity,
    path: Path<(Uuid, i32)>,
    query: Query<PageQuery>,
) -> ApiResult<Json<Page<Move>>> {
    let window = query.window::<u32>()?;
    let stored = load::round(&games.pool, path.0, path.1).await?;
    let after = window.cursor.map_or(0, |turn| turn.try_into().unwrap_or(i32::MAX));
    let moves = load::moves(&games.pool, stored.id, after, window.rows_to_fetch()).await?;
    Ok(Json(window.page(moves, |played| played.turn_number)))
}

/// A round before each of its turns
///
/// The last item is the round as it stands. Each is what `?turn=` gives.
#[utoipa::path(tag = "rounds", params(("id",), ("n",), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<RoundView>))))]
#[get("/games/{id}/rounds/{n}/turns")]
async fn list_turns(
    games: Data<Games>,
    caller: MaybeIdentity,
    path: Path<(Uuid, i32)>,
    query: Query<PageQuery>,
) -> ApiResult<Json<Page<RoundView>>> {
    let window = query.window::<u32>()?;
    let stored = load::round(&games.pool, path.0, path.1).await?;
    let after = window.cursor.unwrap_or(0);
    let moves = load::moves(&games.pool, stored.id, 0, i64::from(after) + window.rows_to_fetch()).await?;
    let replay = stored.round.replay(stored.time_control, &moves, seat_in(&stored, &caller));
    Ok(Json(window.page(replay.filter(|view| view.turn_number > after), |view| view.turn_number)))
}

fn seat_in(stored: &StoredRound, caller: &MaybeIdentity) -> Option<Seat> {
    let user = caller.user_id()?;
    Seat::BOTH.into_iter().find(|&seat| stored.players[seat] == Some(user))
}
