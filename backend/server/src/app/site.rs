use actix_web::get;
use actix_web::web::{Data, Json};
use serde::Serialize;
use sneaky_rules::{ExtraPoints, Variant};
use utoipa::ToSchema;

use super::Addresses;
use crate::accounts::oidc::Oidc;
use crate::accounts::{Accounts, MaybeCaller, Members, Policy, ToRead};
use crate::db::Pool;
use crate::error::Result;
use crate::hosting::{SiteText, site_text};
use crate::notifications::Push;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    #[serde(flatten)]
    pub addresses: Addresses,
    #[serde(flatten)]
    pub text: SiteText,
    /// Everything but signing in and joining needs an account.
    pub members_only: bool,
    /// Whether visitors can play without an account.
    pub guests: bool,
    /// Whether visitors can register without a join link.
    pub sign_ups: bool,
    /// Whether the site can send mail.
    pub mail: bool,
    /// The OpenID provider that visitors can sign in through.
    #[schema(required)]
    pub oidc_name: Option<String>,
    /// A browser's `applicationServerKey` for Web Push, in base64url.
    pub push_key: String,
    /// What a game has unless it asks for something else.
    pub standard_game: Variant,
    /// What a new game with a random pool has.
    pub extra_points: ExtraPoints,
}

/// How others can reach this server, and what it offers
#[utoipa::path(tag = "site", security((), ("bearer" = [])), responses((status = 200, body = Site)))]
#[get("/site")]
pub async fn get_site(
    addresses: Data<Addresses>,
    accounts: Data<Accounts>,
    oidc: Data<Oidc>,
    push: Data<Push>,
    members: Data<Members>,
    pool: Data<Pool>,
    caller: MaybeCaller<ToRead>,
) -> Result<Json<Site>> {
    let Policy { guests, sign_ups, mail, .. } = accounts.policy;
    let (addresses, push_key) = (Addresses::clone(&addresses), push.public_key().await?);
    let (mut text, is_member) =
        (site_text(&**pool).await?, caller.0.is_some_and(|caller| !caller.user().guest));
    text.notice.take_if(|_| members.only && !is_member);
    Ok(Json(Site {
        text,
        members_only: members.only,
        addresses,
        guests,
        sign_ups,
        mail,
        oidc_name: oidc.name(),
        push_key,
        standard_game: Variant::STANDARD,
        extra_points: ExtraPoints::STANDARD,
    }))
}
