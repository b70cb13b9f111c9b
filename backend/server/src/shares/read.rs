use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse, get};
use serde::Deserialize;
use sneaky_computer::Analysis;
use sneaky_rules::RoundView;
use utoipa::IntoParams;

use super::{Share, Shares};
use crate::accounts::{MaybeCaller, ToRead};
use crate::client_address::ClientAddress;
use crate::computer::Analyst;
use crate::error::Result;
use crate::http::{Page, PageQuery, given};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SharesQuery {
    /// A username. By default the caller.
    user: Option<String>,
    /// The `nextCursor` of the previous page.
    cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    limit: Option<String>,
}

/// A user's shared replays, newest first
///
/// Private ones are listed only for that user.
#[utoipa::path(tag = "shares", params(SharesQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Share>))))]
#[get("/shares")]
pub async fn list_shares(
    shares: Data<Shares>,
    caller: MaybeCaller<ToRead>,
    Query(query): Query<SharesQuery>,
) -> Result<Json<Page<Share>>> {
    let user = caller.or_named(&shares.pool, given(&query.user), "user").await?;
    let window = PageQuery { cursor: query.cursor, limit: query.limit }.window()?;
    let found =
        shares.of_user(user, caller.user_id() == Some(user), window.cursor, window.rows_to_fetch()).await?;
    Ok(Json(window.page(found, |share| share.id)))
}

/// A shared replay
///
/// 410 `shareRevoked`.
#[utoipa::path(tag = "shares", params(("code",)), security((), ("bearer" = [])), responses((status = 200, body = Share)))]
#[get("/shares/{code}")]
pub async fn get_share(
    shares: Data<Shares>,
    _caller: MaybeCaller<ToRead>,
    code: Path<String>,
) -> Result<Json<Share>> {
    shares.by_code(&code).await.map(Json)
}

/// The shared round before each of its turns
///
/// While it is in play, everyone gets a watcher's view.
#[utoipa::path(tag = "shares", params(("code",), PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<RoundView>))))]
#[get("/shares/{code}/turns")]
pub async fn list_shared_turns(
    shares: Data<Shares>,
    _caller: MaybeCaller<ToRead>,
    code: Path<String>,
    query: Query<PageQuery>,
) -> Result<Json<Page<RoundView>>> {
    let round = shares.round_of(&shares.by_code(&code).await?).await?;
    round.turns(&shares.pool, None, &query).await.map(Json)
}

/// The shared round's analysis
///
/// 409 `roundNotFinished`.
#[utoipa::path(tag = "shares", params(("code",)), security((), ("bearer" = [])), responses((status = 200, body = Analysis)))]
#[get("/shares/{code}/analysis")]
pub async fn get_shared_analysis(
    shares: Data<Shares>,
    analyst: Data<Analyst>,
    request: HttpRequest,
    _caller: MaybeCaller<ToRead>,
    code: Path<String>,
) -> Result<HttpResponse> {
    let round = shares.round_of(&shares.by_code(&code).await?).await?;
    analyst.into_inner().answer(round, ClientAddress::of(&request)).await
}
