use actix_web::http::StatusCode;
use actix_web::web::{Data, Json};
use actix_web::{FromRequest, HttpRequest, HttpResponse, get, patch, post};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change::AccountChanges;
use super::fields::Registration;
use super::merging::Merging;
use super::sessions::Credentials;
use super::user::Me;
use super::{Accounts, Caller, MaybeCaller, ToManage, ToRead};
use crate::client_address::ClientAddress;
use crate::error::Result;
use crate::feature::Routes;
use crate::http::{Body, NoFields};
use crate::language::Language;

pub fn routes(config: &mut Routes) {
    config.service(register).service(login).service(create_guest).service(refresh).service(logout);
    config.service(get_session).service(get_me).service(change_me);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct RegisterRequest {
    /// 3 to 20 of `A-Z a-z 0-9 _`.
    username: String,
    email: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
    /// 1 to 40 characters.
    display_name: Option<String>,
    /// From a join link. A site with no open sign-up needs one.
    join_code: Option<String>,
    /// The language of the account's mail. English if it is left out.
    language: Option<Language>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct LoginRequest {
    /// A username or an email address.
    login: String,
    password: String,
    /// Sent with a guest's identity, it moves that guest's games, and all else that the guest holds, to the account.
    keep_guest_games: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Session {
    #[schema(required)]
    user: Option<Me>,
    /// When the token expires. A personal one does not.
    #[schema(required)]
    expires_at: Option<DateTime<Utc>>,
}

/// Create an account
///
/// A guest who calls it becomes that account and keeps their games. 403 `signUpsDisabled`; 409 `usernameTaken`, `emailTaken`;
/// 410 `joinLinkExpired`.
#[utoipa::path(tag = "accounts", request_body = RegisterRequest, security((), ("bearer" = [])), responses((status = 201, body = Credentials)))]
#[post("/auth/register")]
async fn register(
    accounts: Data<Accounts>,
    request: HttpRequest,
    caller: MaybeCaller<ToManage>,
    Body(form): Body<RegisterRequest>,
) -> Result<HttpResponse> {
    let new = Registration::parse(&form.username, &form.email, form.password, form.display_name.as_deref())?;
    let new = Registration { language: form.language, ..new };
    let credentials =
        accounts.register(new, form.join_code.as_deref(), caller.0, ClientAddress::of(&request)).await?;
    signed_in(&accounts, &request, StatusCode::CREATED, &credentials).await
}

/// Sign in
///
/// 401 `badCredentials`; 403 `banned`.
#[utoipa::path(tag = "accounts", request_body = LoginRequest, security((), ("bearer" = [])), responses((status = 200, body = Credentials)))]
#[post("/auth/login")]
async fn login(
    accounts: Data<Accounts>,
    merging: Data<Merging>,
    request: HttpRequest,
    Body(form): Body<LoginRequest>,
) -> Result<HttpResponse> {
    // Otherwise the identity is not looked at, so that an old token is no bar to signing in.
    let guest = match form.keep_guest_games {
        Some(true) => MaybeCaller::<ToManage>::extract(&request).await?.0,
        _ => None,
    };
    let credentials = accounts.sign_in(&form.login, form.password, ClientAddress::of(&request)).await?;
    merging.bring_along(&accounts, guest.as_ref(), &credentials.user.user).await?;
    signed_in(&accounts, &request, StatusCode::OK, &credentials).await
}

/// Become a guest
///
/// 403 `guestsDisabled`.
#[utoipa::path(tag = "accounts", security(()), responses((status = 201, body = Credentials)))]
#[post("/auth/guest")]
async fn create_guest(
    accounts: Data<Accounts>,
    request: HttpRequest,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let credentials = accounts.create_guest(ClientAddress::of(&request)).await?;
    signed_in(&accounts, &request, StatusCode::CREATED, &credentials).await
}

/// Get a new token for this session
#[utoipa::path(tag = "accounts", responses((status = 200, body = Credentials)))]
#[post("/auth/refresh")]
async fn refresh(
    accounts: Data<Accounts>,
    request: HttpRequest,
    caller: Caller<ToManage>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    signed_in(&accounts, &request, StatusCode::OK, &accounts.renew_session(caller.viewer).await?).await
}

/// Sign out
///
/// Every token of this session stops working, and its sockets close.
#[utoipa::path(tag = "accounts", responses((status = 204)))]
#[post("/auth/logout")]
async fn logout(
    accounts: Data<Accounts>,
    request: HttpRequest,
    caller: Caller<ToManage>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    accounts.sign_out(caller.viewer).await?;
    Ok(HttpResponse::NoContent().cookie(accounts.removal_cookie(&request)).finish())
}

/// Who the caller is, if anyone
#[utoipa::path(tag = "accounts", security((), ("bearer" = [])), responses((status = 200, body = Session)))]
#[get("/auth/session")]
async fn get_session(caller: MaybeCaller<ToRead>) -> Json<Session> {
    let (user, expires_at) = caller.0.map(|caller| (caller.me, caller.expires_at)).unzip();
    Json(Session { user, expires_at: expires_at.flatten() })
}

/// The caller
#[utoipa::path(tag = "accounts", responses((status = 200, body = Me)))]
#[get("/me")]
async fn get_me(caller: Caller<ToRead>) -> Json<Me> {
    Json(caller.0.me)
}

/// Change the caller's display name, email address, password, language or who may invite them
///
/// A new password signs out every other session. A new address must be verified again. 403 `wrongPassword`; 409 `emailTaken`.
#[utoipa::path(tag = "accounts", request_body = AccountChanges, responses((status = 200, body = Me)))]
#[patch("/me")]
async fn change_me(
    accounts: Data<Accounts>,
    request: HttpRequest,
    caller: Caller<ToManage>,
    Body(changes): Body<AccountChanges>,
) -> Result<Json<Me>> {
    accounts.change(&caller, changes, ClientAddress::of(&request)).await.map(Json)
}

pub(super) async fn signed_in(
    accounts: &Accounts,
    request: &HttpRequest,
    status: StatusCode,
    credentials: &Credentials,
) -> Result<HttpResponse> {
    Ok(HttpResponse::build(status)
        .cookie(accounts.hand_over_browser(request, &credentials.token).await?)
        .json(credentials))
}
