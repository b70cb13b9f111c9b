//! Links that let someone register on a site with no open sign-up.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, post};
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Accounts, Caller, Refusal, Role, ToManage, set_role};
use crate::db::Tx;
use crate::error::Result;
use crate::feature::Routes;
use crate::host_log::{Deed, HostAction};
use crate::http::Body;
use crate::ids::{UserId, new_id};
use crate::secret::new_secret;
use crate::text::trim;

const FIRST_HOST_WITHIN: TimeDelta = TimeDelta::days(1);

pub fn routes(config: &mut Routes) {
    config.service(check_join_link).service(become_first_host);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct JoinLink {
    pub id: Uuid,
    /// The link is the site's address, `/join#token=` and this.
    pub code: String,
    #[schema(required)]
    pub label: Option<String>,
    pub uses: i32,
    #[schema(required)]
    pub max_uses: Option<i32>,
    #[schema(required)]
    pub expires_at: Option<DateTime<Utc>>,
    pub revoked: bool,
    pub works: bool,
    pub created_at: DateTime<Utc>,
}

/// How a site can get its first host.
pub enum FirstHost {
    Found,
    ByCommand,
    /// Or by a join link with this code.
    ByLink(String),
}

pub struct JoinLinkLimits {
    pub max_uses: Option<i32>,
    pub life: Option<TimeDelta>,
    pub makes_host: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct JoinCode {
    /// What follows `#token=` in the link.
    join_code: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct JoinLinkCheck {
    /// It is the link that a server with no host prints when it starts.
    makes_host: bool,
}

/// See whether a join link works, without using it
///
/// 410 `joinLinkExpired`.
#[utoipa::path(tag = "accounts", request_body = JoinCode, security(()), responses((status = 200, body = JoinLinkCheck)))]
#[post("/auth/join-link")]
async fn check_join_link(
    accounts: Data<Accounts>,
    Body(form): Body<JoinCode>,
) -> Result<Json<JoinLinkCheck>> {
    Ok(Json(accounts.check_join_link(&form.join_code).await?))
}

/// Become the site's first host, by the link that the server printed
///
/// 403 `accountNeeded`; 410 `joinLinkExpired`.
#[utoipa::path(tag = "accounts", request_body = JoinCode, responses((status = 204)))]
#[post("/me/host")]
async fn become_first_host(
    accounts: Data<Accounts>,
    caller: Caller<ToManage>,
    Body(form): Body<JoinCode>,
) -> Result<HttpResponse> {
    caller.check_registered("be a host")?;
    let mut tx = accounts.pool.begin().await?;
    let link = accounts.use_join_link(&mut tx, &form.join_code, caller.user_id()).await?;
    link.filter(|link| link.makes_host).ok_or(Refusal::JoinLinkExpired)?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Anything that could not be a code becomes one that matches none.
fn as_stored(code: &str) -> &str {
    Some(trim(code)).filter(|code| !code.contains(char::is_control)).unwrap_or_default()
}

impl Accounts {
    pub(super) async fn check_join_link(&self, code: &str) -> Result<JoinLinkCheck> {
        let link = sqlx::query_as!(
            JoinLinkCheck,
            "SELECT makes_host FROM join_links l WHERE code = $1 AND still_works(l, $2)",
            as_stored(code),
            self.clock.now(),
        );
        Ok(link.fetch_optional(&self.pool).await?.ok_or(Refusal::JoinLinkExpired)?)
    }

    /// `None` if it does not work.
    pub(super) async fn use_join_link(
        &self,
        tx: &mut Tx,
        code: &str,
        user: UserId,
    ) -> Result<Option<JoinLinkCheck>> {
        let now = self.clock.now();
        let link = sqlx::query_as!(
            JoinLinkCheck,
            "UPDATE join_links l SET uses = uses + 1 WHERE code = $1 AND still_works(l, $2) RETURNING makes_host",
            as_stored(code),
            now,
        );
        let link = link.fetch_optional(&mut **tx).await?;
        if link.as_ref().is_some_and(|link| link.makes_host) {
            set_role(tx, user, Role::Host).await?;
            Deed { host: Some(user), action: HostAction::GrantHost, user: Some(user), detail: None }
                .record(tx, now)
                .await?;
        }
        Ok(link)
    }

    pub async fn add_join_link(
        &self,
        executor: impl PgExecutor<'_>,
        label: Option<&str>,
        limits: JoinLinkLimits,
    ) -> sqlx::Result<JoinLink> {
        let now = self.clock.now();
        let add = sqlx::query_as!(
            JoinLink,
            r#"INSERT INTO join_links (id, code, label, makes_host, max_uses, expires_at, created_at) VALUES ($1, $2, $3, $4, $5::int, $6, $7)
               RETURNING id, code, label, uses, max_uses, expires_at, revoked, true AS "works!", created_at"#,
            new_id::<Uuid>(),
            new_secret(),
            label,
            limits.makes_host,
            limits.max_uses,
            limits.life.map(|life| now + life),
            now,
        );
        add.fetch_one(executor).await
    }

    /// A link in a log would hand a site that has members to whoever reads it. So there is one only on a site
    /// with no accounts, or if `is_read_in_person`.
    pub async fn first_host(&self, is_read_in_person: bool) -> sqlx::Result<FirstHost> {
        let known = sqlx::query!(
            r#"SELECT has_host() AS "has_host!", EXISTS (SELECT FROM users WHERE NOT guest AND NOT computer) AS "has_accounts!",
                   (SELECT max(code) FROM join_links l WHERE makes_host AND still_works(l, $1)) AS code"#,
            self.clock.now() + FIRST_HOST_WITHIN / 2,
        );
        let known = known.fetch_one(&self.pool).await?;
        let limits = JoinLinkLimits { max_uses: Some(1), life: Some(FIRST_HOST_WITHIN), makes_host: true };
        Ok(match known.code {
            _ if known.has_host => FirstHost::Found,
            _ if known.has_accounts && !is_read_in_person => FirstHost::ByCommand,
            Some(code) => FirstHost::ByLink(code),
            None => FirstHost::ByLink(self.add_join_link(&self.pool, None, limits).await?.code),
        })
    }
}
