use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Tournaments;
use super::contest::Contest;
use super::record::{Status, Tournament};
use super::view::{PairingView, StandingView, TournamentView};
use crate::accounts::{MaybeCaller, ToRead};
use crate::db::Pool;
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::games::Games;
use crate::http::{Page, PageQuery, given};
use crate::ids::{TournamentId, UserId};

pub fn routes(config: &mut Routes) {
    config.service(list_tournaments).service(get_tournament).service(list_standings).service(list_pairings);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TournamentsQuery {
    /// Any of `scheduled`, `running`, `finished` and `cancelled`, with commas between. By default all.
    status: Option<String>,
    /// The `nextCursor` of the previous page.
    cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    limit: Option<String>,
}

/// Tournaments: the unfinished by their start, and then the others, the latest first
///
/// An unlisted one is shown only to its organiser and its entrants.
#[utoipa::path(tag = "tournaments", params(TournamentsQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<TournamentView>))))]
#[get("/tournaments")]
async fn list_tournaments(
    games: Data<Games>,
    caller: MaybeCaller<ToRead>,
    Query(TournamentsQuery { status, cursor, limit }): Query<TournamentsQuery>,
) -> Result<Json<Page<TournamentView>>> {
    let window = PageQuery { cursor, limit }.window::<u32>()?;
    let named = |name: &str| name.trim().parse::<Status>().map(<&str>::from);
    let statuses =
        given(&status).map(|names| names.split(',').map(named).collect::<Result<Vec<_>, _>>()).transpose();
    let statuses = statuses
        .map_err(|_| Error::invalid("status", "A status is scheduled, running, finished or cancelled."))?;
    let ids = sqlx::query_scalar!(
        "SELECT id FROM tournaments t WHERE ($1::text[] IS NULL OR status = ANY($1))
           AND (plan -> 'unlisted' = 'false' OR organiser_id = $2 OR EXISTS (SELECT FROM entrants WHERE (tournament_id, user_id) = (t.id, $2)))
         ORDER BY ended_at DESC, starts_at, id OFFSET $3 LIMIT $4",
        statuses.as_deref() as _,
        caller.user_id() as _,
        i64::from(window.cursor.unwrap_or(0)),
        window.rows_to_fetch(),
    );
    Ok(Json(window.numbered_page(views(&games, &ids.fetch_all(&games.pool).await?, caller.user_id()).await?)))
}

/// Those that the user has organised or entered.
pub async fn all_of(games: &Games, user: UserId) -> Result<Vec<TournamentView>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: TournamentId" FROM tournaments WHERE organiser_id = $1
           UNION SELECT tournament_id FROM entrants WHERE user_id = $1 ORDER BY 1"#,
        user as _,
    );
    views(games, &ids.fetch_all(&games.pool).await?, Some(user)).await
}

async fn views(games: &Games, ids: &[TournamentId], viewer: Option<UserId>) -> Result<Vec<TournamentView>> {
    let tournaments = Tournament::load_all(&games.pool, ids, viewer).await?;
    Ok(tournaments.into_iter().map(|tournament| tournament.view(games.clock.now())).collect())
}

impl Tournaments {
    pub(super) async fn view(
        &self,
        id: TournamentId,
        viewer: Option<UserId>,
    ) -> Result<Json<TournamentView>> {
        Ok(Json(Tournament::load(&self.games.pool, id, viewer).await?.view(self.games.clock.now())))
    }
}

/// A tournament
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), security((), ("bearer" = [])), responses((status = 200, body = TournamentView)))]
#[get("/tournaments/{id}")]
async fn get_tournament(
    tournaments: Data<Tournaments>,
    caller: MaybeCaller<ToRead>,
    id: Path<TournamentId>,
) -> Result<Json<TournamentView>> {
    tournaments.view(*id, caller.user_id()).await
}

/// A tournament's entrants, best first
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<StandingView>))))]
#[get("/tournaments/{id}/standings")]
async fn list_standings(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    id: Path<TournamentId>,
    query: Query<PageQuery>,
) -> Result<Json<Page<StandingView>>> {
    let (window, (_, contest)) = (query.window::<usize>()?, Contest::read(&pool, *id).await?);
    Ok(Json(
        window
            .page(contest.standings().into_iter().skip(window.cursor.unwrap_or(0)), |standing| standing.rank),
    ))
}

/// A tournament's pairings, in the order in which they were made
///
/// A knockout's are in the order of its bracket: the first two of a stage feed the first of the next.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<PairingView>))))]
#[get("/tournaments/{id}/pairings")]
async fn list_pairings(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    id: Path<TournamentId>,
    query: Query<PageQuery>,
) -> Result<Json<Page<PairingView>>> {
    let (window, (_, contest)) = (query.window::<usize>()?, Contest::read(&pool, *id).await?);
    let Page { items, next_cursor } =
        window.page(window.cursor.unwrap_or(0)..contest.games.len(), |index| index + 1);
    Ok(Json(Page { items: items.into_iter().map(|index| contest.pairing(index)).collect(), next_cursor }))
}
