use actix_web::web::Data;
use actix_web::{HttpResponse, get};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use super::game::{GameFile, game_file};
use super::unfinished::Unfinished;
use super::{Exports, FORMAT_VERSION, download};
use crate::accounts::{Identity, Me, User};
use crate::games::{GameRecord, Games, StatusFilter, games_of};
use crate::http::ApiResult;
use crate::moderation::{FiledReport, blocked_users, reports_by};
use crate::profiles::{Profile, RatingPoint, profile, rating_history};
use crate::shares::{Share, Shares};

const GAMES_AT_ONCE: i64 = 20;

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
    let records = every_game_of(pool.clone(), user);
    let files = records.and_then(move |record| game_file(games.clone(), record, Some(user)));
    Ok(download(&without_games.account.user.username).streaming(Unfinished::new(&without_games)?.fill(files)))
}

fn every_game_of(pool: PgPool, user: Uuid) -> impl Stream<Item = ApiResult<GameRecord>> {
    let pages = stream::try_unfold((pool, None), move |(pool, before)| async move {
        let records = games_of(&pool, user, Some(user), &StatusFilter::any(), before, GAMES_AT_ONCE).await?;
        let last = records.last().map(|last| last.id);
        ApiResult::Ok(last.map(|last| (stream::iter(records).map(Ok), (pool, Some(last)))))
    });
    pages.try_flatten()
}
