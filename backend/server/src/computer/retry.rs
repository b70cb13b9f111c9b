use std::sync::Arc;

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, post};
use serde::Deserialize;
use sneaky_computer::Level;
use sneaky_computer::network::LAST_TURN;
use sneaky_rules::{Settings, WinCondition};
use utoipa::ToSchema;

use super::Computer;
use super::analysis::finished;
use crate::accounts::{Caller, ToPlay};
use crate::error::{Error, Result};
use crate::games::{GameView, NewGame, Origin, RetryOf, StoredRound, Terms};
use crate::http::Body;
use crate::ids::GameId;

/// Hard must end the round by `LAST_TURN`, so from a later turn it would get no real move.
const LATEST_TURN: u32 = LAST_TURN - 3;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Retry {
    /// The turn to play again.
    #[schema(minimum = 1, maximum = 47)]
    turn_number: u32,
    /// By default hard.
    level: Option<Level>,
}

/// Try a finished round again from one of its turns
///
/// It starts an unlisted, untimed game of one round against the computer, which counts in no totals. The
/// caller is player 1, with the side and the rack of whoever was to move. The opposing tiles that had not been
/// turned are dealt afresh. Whoever opened the round is blue. 409 `roundNotFinished`, `tooManyGames`.
#[utoipa::path(tag = "rounds", params(("id" = GameId, Path), ("n",)), request_body = Retry, responses((status = 201, body = GameView)))]
#[post("/games/{id}/rounds/{n}/retry")]
pub async fn retry_round(
    computer: Data<Computer>,
    caller: Caller<ToPlay>,
    path: Path<(GameId, i32)>,
    Body(Retry { turn_number, level }): Body<Retry>,
) -> Result<HttpResponse> {
    let games = &computer.games;
    let stored = StoredRound::load(&games.pool, path.0, path.1).await?;
    let round = finished(&stored, &games.pool).await?;
    let latest = (stored.round.turn - u32::from(round.was_ended())).min(LATEST_TURN);
    if !(1..=latest).contains(&turn_number) {
        return Err(Error::invalid("turnNumber", format!("turnNumber must be from 1 to {latest}.")));
    }
    let scene = round.restage(turn_number as usize - 1, &mut rand::rng());
    let scene = scene.ok_or_else(|| Error::internal("no rack fits a round's turned tiles"))?;
    let Settings { variant, extra_points, .. } = stored.settings;
    let retry_of = Some(RetryOf { game_id: stored.game_id, round_number: stored.round.number, turn_number });
    let new = NewGame {
        player1: Arc::new(caller.user().clone()),
        player1_color: scene.player1_color,
        settings: Settings {
            win_condition: WinCondition::ONE_ROUND,
            variant,
            extra_points,
            ..Settings::default()
        },
        terms: Terms { unlisted: true, retry_of, ..Terms::default() },
        origin: Origin::Computer,
    };
    let opponent = computer.user(level.unwrap_or(Level::Hard)).await?;
    Ok(games.created(&*computer.start_game(new, opponent, Some(scene)).await?, caller.user_id()))
}
