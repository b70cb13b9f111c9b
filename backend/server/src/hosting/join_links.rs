use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post};
use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Desk, Refusal};
use crate::accounts::{Accounts, Caller, JoinLink, JoinLinkLimits, ToHost};
use crate::error::{General, Result};
use crate::feature::Routes;
use crate::games::Games;
use crate::host_log::HostAction;
use crate::http::{Body, Page, PageQuery, within};
use crate::text::TextField;

const LABEL: TextField = TextField { name: "label", noun: "A label", max_chars: 60, multiline: false };
const MOST_WORKING: i64 = 200;

pub fn routes(config: &mut Routes) {
    config.service(create_join_link).service(list_join_links).service(revoke_join_link);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewJoinLink {
    /// Only hosts see it.
    #[schema(max_length = 60)]
    label: Option<String>,
    /// By default no limit.
    #[schema(minimum = 1, maximum = 10_000)]
    max_uses: Option<u32>,
    /// How long it works. By default, until it is revoked.
    #[schema(minimum = 1, maximum = 365)]
    days: Option<u32>,
}

/// Make a link with which people can register, even where there is no open sign-up
///
/// 409 `tooManyJoinLinks`.
#[utoipa::path(tag = "host", request_body = NewJoinLink, responses((status = 201, body = JoinLink)))]
#[post("/host/join-links")]
async fn create_join_link(
    games: Data<Games>,
    accounts: Data<Accounts>,
    host: Caller<ToHost>,
    Body(new): Body<NewJoinLink>,
) -> Result<HttpResponse> {
    let label = LABEL.parse_optional(new.label.as_deref())?;
    let limits = JoinLinkLimits {
        max_uses: within("maxUses", new.max_uses, 1..=10_000)?.map(u32::cast_signed),
        life: within("days", new.days, 1..=365)?.map(|days| TimeDelta::days(days.into())),
        makes_host: false,
    };
    let mut desk = Desk::of(&games, &host).await?;
    let working = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM join_links l WHERE still_works(l, $1)"#,
        desk.now
    );
    if working.fetch_one(&mut *desk.tx).await? >= MOST_WORKING {
        return Err(Refusal::TooManyJoinLinks(MOST_WORKING).into());
    }
    let link = accounts.add_join_link(&mut *desk.tx, label.as_deref(), limits).await?;
    desk.record(HostAction::MakeJoinLink, None, label.as_deref()).await?;
    desk.commit().await?;
    Ok(HttpResponse::Created().json(link))
}

/// The join links, the newest first
#[utoipa::path(tag = "host", params(PageQuery), responses((status = 200, body = inline(Page<JoinLink>))))]
#[get("/host/join-links")]
async fn list_join_links(
    games: Data<Games>,
    _host: Caller<ToHost>,
    query: Query<PageQuery>,
) -> Result<Json<Page<JoinLink>>> {
    let window = query.window()?;
    let links = sqlx::query_as!(
        JoinLink,
        r#"SELECT id, code, label, uses, max_uses, expires_at, revoked, still_works(l, $1) AS "works!", created_at
           FROM join_links l WHERE NOT makes_host AND id < $2 ORDER BY id DESC LIMIT $3"#,
        games.clock.now(),
        window.cursor.unwrap_or(Uuid::max()),
        window.rows_to_fetch(),
    );
    Ok(Json(window.page(links.fetch_all(&games.pool).await?, |link| link.id)))
}

/// Revoke a join link
///
/// Those who have joined by it stay.
#[utoipa::path(tag = "host", params(("id" = Uuid, Path)), responses((status = 204)))]
#[delete("/host/join-links/{id}")]
async fn revoke_join_link(games: Data<Games>, host: Caller<ToHost>, id: Path<Uuid>) -> Result<HttpResponse> {
    let mut desk = Desk::of(&games, &host).await?;
    let link = sqlx::query!("SELECT label, revoked FROM join_links WHERE id = $1 FOR UPDATE", *id);
    let missing = || General::NotFound.because("There is no join link with that id.");
    let link = link.fetch_optional(&mut *desk.tx).await?.ok_or_else(missing)?;
    if !link.revoked {
        sqlx::query!("UPDATE join_links SET revoked = true WHERE id = $1", *id)
            .execute(&mut *desk.tx)
            .await?;
        desk.record(HostAction::RevokeJoinLink, None, link.label.as_deref()).await?;
    }
    desk.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
