use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json as Stored;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{PREFIX, personal_id};
use crate::accounts::{Accounts, Caller, Refusal, ToManage, lock_users};
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::feature::Routes;
use crate::http::{Body, Page};
use crate::ids::UserId;
use crate::live::Viewer;
use crate::secret::new_secret;
use crate::text::TextField;

const NAME: TextField = TextField { name: "name", noun: "A token's name", max_chars: 60, multiline: false };
const MOST_TOKENS: usize = 20;

pub fn routes(config: &mut Routes) {
    config.service(create_token).service(list_tokens).service(revoke_token);
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
enum TokenScope {
    /// See what the user can see.
    Read,
    /// That, and start games and tournaments, play in them and chat.
    Play,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewToken {
    #[schema(min_length = 1, max_length = 60)]
    name: String,
    #[schema(min_items = 1)]
    scopes: Vec<TokenScope>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PersonalToken {
    id: Uuid,
    name: String,
    #[schema(value_type = Vec<TokenScope>)]
    scopes: Stored<Vec<TokenScope>>,
    created_at: DateTime<Utc>,
    /// To within a minute. Frames on an open socket do not count.
    #[schema(required)]
    last_used_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
struct MadeToken {
    #[serde(flatten)]
    listed: PersonalToken,
    /// Send it as `Authorization: Bearer TOKEN`. It is not shown again.
    token: String,
}

/// Make a personal token
///
/// It lasts until it is revoked, or the password changes. 403 `accountNeeded`; 409 `tooManyTokens`.
#[utoipa::path(tag = "programs", request_body = NewToken, responses((status = 201, body = MadeToken)))]
#[post("/me/tokens")]
async fn create_token(
    accounts: Data<Accounts>,
    caller: Caller<ToManage>,
    Body(new): Body<NewToken>,
) -> Result<HttpResponse> {
    caller.check_registered("make a token")?;
    let (name, mut scopes, created_at) = (NAME.parse(&new.name)?, new.scopes, accounts.clock.now());
    scopes.sort_unstable();
    scopes.dedup();
    if scopes.is_empty() {
        return Err(Error::invalid("scopes", "Give at least one scope: read or play."));
    }
    let token = format!("{PREFIX}{}", new_secret());
    let id = personal_id(&token).ok_or_else(|| Error::internal("a new token has no id"))?;
    let mut tx = accounts.pool.begin().await?;
    lock_users(&mut tx, &[caller.user_id()]).await?;
    if tokens_of(&mut *tx, caller.user_id()).await?.len() >= MOST_TOKENS {
        return Err(Refusal::TooManyTokens(MOST_TOKENS).into());
    }
    // Only from a session that still stands, so that no token outlives a new password.
    let insert = sqlx::query!(
        "WITH session AS (INSERT INTO sessions (id, user_id, expires_at) SELECT $1, user_id, 'infinity' FROM sessions WHERE id = $2 RETURNING id)
         INSERT INTO personal_tokens (id, name, scopes, created_at) SELECT id, $3, $4, $5 FROM session",
        id as _,
        caller.viewer.session_id as _,
        name,
        &scopes.iter().map(<&str>::from).collect::<Vec<_>>() as _,
        created_at,
    );
    if insert.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Error::not_signed_in());
    }
    tx.commit().await?;
    let listed =
        PersonalToken { id: id.into(), name, scopes: Stored(scopes), created_at, last_used_at: None };
    Ok(HttpResponse::Created().json(MadeToken { listed, token }))
}

/// The caller's personal tokens, newest first
#[utoipa::path(tag = "programs", responses((status = 200, body = inline(Page<PersonalToken>))))]
#[get("/me/tokens")]
async fn list_tokens(pool: Data<Pool>, caller: Caller<ToManage>) -> Result<Json<Page<PersonalToken>>> {
    Ok(Json(Page { items: tokens_of(&**pool, caller.user_id()).await?, next_cursor: None }))
}

/// Revoke a personal token, and close its sockets
#[utoipa::path(tag = "programs", params(("id" = Uuid, Path)), responses((status = 204)))]
#[delete("/me/tokens/{id}")]
async fn revoke_token(
    accounts: Data<Accounts>,
    caller: Caller<ToManage>,
    id: Path<Uuid>,
) -> Result<HttpResponse> {
    if tokens_of(&accounts.pool, caller.user_id()).await?.iter().all(|token| token.id != *id) {
        return Err(General::NotFound.because("You have no token with that id."));
    }
    accounts.sign_out(Viewer { user_id: caller.user_id(), session_id: (*id).into() }).await?;
    Ok(HttpResponse::NoContent().finish())
}

pub async fn tokens_of(
    executor: impl sqlx::PgExecutor<'_>,
    user: UserId,
) -> sqlx::Result<Vec<PersonalToken>> {
    let tokens = sqlx::query_as!(
        PersonalToken,
        r#"SELECT t.id, name, to_json(scopes) AS "scopes!: Stored<Vec<TokenScope>>", created_at, last_used_at
           FROM personal_tokens t JOIN sessions USING (id) WHERE user_id = $1 ORDER BY created_at DESC, id"#,
        user as _,
    );
    tokens.fetch_all(executor).await
}
