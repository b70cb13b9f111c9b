use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use sneaky_rules::Timestamp;
use sqlx::PgPool;
use uuid::Uuid;

use super::Accounts;
use super::cookie::{COOKIE_NAME, StaleCookie};
use super::user::{Me, User, find_user};
use crate::http::{ApiError, ApiResult, General};
use crate::live::Viewer;

/// The caller of a route that needs one.
pub struct Identity {
    pub viewer: Viewer,
    pub me: Me,
    pub(super) expires_at: Timestamp,
}

impl Identity {
    pub fn user_id(&self) -> Uuid {
        self.viewer.user_id
    }

    pub fn user(&self) -> &User {
        &self.me.user
    }

    pub fn missing() -> ApiError {
        General::Unauthorized.because("Sign in first, or become a guest with POST /api/v1/auth/guest.")
    }
}

/// The caller of a route that anyone may use. A bad bearer token is still refused.
pub struct MaybeIdentity(pub Option<Identity>);

impl MaybeIdentity {
    pub fn user_id(&self) -> Option<Uuid> {
        self.0.as_ref().map(Identity::user_id)
    }

    /// Whose list is wanted: the user that `field` names, or else the caller.
    pub async fn or_named(&self, pool: &PgPool, name: Option<&str>, field: &str) -> ApiResult<Uuid> {
        match name {
            Some(name) => Ok(find_user(pool, name).await.map_err(|error| error.in_field(field))?.id),
            None => self.user_id().ok_or_else(Identity::missing),
        }
    }
}

impl FromRequest for Identity {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { identify(&request).await?.ok_or_else(Identity::missing) })
    }
}

impl FromRequest for MaybeIdentity {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { identify(&request).await.map(MaybeIdentity) })
    }
}

async fn identify(request: &HttpRequest) -> ApiResult<Option<Identity>> {
    let accounts =
        request.app_data::<Data<Accounts>>().ok_or_else(|| ApiError::internal("accounts are not set up"))?;
    if let Some(authorization) = request.headers().get(header::AUTHORIZATION) {
        let text = authorization.to_str().unwrap_or_default().trim();
        match text.split_once(' ').unwrap_or((text, "")) {
            (scheme, token) if scheme.eq_ignore_ascii_case("bearer") => {
                return accounts.identify(token.trim()).await.map(Some);
            }
            // A proxy in front may ask for a password of its own.
            (scheme, _) if scheme.eq_ignore_ascii_case("basic") => {}
            _ => {
                return Err(General::Unauthorized.because("Send the token as `Authorization: Bearer TOKEN`."));
            }
        }
    }
    let Some(token) = cookie_token(request) else { return Ok(None) };
    match accounts.identify(&token).await {
        Err(error) if error.is(General::Unauthorized) => {
            request.extensions_mut().insert(StaleCookie);
            Ok(None)
        }
        identified => identified.map(Some),
    }
}

/// Actix's own reader gives up on all cookies when another program on this host has set a malformed one.
fn cookie_token(request: &HttpRequest) -> Option<String> {
    request.headers().get_all(header::COOKIE).find_map(|line| {
        let line = String::from_utf8_lossy(line.as_bytes());
        line.split(';')
            .find_map(|cookie| Some(cookie.trim().strip_prefix(COOKIE_NAME)?.strip_prefix('=')?.to_owned()))
    })
}
