use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_tournaments::{Field, Format, Participation};
use utoipa::ToSchema;

use super::record::Tournament;
use crate::accounts::{MaybeCaller, ToRead, find_user};
use crate::db::{Pool, Tx};
use crate::error::Result;
use crate::http::{Page, PageQuery};
use crate::ids::{TournamentId, UserId};

const PODIUM: usize = 3;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Trophy {
    tournament_id: TournamentId,
    name: String,
    /// From 1.
    place: i32,
    #[schema(required)]
    prize: Option<String>,
    entrant_count: i64,
    won_at: DateTime<Utc>,
}

/// To the podium and to every place that has a prize, for those who came to a game. A knockout always has a
/// winner. Any other has no trophies if nobody scored.
pub async fn award(tx: &mut Tx, tournament: &Tournament, field: &Field) -> sqlx::Result<()> {
    let (mut standings, is_knockout) = (field.standings(), field.format == Format::Knockout);
    standings.retain(|standing| field.entrants[standing.seed] != Participation::Removed);
    standings.truncate(PODIUM.max(tournament.plan.prizes.len()));
    if !is_knockout && standings.first().is_none_or(|first| first.points == 0) {
        return Ok(());
    }
    let award = sqlx::query!(
        "UPDATE entrants e SET place = won.place FROM unnest($2::int[]) WITH ORDINALITY AS won (seed, place)
         WHERE tournament_id = $1 AND e.seed = won.seed AND (won.place = 1 OR EXISTS (
             SELECT FROM pairings p JOIN games g ON g.id = game_id, LATERAL (VALUES ('player1', seed1), ('player2', seed2)) AS side (seat, seed)
             WHERE p.tournament_id = $1 AND side.seed = e.seed AND (end_reason IS DISTINCT FROM 'noShow' OR p.winner = seat)))",
        tournament.id as _,
        &standings.iter().map(|standing| standing.seed as i32 + 1).collect::<Vec<_>>(),
    );
    award.execute(&mut **tx).await.map(drop)
}

/// A user's trophies, the latest first
///
/// Only they see those of unlisted tournaments.
#[utoipa::path(tag = "tournaments", params(("username",), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Trophy>))))]
#[get("/users/{username}/trophies")]
pub async fn list_trophies(
    pool: Data<Pool>,
    caller: MaybeCaller<ToRead>,
    username: Path<String>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Trophy>>> {
    let (window, user) = (query.window::<u32>()?, find_user(&pool, &username).await?);
    let trophies =
        of(&pool, user.id, caller.user_id(), window.cursor.unwrap_or(0), window.rows_to_fetch()).await?;
    Ok(Json(window.numbered_page(trophies)))
}

pub async fn of(
    pool: &Pool,
    user: UserId,
    viewer: Option<UserId>,
    skipped: u32,
    limit: i64,
) -> sqlx::Result<Vec<Trophy>> {
    let trophies = sqlx::query_as!(
        Trophy,
        r#"SELECT tournament_id, shown_plan(t) ->> 'name' AS "name!", place AS "place!", shown_plan(t) -> 'prizes' ->> place - 1 AS prize,
               (SELECT count(seed) FROM entrants WHERE tournament_id = t.id) AS "entrant_count!", ended_at AS "won_at!"
           FROM entrants JOIN tournaments t ON t.id = tournament_id
           WHERE user_id = $1 AND place IS NOT NULL AND (plan -> 'unlisted' = 'false' OR user_id = $2)
           ORDER BY ended_at DESC, t.id OFFSET $3 LIMIT $4"#,
        user as _,
        viewer as _,
        i64::from(skipped),
        limit,
    );
    trophies.fetch_all(pool).await
}
