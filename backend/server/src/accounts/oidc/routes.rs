use actix_web::http::StatusCode;
use actix_web::web::{Data, Json};
use actix_web::{HttpRequest, HttpResponse, delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::flows::Start;
use super::{Oidc, Refusal};
use crate::accounts::fields::Username;
use crate::accounts::merging::Merging;
use crate::accounts::routes::signed_in;
use crate::accounts::sessions::Credentials;
use crate::accounts::{Caller, MaybeCaller, Me, ToManage, ToRead};
use crate::client_address::ClientAddress;
use crate::error::{General, Result};
use crate::feature::Routes;
use crate::http::{Body, NoFields};

pub fn routes(config: &mut Routes) {
    config.service(start_oidc).service(finish_oidc).service(sign_up_by_oidc);
    config.service(get_oidc_link).service(start_oidc_link).service(remove_oidc_link);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct OidcReturn {
    flow: String,
    code: String,
    state: String,
    /// As when signing in with a password.
    keep_guest_games: Option<bool>,
    /// As when registering. Send it again with the username.
    join_code: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum OidcOutcome<'a> {
    SignedIn {
        token: &'a str,
        user: &'a Me,
    },
    Linked,
    /// Nobody here has this identity. Go on to `POST /auth/oidc/sign-up`.
    #[serde(rename_all = "camelCase")]
    NeedsUsername {
        #[schema(required)]
        suggested_username: Option<&'a str>,
    },
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct OidcSignUp {
    flow: String,
    username: String,
    join_code: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OidcLinkRequest {
    /// Needed if the account has one.
    password: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct OidcLink {
    linked: bool,
}

/// Begin to sign in or sign up through the OpenID provider
///
/// 403 `oidcDisabled`; 503 `providerFailed`.
#[utoipa::path(tag = "accounts", security(()), responses((status = 200, body = Start)))]
#[post("/auth/oidc/start")]
async fn start_oidc(oidc: Data<Oidc>, request: HttpRequest, _: Body<NoFields>) -> Result<Json<Start>> {
    oidc.begin_flow(None, ClientAddress::of(&request)).await.map(Json)
}

/// Finish a sign-in or a link, with what the provider sent back
///
/// 403 `banned`, `signUpsDisabled`; 409 `identityTaken`, `alreadyLinked`; 410 `signInExpired`; 503 `providerFailed`.
#[utoipa::path(tag = "accounts", request_body = OidcReturn, security((), ("bearer" = [])), responses((status = 200, body = OidcOutcome)))]
#[post("/auth/oidc/finish")]
async fn finish_oidc(
    oidc: Data<Oidc>,
    merging: Data<Merging>,
    request: HttpRequest,
    caller: MaybeCaller<ToManage>,
    Body(form): Body<OidcReturn>,
) -> Result<HttpResponse> {
    let (accounts, caller) = (&oidc.accounts, caller.0);
    let (person, linking) = oidc.finish_flow(&form.flow, &form.state, form.code).await?;
    if let Some(session) = linking {
        let owner =
            caller.filter(|caller| caller.viewer.session_id == session).ok_or(Refusal::SignInExpired)?;
        oidc.link(&accounts.pool, owner.user_id(), &person.subject).await?;
        return Ok(HttpResponse::Ok().json(OidcOutcome::Linked));
    }
    let Some(Credentials { token, user }) = oidc.sign_in(&person.subject).await? else {
        accounts.admit_sign_up(form.join_code.as_deref(), ClientAddress::of(&request)).await?;
        oidc.await_username(&form.flow, &person).await?;
        let suggested = person.username.and_then(|name| Username::parse_new(&name).ok());
        let suggested_username = suggested.as_ref().map(Username::as_str);
        return Ok(HttpResponse::Ok().json(OidcOutcome::NeedsUsername { suggested_username }));
    };
    let guest = caller.filter(|_| form.keep_guest_games == Some(true));
    merging.bring_along(accounts, guest.as_ref(), &user.user).await?;
    Ok(HttpResponse::Ok()
        .cookie(accounts.hand_over_browser(&request, &token).await?)
        .json(OidcOutcome::SignedIn { token: &token, user: &user }))
}

/// Choose a username, and create an account with no password
///
/// A guest who calls it becomes that account. 409 `usernameTaken`; 410 `signInExpired`.
#[utoipa::path(tag = "accounts", request_body = OidcSignUp, security((), ("bearer" = [])), responses((status = 201, body = Credentials)))]
#[post("/auth/oidc/sign-up")]
async fn sign_up_by_oidc(
    oidc: Data<Oidc>,
    request: HttpRequest,
    caller: MaybeCaller<ToManage>,
    Body(form): Body<OidcSignUp>,
) -> Result<HttpResponse> {
    let credentials = oidc
        .sign_up(&form.flow, &Username::parse_new(&form.username)?, form.join_code.as_deref(), caller.0)
        .await?;
    signed_in(&oidc.accounts, &request, StatusCode::CREATED, &credentials).await
}

/// Whether the caller can sign in through the OpenID provider
#[utoipa::path(tag = "accounts", responses((status = 200, body = OidcLink)))]
#[get("/me/oidc")]
async fn get_oidc_link(oidc: Data<Oidc>, caller: Caller<ToRead>) -> Result<Json<OidcLink>> {
    Ok(Json(OidcLink { linked: oidc.is_linked(caller.user_id()).await? }))
}

/// Begin to link the caller's account to an identity at the OpenID provider
///
/// 403 `oidcDisabled`, `wrongPassword`; 409 `alreadyLinked`; 503 `providerFailed`.
#[utoipa::path(tag = "accounts", request_body = Option<OidcLinkRequest>, responses((status = 200, body = Start)))]
#[post("/me/oidc")]
async fn start_oidc_link(
    oidc: Data<Oidc>,
    request: HttpRequest,
    caller: Caller<ToManage>,
    Body(form): Body<OidcLinkRequest>,
) -> Result<Json<Start>> {
    oidc.provider()?;
    if caller.user().guest {
        return Err(
            General::Invalid.because("A guest has no account to link. Sign up through the provider instead.")
        );
    }
    if oidc.is_linked(caller.user_id()).await? {
        return Err(Refusal::AlreadyLinked.into());
    }
    let address = ClientAddress::of(&request);
    oidc.accounts.confirm_password(&caller, form.password, "password", address).await?;
    oidc.begin_flow(Some(caller.viewer.session_id), address).await.map(Json)
}

/// Unlink the caller's account from the OpenID provider
///
/// 409 `lastWayIn`.
#[utoipa::path(tag = "accounts", responses((status = 204)))]
#[delete("/me/oidc")]
async fn remove_oidc_link(oidc: Data<Oidc>, caller: Caller<ToManage>) -> Result<HttpResponse> {
    oidc.unlink(&caller).await?;
    Ok(HttpResponse::NoContent().finish())
}
