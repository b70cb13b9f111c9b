use std::time::Duration;

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::evidence::{quoted_messages, quoted_share};
use crate::accounts::{Caller, ToManage, find_other_person};
use crate::clock::Clock;
use crate::db::Pool;
use crate::error::Result;
use crate::games::load_game;
use crate::http::Body;
use crate::ids::{GameId, MessageId, UserId};
use crate::limits::{Limiter, Limits, Rate};
use crate::text::{TextField, trim};

const REASON: TextField = TextField { name: "reason", noun: "A reason", max_chars: 1_000, multiline: true };
const REPORTS: Rate = Rate { of: "reports", burst: 10, refill: Duration::from_secs(600) };

pub struct Reports {
    pool: Pool,
    clock: Clock,
    filed: Limiter<UserId>,
}

impl Reports {
    pub fn new(pool: Pool, limits: &Limits) -> Self {
        Self { pool, clock: limits.clock.clone(), filed: limits.per_key(REPORTS) }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewReport {
    username: String,
    /// 1 to 1,000 characters.
    reason: String,
    /// If the caller plays in it, the user's last 20 messages there go with the report.
    game_id: Option<GameId>,
    /// One of the user's messages to the caller in that game. It goes with the report, however old.
    message_id: Option<MessageId>,
    /// One of the user's shared replays. What they wrote there goes with the report.
    share_code: Option<String>,
}

/// Report a user to the host
///
/// The report keeps a copy of the user's display name, and of what else it names.
#[utoipa::path(tag = "players", request_body = NewReport, responses((status = 204)))]
#[post("/reports")]
pub async fn report(
    reports: Data<Reports>,
    caller: Caller<ToManage>,
    Body(new): Body<NewReport>,
) -> Result<HttpResponse> {
    let (pool, reporter) = (&reports.pool, caller.user_id());
    let reason = REASON.parse(&new.reason)?;
    let reported = find_other_person(pool, reporter, &new.username, "username", "report").await?;
    let plays_in_it = match new.game_id {
        Some(id) => {
            load_game(pool, id).await.map_err(|error| error.in_field("gameId"))?.seat_of(reporter).is_some()
        }
        None => false,
    };
    let messages =
        quoted_messages(pool, reported.id, new.game_id.filter(|_| plays_in_it), new.message_id).await?;
    let shared = match &new.share_code {
        Some(code) => quoted_share(pool, reported.id, code).await?,
        None => Vec::new(),
    };
    reports.filed.spend(&reporter)?;
    sqlx::query!(
        "INSERT INTO reports (reporter_id, reported_id, game_id, reason, created_at, display_name, messages, shared, share_code)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        reporter as _,
        reported.id as _,
        new.game_id as _,
        reason,
        reports.clock.now(),
        reported.display_name,
        &messages,
        &shared,
        new.share_code.map(|code| trim(&code).to_ascii_lowercase()),
    )
    .execute(pool)
    .await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FiledReport {
    username: String,
    reason: String,
    created_at: DateTime<Utc>,
}

pub async fn reports_by(pool: &Pool, reporter: UserId) -> sqlx::Result<Vec<FiledReport>> {
    let reports = sqlx::query_as!(
        FiledReport,
        "SELECT username, reason, reports.created_at FROM reports JOIN users ON users.id = reported_id
         WHERE reporter_id = $1 ORDER BY number",
        reporter as _,
    );
    reports.fetch_all(pool).await
}
