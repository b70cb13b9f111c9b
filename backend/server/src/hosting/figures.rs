//! How the site is doing.

use std::sync::Arc;
use std::time::Duration;

use actix_web::get;
use actix_web::web::{Data, Json};
use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{Caller, ToHost};
use crate::error::Result;
use crate::games::Games;
use crate::ids::first_id_within;

pub const FORGET_EVERY: Duration = Duration::from_secs(3600);
const DAYS_SHOWN: i32 = 30;
/// A game is made with its invite, up to a week before it starts.
const GAMES_READ_FOR: Duration = Duration::from_secs((DAYS_SHOWN as u64 + 8) * 24 * 3600);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SiteFigures {
    accounts: i64,
    /// Accounts and guests with a socket open.
    players_online: i64,
    games_in_play: i64,
    open_reports: i64,
    /// When `sneaky-town backup` last finished.
    #[schema(required)]
    backed_up_at: Option<DateTime<Utc>>,
    /// Those that have been given up.
    failed_jobs: Vec<FailedJobs>,
    /// The last 30 in UTC, the oldest first.
    days: Vec<DayFigures>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FailedJobs {
    kind: String,
    count: i64,
    #[schema(required)]
    last_error: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DayFigures {
    day: NaiveDate,
    /// Accounts and guests who started a game.
    players: i64,
    /// Started.
    games: i64,
    /// Of those whom the queue paired.
    #[schema(required)]
    median_wait_seconds: Option<f64>,
    failed_jobs: i64,
}

/// How the site is doing
#[utoipa::path(tag = "host", responses((status = 200, body = SiteFigures)))]
#[get("/host/figures")]
pub async fn get_figures(games: Data<Games>, _host: Caller<ToHost>) -> Result<Json<SiteFigures>> {
    let (pool, today) = (&games.pool, games.clock.now().date_naive());
    let now = sqlx::query!(
        r#"SELECT backed_up_at, (SELECT count(*) FROM users WHERE NOT guest AND NOT computer AND deleted_at IS NULL) AS "accounts!",
               (SELECT count(DISTINCT user_id) FROM presence) AS "online!",
               (SELECT count(*) FROM games WHERE completed_at IS NULL AND started_at IS NOT NULL) AS "in_play!",
               (SELECT count(*) FROM reports WHERE closed_at IS NULL) AS "open_reports!"
           FROM site"#
    );
    let now = now.fetch_one(pool).await?;
    let failed_jobs = sqlx::query_as!(
        FailedJobs,
        r#"SELECT kind, count(*) AS "count!", (array_agg(last_error ORDER BY failed_at DESC))[1] AS last_error
           FROM jobs WHERE failed_at IS NOT NULL GROUP BY kind ORDER BY kind"#
    );
    let days = sqlx::query_file_as!(
        DayFigures,
        "src/hosting/days.sql",
        today,
        DAYS_SHOWN,
        first_id_within(GAMES_READ_FOR)
    );
    Ok(Json(SiteFigures {
        accounts: now.accounts,
        players_online: now.online,
        games_in_play: now.in_play,
        open_reports: now.open_reports,
        backed_up_at: now.backed_up_at,
        failed_jobs: failed_jobs.fetch_all(pool).await?,
        days: days.fetch_all(pool).await?,
    }))
}

pub async fn forget_old_waits(games: Arc<Games>) -> Result<()> {
    let forget = sqlx::query!(
        "DELETE FROM queue_waits WHERE matched_at < $1",
        games.clock.now() - TimeDelta::days(DAYS_SHOWN.into())
    );
    Ok(forget.execute(&games.pool).await.map(drop)?)
}
