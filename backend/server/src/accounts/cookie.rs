use actix_web::HttpMessage;
use actix_web::body::BoxBody;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::Accounts;
use super::sessions::TOKEN_LIFE;

pub const COOKIE_NAME: &str = "sneaky_town_token";

/// Marks a request whose cookie no longer names a session.
pub struct StaleCookie;

impl Accounts {
    pub(super) fn cookie(&self, token: &str) -> Cookie<'static> {
        Cookie::build(COOKIE_NAME, token.to_owned())
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            // Over plain HTTP, as on a home network, a browser drops a secure cookie.
            .secure(self.policy.secure_cookies)
            .max_age(Duration::seconds(TOKEN_LIFE.num_seconds()))
            .finish()
    }

    pub fn removal_cookie(&self) -> Cookie<'static> {
        let mut cookie = self.cookie("");
        cookie.make_removal();
        cookie
    }
}

pub async fn clear_stale_cookie(
    accounts: Data<Accounts>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let mut response = next.call(request).await?;
    let is_stale = response.request().extensions().contains::<StaleCookie>();
    if is_stale && !response.headers().contains_key(header::SET_COOKIE) {
        response.response_mut().add_cookie(&accounts.removal_cookie())?;
    }
    Ok(response)
}
