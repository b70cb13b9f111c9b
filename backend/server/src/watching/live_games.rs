use actix_web::web::{Data, Query};
use actix_web::{HttpResponse, get};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::feed::counts;
use crate::accounts::{MaybeCaller, ToRead};
use crate::error::Result;
use crate::feature::Routes;
use crate::games::{ACTIVITY_STEP, GameView, Games, load_games};
use crate::http::{Page, PageQuery};

pub fn routes(config: &mut Routes) {
    config.service(list_live_games);
}

#[derive(Serialize, ToSchema)]
struct LiveGame<'a> {
    /// As a watcher sees it, whoever asks.
    game: GameView<'a>,
    watchers: i64,
}

/// Listed games in play, newest first
///
/// A game drops out 10 to 20 minutes after its last move.
#[utoipa::path(tag = "games", params(PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<LiveGame>))))]
#[get("/live-games")]
async fn list_live_games(
    games: Data<Games>,
    _caller: MaybeCaller<ToRead>,
    query: Query<PageQuery>,
) -> Result<HttpResponse> {
    let (window, now) = (query.window()?, games.clock.now());
    let ids = sqlx::query_scalar!(
        "SELECT id FROM (
             SELECT id FROM games WHERE started_at IS NOT NULL AND completed_at IS NULL AND NOT unlisted AND active_at > $1
             OFFSET 0 -- Keeps the cursor from drawing the plan to the primary key.
         ) AS live
         WHERE id < $2 ORDER BY id DESC LIMIT $3",
        now - ACTIVITY_STEP * 2,
        window.cursor.unwrap_or(Uuid::max()),
        window.rows_to_fetch(),
    );
    let ids = ids.fetch_all(&games.pool).await?;
    let (records, watchers) = (load_games(&games.pool, &ids).await?, counts(&games.pool, &ids).await?);
    let live = records.iter().map(|record| LiveGame {
        game: record.view(None, games.uptime.present()),
        watchers: watchers.get(&record.id).copied().unwrap_or_default(),
    });
    Ok(HttpResponse::Ok().json(window.page(live, |live| live.game.id.0)))
}
