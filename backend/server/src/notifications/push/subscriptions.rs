use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, put};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use web_push_native::p256::PublicKey;

use super::Push;
use crate::accounts::{Caller, ToManage, lock_users};
use crate::db::Pool;
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::http::Body;
use crate::ids::UserId;

const MAX_ENDPOINT_BYTES: usize = 2000;
/// One more takes the place of the oldest.
const MAX_DEVICES: i64 = 10;

pub fn routes(config: &mut Routes) {
    config.service(get_push_subscription).service(subscribe_to_push).service(unsubscribe_from_push);
}

/// What a browser's `PushSubscription.toJSON()` gives.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PushSubscription {
    endpoint: String,
    keys: PushKeys,
    /// Ignored, since the push service says when a subscription has ended.
    #[serde(rename = "expirationTime")]
    _expiration_time: Option<f64>,
}

/// In base64url.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PushKeys {
    p256dh: String,
    auth: String,
}

#[derive(Serialize, ToSchema)]
struct PushStatus {
    #[schema(required)]
    endpoint: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PushDevice {
    endpoint: String,
    created_at: DateTime<Utc>,
}

/// Where this session's pushes go, if anywhere
#[utoipa::path(tag = "notifications", responses((status = 200, body = PushStatus)))]
#[get("/push/subscription")]
async fn get_push_subscription(pool: Data<Pool>, caller: Caller<ToManage>) -> Result<Json<PushStatus>> {
    let endpoint = sqlx::query_scalar!(
        "SELECT endpoint FROM push_subscriptions WHERE session_id = $1",
        caller.viewer.session_id as _
    );
    Ok(Json(PushStatus { endpoint: endpoint.fetch_optional(&**pool).await? }))
}

/// Have notifications pushed to this browser, until this session ends
///
/// A user can have 10 devices. One more takes the place of the oldest.
#[utoipa::path(tag = "notifications", request_body = PushSubscription, responses((status = 204)))]
#[put("/push/subscription")]
async fn subscribe_to_push(
    push: Data<Push>,
    caller: Caller<ToManage>,
    Body(new): Body<PushSubscription>,
) -> Result<HttpResponse> {
    let endpoint =
        push.services.allowed(&new.endpoint).filter(|url| url.as_str().len() <= MAX_ENDPOINT_BYTES);
    let detail = format!(
        "An endpoint is an https address of at most {MAX_ENDPOINT_BYTES} bytes at a browser's push service. The host can allow another service with --push-host."
    );
    let endpoint = endpoint.ok_or_else(|| Error::invalid("endpoint", detail))?;
    let p256dh = decode(&new.keys.p256dh).filter(|key| PublicKey::from_sec1_bytes(key).is_ok());
    let p256dh = p256dh
        .ok_or_else(|| Error::invalid("keys.p256dh", "That is not a P-256 public key in base64url."))?;
    let auth = decode(&new.keys.auth).filter(|secret| secret.len() == 16);
    let auth = auth.ok_or_else(|| Error::invalid("keys.auth", "That is not 16 bytes in base64url."))?;

    let (session, mut tx) = (caller.viewer.session_id, push.pool.begin().await?);
    lock_users(&mut tx, &[caller.user_id()]).await?;
    sqlx::query!(
        "DELETE FROM push_subscriptions WHERE session_id = $2 OR session_id = ANY(ARRAY(
             SELECT id FROM push_subscriptions JOIN sessions ON id = session_id
             WHERE user_id = $1 AND id <> $2 ORDER BY created_at DESC OFFSET $3))",
        caller.user_id() as _,
        session as _,
        MAX_DEVICES - 1,
    )
    .execute(&mut *tx)
    .await?;
    // Whoever had this browser before gets nothing more on it.
    sqlx::query!(
        "INSERT INTO push_subscriptions (session_id, endpoint, p256dh, auth, created_at)
         SELECT id, $2, $3, $4, $5 FROM sessions WHERE id = $1 FOR KEY SHARE
         ON CONFLICT (endpoint) DO UPDATE SET session_id = $1, p256dh = $3, auth = $4, created_at = $5",
        session as _,
        endpoint.as_str(),
        p256dh,
        auth,
        push.clock.now(),
    )
    .execute(&mut *tx)
    .await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Stop pushing to this session's browser
#[utoipa::path(tag = "notifications", responses((status = 204)))]
#[delete("/push/subscription")]
async fn unsubscribe_from_push(pool: Data<Pool>, caller: Caller<ToManage>) -> Result<HttpResponse> {
    let remove =
        sqlx::query!("DELETE FROM push_subscriptions WHERE session_id = $1", caller.viewer.session_id as _);
    remove.execute(&**pool).await?;
    Ok(HttpResponse::NoContent().finish())
}

pub async fn devices_of(pool: &Pool, user: UserId) -> sqlx::Result<Vec<PushDevice>> {
    let devices = sqlx::query_as!(
        PushDevice,
        "SELECT endpoint, created_at FROM push_subscriptions JOIN sessions ON id = session_id WHERE user_id = $1 ORDER BY created_at",
        user as _,
    );
    devices.fetch_all(pool).await
}

fn decode(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text.trim().trim_end_matches('=')).ok()
}
