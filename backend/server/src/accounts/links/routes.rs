use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse, post};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::accounts::fields::parse_password;
use crate::accounts::routes::signed_in;
use crate::accounts::sessions::Credentials;
use crate::accounts::{Accounts, Caller, ToManage};
use crate::client_address::ClientAddress;
use crate::error::Result;
use crate::feature::Routes;
use crate::http::{Body, NoFields};

pub fn routes(config: &mut Routes) {
    config
        .service(verify_email)
        .service(resend_verification)
        .service(forgot_password)
        .service(reset_password);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Verification {
    /// What follows `#token=` in the mail's link.
    token: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ForgottenPassword {
    /// A username or an email address.
    login: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PasswordReset {
    /// What follows `#token=` in the mail's link.
    token: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
}

/// Verify an email address
///
/// 410 `linkExpired`.
#[utoipa::path(tag = "accounts", request_body = Verification, security(()), responses((status = 204)))]
#[post("/auth/email/verify")]
async fn verify_email(accounts: Data<Accounts>, Body(form): Body<Verification>) -> Result<HttpResponse> {
    accounts.verify_email(&form.token).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Send the verification mail again
///
/// 403 `mailDisabled`; 409 `nothingToVerify`.
#[utoipa::path(tag = "accounts", responses((status = 202)))]
#[post("/auth/email/resend")]
async fn resend_verification(
    accounts: Data<Accounts>,
    caller: Caller<ToManage>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    accounts.resend_verification(&caller).await?;
    Ok(HttpResponse::Accepted().finish())
}

/// Ask for a link that resets a password
///
/// The answer is the same whether or not the account exists. Only a verified address gets the mail. 403 `mailDisabled`.
#[utoipa::path(tag = "accounts", request_body = ForgottenPassword, security(()), responses((status = 202)))]
#[post("/auth/password/forgot")]
async fn forgot_password(
    accounts: Data<Accounts>,
    request: HttpRequest,
    Body(form): Body<ForgottenPassword>,
) -> Result<HttpResponse> {
    accounts.ask_for_reset(&form.login, ClientAddress::of(&request)).await?;
    Ok(HttpResponse::Accepted().finish())
}

/// Choose a new password by a mailed link, and sign in
///
/// Every other session and link ends. 410 `linkExpired`.
#[utoipa::path(tag = "accounts", request_body = PasswordReset, security(()), responses((status = 200, body = Credentials)))]
#[post("/auth/password/reset")]
async fn reset_password(
    accounts: Data<Accounts>,
    request: HttpRequest,
    Body(form): Body<PasswordReset>,
) -> Result<HttpResponse> {
    let credentials = accounts.reset_by_link(&form.token, parse_password(form.password)?).await?;
    signed_in(&accounts, &request, StatusCode::OK, &credentials).await
}
