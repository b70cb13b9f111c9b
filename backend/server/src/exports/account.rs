use actix_web::web::{Bytes, Data};
use actix_web::{HttpResponse, get};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::game::{GameFile, game_file};
use super::{Exports, FORMAT_VERSION, download};
use crate::accounts::{Identity, Me, User};
use crate::games::{Games, StatusFilter, games_of};
use crate::http::{ApiError, ApiResult};
use crate::moderation::{FiledReport, blocked_users, reports_by};
use crate::profiles::{Profile, RatingPoint, profile, rating_history};
use crate::shares::{Share, Shares};

const GAMES_AT_ONCE: i64 = 20;
const END: &[u8] = b"]}";

/// All that the server holds for one user.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AccountFile<'a> {
    /// 1. Later versions only add fields.
    format_version: u32,
    account: Me,
    profile: Profile,
    ratings: Vec<RatingPoint>,
    blocks: Vec<User>,
    reports: Vec<FiledReport>,
    shares: Vec<Share>,
    /// Newest first.
    games: Vec<GameFile<'a>>,
}

/// Download everything about the caller
#[utoipa::path(tag = "accounts", responses((status = 200, body = AccountFile)))]
#[get("/me/export")]
pub async fn export_account(
    exports: Data<Exports>,
    games: Data<Games>,
    shares: Data<Shares>,
    caller: Identity,
) -> ApiResult<HttpResponse> {
    let (pool, user) = (&games.pool, caller.user_id());
    exports.account_files.spend(&user)?;
    let without_games = AccountFile {
        format_version: FORMAT_VERSION,
        profile: profile(pool, caller.user().clone(), None).await?,
        ratings: rating_history(pool, user, None, i64::MAX).await?,
        blocks: blocked_users(pool, user, None, i64::MAX).await?,
        reports: reports_by(pool, user).await?,
        shares: shares.of_user(user, true, None, i64::MAX).await?,
        account: caller.me,
        games: Vec::new(),
    };
    // There may be any number of games, so they are streamed into that last, empty list.
    let mut head = serde_json::to_vec(&without_games).map_err(ApiError::internal)?;
    head.truncate(head.len() - END.len());
    let pages = stream::try_unfold(None, move |before| next_games(games.clone(), user, before));
    let body =
        stream::iter([Ok(head.into())]).chain(pages).chain(stream::iter([Ok(Bytes::from_static(END))]));
    Ok(download(&without_games.account.user.username).streaming(body))
}

/// The JSON of some more games, and where to go on from.
async fn next_games(
    games: Data<Games>,
    user: Uuid,
    before: Option<Uuid>,
) -> ApiResult<Option<(Bytes, Option<Uuid>)>> {
    let records =
        games_of(&games.pool, user, Some(user), &StatusFilter::any(), before, GAMES_AT_ONCE).await?;
    let mut json = Vec::new();
    for record in &records {
        json.extend((before.is_some() || !json.is_empty()).then_some(b','));
        serde_json::to_writer(&mut json, &game_file(&games, record, Some(user)).await?)
            .map_err(ApiError::internal)?;
    }
    Ok(records.last().map(|last| (json.into(), Some(last.id))))
}
