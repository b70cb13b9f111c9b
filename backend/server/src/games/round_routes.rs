use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get};
use serde::Deserialize;
use sneaky_rules::{Move, RoundView};
use utoipa::IntoParams;

use super::{Games, StoredRound};
use crate::accounts::{MaybeCaller, ToRead};
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::http::{Page, PageQuery, given};
use crate::ids::GameId;

pub fn routes(config: &mut Routes) {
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
#[utoipa::path(tag = "rounds", params(("id" = GameId, Path), ("n",), RoundQuery), security((), ("bearer" = [])), responses((status = 200, body = RoundView)))]
#[get("/games/{id}/rounds/{n}")]
async fn get_round(
    games: Data<Games>,
    caller: MaybeCaller<ToRead>,
    path: Path<(GameId, i32)>,
    query: Query<RoundQuery>,
) -> Result<Json<RoundView>> {
    let stored = StoredRound::load(&games.pool, path.0, path.1).await?;
    let viewer = stored.seat_of(caller.user_id());
    let Some(turn) = given(&query.turn) else { return Ok(Json(stored.round.view(viewer))) };

    let out_of_range =
        || Error::invalid("turn", format!("turn must be a whole number from 1 to {}.", stored.round.turn));
    let turn: u16 = turn.parse().map_err(|_| out_of_range())?;
    let moves = stored.moves(&games.pool, 0, turn.into()).await?;
    let mut replay = stored.round.replay(stored.settings, &moves, viewer);
    replay.find(|view| view.turn_number == u32::from(turn)).map(Json).ok_or_else(out_of_range)
}

/// A round's moves, oldest first
#[utoipa::path(tag = "rounds", params(("id" = GameId, Path), ("n",), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Move>))))]
#[get("/games/{id}/rounds/{n}/moves")]
async fn list_moves(
    games: Data<Games>,
    _caller: MaybeCaller<ToRead>,
    path: Path<(GameId, i32)>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Move>>> {
    let window = query.window::<u32>()?;
    let stored = StoredRound::load(&games.pool, path.0, path.1).await?;
    let after = window.cursor.map_or(0, |turn| turn.try_into().unwrap_or(i32::MAX));
    let moves = stored.moves(&games.pool, after, window.rows_to_fetch()).await?;
    Ok(Json(window.page(moves, |played| played.turn_number)))
}

/// A round before each of its turns
///
/// The last item is the round as it stands. Each is what `?turn=` gives.
#[utoipa::path(tag = "rounds", params(("id" = GameId, Path), ("n",), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<RoundView>))))]
#[get("/games/{id}/rounds/{n}/turns")]
async fn list_turns(
    games: Data<Games>,
    caller: MaybeCaller<ToRead>,
    path: Path<(GameId, i32)>,
    query: Query<PageQuery>,
) -> Result<HttpResponse> {
    let stored = StoredRound::load(&games.pool, path.0, path.1).await?;
    stored.turns(&games.pool, stored.seat_of(caller.user_id()), &query).await?.long_answer()
}
