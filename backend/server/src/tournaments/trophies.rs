use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_tournaments::{Field, Format, Participation, Standing};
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

/// To the podium, and to every place that has a prize. There are none if nobody scored, outside a knockout.
pub async fn award(tx: &mut Tx, tournament: &Tournament, field: &Field) -> sqlx::Result<()> {
    let standings = field.standings();
    let was_contested =
        field.format == Format::Knockout || standings.first().is_some_and(|first| first.points > 0);
    let has_earned_it = |(place, standing): &(i32, &Standing)| match field.entrants[standing.seed] {
        Participation::Entered => was_contested,
        Participation::Withdrawn => was_contested && (standing.points > 0 || *place == 1),
        Participation::Removed => false,
    };
    let placed = (1..).zip(&standings).take(PODIUM.max(tournament.plan.prizes.len())).filter(has_earned_it);
    let (places, seeds): (Vec<_>, Vec<_>) =
        placed.map(|(place, standing)| (place, standing.seed as i32 + 1)).unzip();
    let award = sqlx::query!(
        "UPDATE entrants SET place = won.place FROM unnest($2::int[], $3::int[]) AS won (seed, place)
         WHERE tournament_id = $1 AND entrants.seed = won.seed",
        tournament.id as _,
        &seeds,
        &places,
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
        r#"SELECT tournament_id, plan ->> 'name' AS "name!", place AS "place!", plan -> 'prizes' ->> place - 1 AS prize,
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
