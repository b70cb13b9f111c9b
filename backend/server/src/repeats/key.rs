use actix_web::HttpRequest;
use actix_web::http::Method;
use ring::digest::{Context, Digest, SHA256};

use crate::accounts::Accounts;
use crate::client_address::ClientAddress;
use crate::error::{Error, Result};
use crate::http::{API_PREFIX, routed_path};

pub const HEADER: &str = "Idempotency-Key";
const MAX_CHARS: usize = 255;
/// A key also encrypts its answer, so it must be too long to guess.
const MIN_CHARS: usize = 32;
/// These give the caller a session, so a repeat may come with another token or with none.
const SIGN_IN_ROUTES: &[&str] = &[
    "/auth/guest",
    "/auth/register",
    "/auth/login",
    "/auth/email/verify",
    "/auth/password/forgot",
    "/auth/password/reset",
    "/auth/oidc/start",
    "/auth/oidc/finish",
    "/auth/oidc/sign-up",
];

/// These end the caller's session. Any other request may then clear the cookie before the repeat is sent.
pub fn ends_session(request: &HttpRequest) -> bool {
    matches!(
        (request.method(), routed_path(request).strip_prefix(API_PREFIX)),
        (&Method::POST, Some("/auth/logout")) | (&Method::DELETE, Some("/me"))
    )
}

/// A request's key, joined to who sent it.
pub struct Key {
    owner: String,
    text: String,
}

impl Key {
    pub fn of(request: &HttpRequest, accounts: &Accounts) -> Result<Option<Self>> {
        let Some(value) = request.headers().get(HEADER).filter(|_| !request.method().is_safe()) else {
            return Ok(None);
        };
        let text = value.to_str().unwrap_or_default().trim().to_owned();
        if !(MIN_CHARS..=MAX_CHARS).contains(&text.len()) {
            let detail =
                format!("An {HEADER} is {MIN_CHARS} to {MAX_CHARS} ASCII characters. Use a random UUID.");
            return Err(Error::invalid(HEADER, detail));
        }
        let owner = match routed_path(request).strip_prefix(API_PREFIX) {
            Some(route) if SIGN_IN_ROUTES.contains(&route) => Some(ClientAddress::of(request).to_string()),
            // Their answers hold no secret.
            _ if ends_session(request) => Some("anyone".to_owned()),
            // Without a token, any other write is refused or changes nothing.
            _ => accounts.claimed_session(request).map(|session| session.to_string()),
        };
        Ok(owner.map(|owner| Self { owner, text }))
    }

    pub fn id(&self) -> Digest {
        self.hash(&[b"id"])
    }

    pub fn fingerprint(&self, request: &HttpRequest, body: &[u8]) -> Digest {
        self.hash(&[
            b"request",
            request.method().as_str().as_bytes(),
            request.uri().to_string().as_bytes(),
            body,
        ])
    }

    /// Encrypts the answer, which can hold a token.
    pub fn secret(&self) -> Digest {
        self.hash(&[b"secret"])
    }

    fn hash(&self, parts: &[&[u8]]) -> Digest {
        let mut hash = Context::new(&SHA256);
        for part in [self.owner.as_bytes(), self.text.as_bytes()].iter().chain(parts) {
            hash.update(&(part.len() as u64).to_be_bytes());
            hash.update(part);
        }
        hash.finish()
    }
}
