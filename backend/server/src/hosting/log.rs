use actix_web::get;
use actix_web::web::{Data, Json, Query};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{Caller, ToHost, User};
use crate::db::{Pool, parse};
use crate::error::Result;
use crate::host_log::HostAction;
use crate::http::{Page, PageQuery};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct HostDeed {
    number: i64,
    /// `null` for the command line.
    #[schema(required)]
    host: Option<User>,
    action: HostAction,
    /// Whom it was done to. For a tournament, the entrant or else its organiser.
    #[schema(required)]
    user: Option<User>,
    /// The text that was set or cleared, a link's label, a tournament's name or a report's number.
    #[schema(required)]
    detail: Option<String>,
    done_at: DateTime<Utc>,
}

/// What hosts have done, the newest first
#[utoipa::path(tag = "host", params(PageQuery), responses((status = 200, body = inline(Page<HostDeed>))))]
#[get("/host/log")]
pub async fn list_deeds(
    pool: Data<Pool>,
    _host: Caller<ToHost>,
    query: Query<PageQuery>,
) -> Result<Json<Page<HostDeed>>> {
    let window = query.window()?;
    let rows = sqlx::query!(
        r#"SELECT number, action, detail, done_at, public_part(doer) AS "host: User", public_part(subject) AS "user: User"
           FROM host_log LEFT JOIN users doer ON doer.id = host_id LEFT JOIN users subject ON subject.id = user_id
           WHERE number < $1 ORDER BY number DESC LIMIT $2"#,
        window.cursor.unwrap_or(i64::MAX),
        window.rows_to_fetch(),
    );
    let deeds = rows.fetch_all(&**pool).await?.into_iter().map(|row| {
        Ok(HostDeed {
            number: row.number,
            host: row.host,
            action: parse(&row.action)?,
            user: row.user,
            detail: row.detail,
            done_at: row.done_at,
        })
    });
    Ok(Json(window.page(deeds.collect::<Result<Vec<_>>>()?, |deed| deed.number)))
}
