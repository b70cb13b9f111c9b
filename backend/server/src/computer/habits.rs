use actix_web::get;
use actix_web::web::{Data, Json, Path};
use sneaky_computer::FinishedRound;
use sneaky_computer::habits::{Sitting, Strategies, Tells};
use sneaky_rules::{Action, PerLine, PerSeat, Settings, Tile};
use sqlx::types;

use crate::accounts::{Caller, MaybeCaller, ToRead, find_user};
use crate::db::{Pool, parse};
use crate::error::Result;
use crate::ids::UserId;

/// How a user tends to open and to end, and how each way has fared
///
/// It covers their latest 100 scored rounds.
#[utoipa::path(tag = "players", params(("username",)), security((), ("bearer" = [])), responses((status = 200, body = Strategies)))]
#[get("/users/{username}/strategies")]
pub async fn get_strategies(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    username: Path<String>,
) -> Result<Json<Strategies>> {
    Ok(Json(Strategies::of(&latest_sittings(&pool, find_user(&pool, &username).await?.id).await?)))
}

/// What the caller's stones give away about their rack
///
/// It covers their latest 100 scored rounds.
#[utoipa::path(tag = "players", responses((status = 200, body = Tells)))]
#[get("/me/tells")]
pub async fn get_tells(pool: Data<Pool>, caller: Caller<ToRead>) -> Result<Json<Tells>> {
    Ok(Json(Tells::of(&latest_sittings(&pool, caller.user_id()).await?)))
}

async fn latest_sittings(pool: &Pool, user: UserId) -> sqlx::Result<Vec<Sitting>> {
    let rows = sqlx::query_file!("src/computer/latest_rounds.sql", user as _).fetch_all(pool).await?;
    rows.into_iter()
        .map(|row| {
            let tiles = PerSeat::new(row.tiles1.0, row.tiles2.0);
            let (settings, color, opener) =
                (row.settings.0, parse(&row.player1_color)?, parse(&row.first_player)?);
            let round = FinishedRound::dealt(settings, color, opener, tiles, &row.actions.0, row.timed_out);
            Ok(Sitting { round, seat: parse(&row.seat)? })
        })
        .collect()
}
