//! The caller of a route. Its type says what the route needs, such as `Caller<ToPlay>`.

use std::marker::PhantomData;
use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::cookie::StaleCookie;
use super::identity::{Credential, Identity, Role, Scope};
use super::personal_tokens::personal_id;
use super::{Accounts, find_user};
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::ids::{SessionId, UserId};

pub trait Need: 'static {
    const SCOPE: Scope;
    const ROLE: Role = Role::Player;
}

pub struct ToRead;
pub struct ToPlay;
pub struct ToManage;
pub struct ToHost;

impl Need for ToRead {
    const SCOPE: Scope = Scope::Read;
}

impl Need for ToPlay {
    const SCOPE: Scope = Scope::Play;
}

impl Need for ToManage {
    const SCOPE: Scope = Scope::Manage;
}

impl Need for ToHost {
    const SCOPE: Scope = Scope::Manage;
    const ROLE: Role = Role::Host;
}

/// The caller of a route that needs one.
pub struct Caller<N: Need>(pub Identity, PhantomData<N>);

impl<N: Need> Deref for Caller<N> {
    type Target = Identity;

    fn deref(&self) -> &Identity {
        &self.0
    }
}

/// The caller of a route that anyone may use. A bad bearer token is still refused.
pub struct MaybeCaller<N: Need>(pub Option<Identity>, PhantomData<N>);

impl<N: Need> MaybeCaller<N> {
    pub fn user_id(&self) -> Option<UserId> {
        self.0.as_ref().map(Identity::user_id)
    }

    /// Whose list is wanted: the user that `field` names, or else the caller.
    pub async fn or_named(&self, pool: &Pool, name: Option<&str>, field: &str) -> Result<UserId> {
        match name {
            Some(name) => Ok(find_user(pool, name).await.map_err(|error| error.in_field(field))?.id),
            None => self.user_id().ok_or_else(Error::not_signed_in),
        }
    }
}

impl<N: Need> FromRequest for Caller<N> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let caller = MaybeCaller::<N>::from_request(request, payload);
        Box::pin(async { Ok(Self(caller.await?.0.ok_or_else(Error::not_signed_in)?, PhantomData)) })
    }
}

impl<N: Need> FromRequest for MaybeCaller<N> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let identity = identify(&request).await?;
            if let Some(identity) = &identity {
                identity.rights.require(N::SCOPE, N::ROLE)?;
            }
            Ok(Self(identity, PhantomData))
        })
    }
}

pub(super) async fn identify(request: &HttpRequest) -> Result<Option<Identity>> {
    // A members-only site has looked already.
    if let Some(member) = request.extensions_mut().remove::<Identity>() {
        return Ok(Some(member));
    }
    let accounts =
        request.app_data::<Data<Accounts>>().ok_or_else(|| Error::internal("accounts are not set up"))?;
    let Some((token, credential)) = accounts.token_in(request)? else { return Ok(None) };
    match accounts.identify(&token, credential).await {
        Err(error) if error.is(General::Unauthorized) && credential == Credential::Cookie => {
            request.extensions_mut().insert(StaleCookie);
            Ok(None)
        }
        identified => identified.map(Some),
    }
}

impl Accounts {
    /// The session that the request's token was issued for, even if it has since ended.
    pub fn claimed_session(&self, request: &HttpRequest) -> Option<SessionId> {
        let (token, _) = self.token_in(request).ok()??;
        personal_id(&token).or_else(|| Some(self.tokens.verify(&token, self.clock.now()).ok()?.0.session_id))
    }

    fn token_in(&self, request: &HttpRequest) -> Result<Option<(String, Credential)>> {
        if let Some(authorization) = request.headers().get(header::AUTHORIZATION) {
            let text = authorization.to_str().unwrap_or_default().trim();
            match text.split_once(' ').unwrap_or((text, "")) {
                (scheme, token) if scheme.eq_ignore_ascii_case("bearer") => {
                    return Ok(Some((token.trim().to_owned(), Credential::Bearer)));
                }
                // A proxy in front may ask for a password of its own.
                (scheme, _) if scheme.eq_ignore_ascii_case("basic") => {}
                _ => {
                    return Err(
                        General::Unauthorized.because("Send the token as `Authorization: Bearer TOKEN`.")
                    );
                }
            }
        }
        Ok(self.token_in_cookie(request).map(|token| (token, Credential::Cookie)))
    }
}
