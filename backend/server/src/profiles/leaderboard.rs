use actix_web::get;
use actix_web::web::{Data, Json, Query};
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{MaybeCaller, ToRead, User};
use crate::db::Pool;
use crate::error::Result;
use crate::http::{Page, PageQuery};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Leader {
    /// The place in this list, from 1.
    rank: u32,
    /// Not ranked yet: the rating is provisional, or rests on too few opponents.
    provisional: bool,
    user: User,
    total_games: i32,
    total_game_wins: i32,
}

/// The ranked players, best first, and then all others who have had a rated game
#[utoipa::path(tag = "players", params(PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Leader>))))]
#[get("/leaderboard")]
pub async fn list_leaders(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Leader>>> {
    let window = query.window::<u32>()?;
    let passed = window.cursor.unwrap_or(0);
    let rows = sqlx::query!(
        r#"SELECT public_part(users) AS "user!: User", total_games, total_game_wins,
               has_proven_opponents AND NOT rating_is_provisional AS "is_ranked!"
           FROM users WHERE rated_opponents > 0 AND banned_at IS NULL AND deleted_at IS NULL AND NOT off_leaderboard
           ORDER BY 4 DESC, elo DESC, id OFFSET $1 LIMIT $2"#,
        i64::from(passed),
        window.rows_to_fetch(),
    );
    let leaders = rows.fetch_all(&**pool).await?.into_iter().zip(1..).map(|(row, place)| Leader {
        rank: passed + place,
        provisional: !row.is_ranked,
        user: row.user,
        total_games: row.total_games,
        total_game_wins: row.total_game_wins,
    });
    Ok(Json(window.page(leaders, |leader| leader.rank)))
}
