//! Accounts that programs play for, and what a program needs in order to play.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{get, post};
use serde::Serialize;
use serde_json::Value;
use sneaky_rules::{ActionRequest, Phase};
use strum::VariantNames;
use utoipa::ToSchema;

use crate::accounts::{Caller, MaybeCaller, Me, ToManage, ToRead, User, lock_users};
use crate::db::Pool;
use crate::error::{Error, Kind, Result};
use crate::feature::Feature;
use crate::games::{self, load_game};
use crate::http::{Body, NoFields, Page, PageQuery};
use crate::ids::GameId;
use crate::live::{Notice, Notices};

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            config.service(become_bot).service(list_bots).service(list_legal_actions);
        },
        urgent_routes: &["/games/{id}/legal-actions"],
        refusals: vec![Refusal::VARIANTS],
        ..Feature::default()
    }
}

/// Make the caller's account a bot, for good
///
/// 403 `accountNeeded`; 409 `hasPlayed`.
#[utoipa::path(tag = "programs", responses((status = 200, body = Me)))]
#[post("/me/bot")]
async fn become_bot(pool: Data<Pool>, caller: Caller<ToManage>, _: Body<NoFields>) -> Result<Json<Me>> {
    caller.check_registered("be a bot")?;
    let (user, mut tx) = (caller.user_id(), pool.begin().await?);
    // A game's start holds the same lock.
    lock_users(&mut tx, &[user]).await?;
    let mark = sqlx::query!(
        "UPDATE users SET bot = true WHERE id = $1 AND (bot OR NOT (in_queue
             OR EXISTS (SELECT FROM games WHERE player1_id = $1 AND (started_at IS NOT NULL OR completed_at IS NULL))
             OR EXISTS (SELECT FROM games WHERE player2_id = $1)
             OR EXISTS (SELECT FROM entrants WHERE user_id = $1)))",
        user as _,
    );
    if mark.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Error::new(Kind::Conflict, Refusal::HasPlayed));
    }
    Notices::about(Notice::USER_CHANGED, [user]).send(&mut *tx).await?;
    tx.commit().await?;
    let mut me = caller.0.me;
    me.user.bot = true;
    Ok(Json(me))
}

/// The bots that have a socket open, by name
#[utoipa::path(tag = "programs", params(PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<User>))))]
#[get("/bots")]
async fn list_bots(
    pool: Data<Pool>,
    caller: MaybeCaller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<User>>> {
    let window = query.window::<u32>()?;
    let bots = sqlx::query_scalar!(
        r#"SELECT public_part(users) AS "user!: User" FROM users
           WHERE id IN (SELECT user_id FROM presence) AND bot AND NOT has_gone(users) AND NOT either_blocks($1, id)
           ORDER BY username_lower OFFSET $2 LIMIT $3"#,
        caller.user_id() as _,
        i64::from(window.cursor.unwrap_or(0)),
        window.rows_to_fetch(),
    );
    Ok(Json(window.numbered_page(bots.fetch_all(&**pool).await?)))
}

#[derive(Serialize, ToSchema)]
struct LegalActions {
    #[schema(value_type = Vec<ActionRequest>)]
    items: Vec<Value>,
}

/// Every action that the caller may play now
///
/// Each is listed once, with no stone or slot named. The list is empty when it is not the caller's turn. 403 `notAPlayer`.
#[utoipa::path(tag = "programs", params(("id" = GameId, Path)), responses((status = 200, body = LegalActions)))]
#[get("/games/{id}/legal-actions")]
async fn list_legal_actions(
    pool: Data<Pool>,
    caller: Caller<ToRead>,
    id: Path<GameId>,
) -> Result<Json<LegalActions>> {
    let record = load_game(&pool, *id).await?;
    let seat = record.seat_of(caller.user_id()).ok_or(games::Refusal::NotAPlayer)?;
    let actions = match record.game.phase {
        Phase::Active { round } if round.to_move() == seat => round.legal_actions(),
        _ => Vec::new(),
    };
    Ok(Json(LegalActions { items: actions.into_iter().map(without_nulls).collect::<Result<_>>()? }))
}

fn without_nulls(action: ActionRequest) -> Result<Value> {
    let mut action = serde_json::to_value(action).map_err(Error::internal)?;
    action.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    Ok(action)
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error(
        "Only an account with no games, invites, searches or tournaments can become a bot. Register a new one."
    )]
    HasPlayed,
}
