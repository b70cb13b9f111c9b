use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, post};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Desk;
use crate::accounts::{Caller, ToHost, User};
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::feature::Routes;
use crate::games::Games;
use crate::host_log::HostAction;
use crate::http::{Body, NoFields, Page, PageQuery, given};
use crate::ids::{GameId, UserId};

pub fn routes(config: &mut Routes) {
    config.service(get_reports).service(close_report);
}

/// A report, with copies of what it is about as they were when it was made.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub number: i64,
    /// `null` if they have deleted their account.
    #[schema(required)]
    pub reporter: Option<User>,
    pub reported: User,
    #[schema(required)]
    pub game_id: Option<GameId>,
    pub reason: String,
    #[schema(required)]
    pub display_name: Option<String>,
    /// What the reported user had said in that game.
    pub messages: Vec<String>,
    /// The title, description and notes of their shared replay.
    pub shared: Vec<String>,
    /// Set while that replay is still shared.
    #[schema(required)]
    share_code: Option<String>,
    pub created_at: DateTime<Utc>,
    pub closed: bool,
}

/// The newest first, from before the one with this number. With `closed` unset, both kinds.
pub async fn list_reports(
    pool: &Pool,
    closed: Option<bool>,
    before: i64,
    limit: i64,
) -> sqlx::Result<Vec<Report>> {
    let reports = sqlx::query_as!(
        Report,
        r#"SELECT number, public_part(reporter) AS "reporter: User", public_part(reported) AS "reported!: User", game_id, reason,
               r.display_name, messages, shared, r.created_at, closed_at IS NOT NULL AS "closed!",
               (SELECT code FROM replay_shares WHERE code = share_code AND revoked_at IS NULL) AS share_code
           FROM reports r JOIN users reported ON reported.id = reported_id LEFT JOIN users reporter ON reporter.id = reporter_id
           WHERE coalesce((closed_at IS NOT NULL) = $1, true) AND number < $2 ORDER BY number DESC LIMIT $3"#,
        closed,
        before,
        limit,
    );
    reports.fetch_all(pool).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReportsQuery {
    /// `open`, `closed` or `all`. By default `open`.
    status: Option<String>,
    /// The `nextCursor` of the previous page.
    cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    limit: Option<String>,
}

/// Players' reports with their evidence, the newest first
#[utoipa::path(tag = "host", params(ReportsQuery), responses((status = 200, body = inline(Page<Report>))))]
#[get("/host/reports")]
async fn get_reports(
    pool: Data<Pool>,
    _host: Caller<ToHost>,
    Query(ReportsQuery { status, cursor, limit }): Query<ReportsQuery>,
) -> Result<Json<Page<Report>>> {
    let closed = match given(&status).map(str::to_ascii_lowercase).as_deref() {
        None | Some("open") => Some(false),
        Some("closed") => Some(true),
        Some("all") => None,
        _ => return Err(Error::invalid("status", "status is open, closed or all.")),
    };
    let window = PageQuery { cursor, limit }.window()?;
    let reports =
        list_reports(&pool, closed, window.cursor.unwrap_or(i64::MAX), window.rows_to_fetch()).await?;
    Ok(Json(window.page(reports, |report| report.number)))
}

/// Close a report
#[utoipa::path(tag = "host", params(("number" = i64, Path)), responses((status = 204)))]
#[post("/host/reports/{number}/close")]
async fn close_report(
    games: Data<Games>,
    host: Caller<ToHost>,
    number: Path<i64>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let mut desk = Desk::of(&games, &host).await?;
    desk.close_report(*number).await?;
    desk.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

impl Desk {
    pub async fn close_report(&mut self, number: i64) -> Result<()> {
        let report = sqlx::query!(
            r#"SELECT reported_id AS "about: UserId", closed_at FROM reports WHERE number = $1 FOR UPDATE"#,
            number
        );
        let missing = || General::NotFound.because(format!("There is no report {number}."));
        let report = report.fetch_optional(&mut *self.tx).await?.ok_or_else(missing)?;
        if report.closed_at.is_none() {
            sqlx::query!("UPDATE reports SET closed_at = $2 WHERE number = $1", number, self.now)
                .execute(&mut *self.tx)
                .await?;
            self.record(HostAction::CloseReport, Some(report.about), Some(&number.to_string())).await?;
        }
        Ok(())
    }
}
