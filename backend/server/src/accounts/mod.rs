//! Users, guests and their sessions.

mod change;
mod cookie;
mod fields;
mod identity;
mod operator;
mod passwords;
mod routes;
mod sessions;
mod sign_in;
mod sign_out;
mod sign_up;
mod tokens;
mod user;

use std::time::Duration;

use sqlx::PgPool;
use uuid::Uuid;

pub use cookie::{COOKIE_NAME, clear_stale_cookie};
pub use identity::{Identity, MaybeIdentity};
pub use routes::routes;
pub use sign_out::{SignOuts, end_sessions};
pub use sign_up::TEST_PASSWORD;
pub use user::{Me, User, computer_id, find_other_person, find_user, lock_users, users_by_id};

use crate::clock::Clock;
use crate::db::violated_constraint;
use crate::http::{ApiError, ClientAddress, Limiter, Limits, Rate};
use crate::live::Notices;
use passwords::Passwords;
use tokens::Tokens;

/// The kind of notice that says a user's own invites, queue entry or games have changed.
pub const ME: &str = "me";

pub fn notify_users(users: impl IntoIterator<Item = Uuid>) -> Notices {
    Notices::about(ME, users)
}

/// Several classes behind one address can arrive together, as guests first and then with accounts.
const SIGN_UPS: Rate =
    Rate { of: "new accounts from your address", burst: 500, refill: Duration::from_secs(5) };
/// Right or wrong, so that no one address can keep the hashing threads to itself.
const SIGN_INS: Rate = Rate { of: "sign-ins from your address", burst: 500, refill: Duration::from_secs(1) };
/// Each makes every node look through all that it holds for the old name.
const NEW_NAMES: Rate = Rate { of: "changes of name", burst: 20, refill: Duration::from_secs(60) };
/// Counted by address too, so that a stranger cannot lock someone out.
const FAILURES_PER_LOGIN: Rate = Rate { of: "failed sign-ins", burst: 10, refill: Duration::from_secs(60) };
const FAILURES_PER_ADDRESS: Rate =
    Rate { of: "failed sign-ins from your address", burst: 200, refill: Duration::from_secs(5) };

/// What the host has chosen.
#[derive(Clone, Copy, Default)]
pub struct Policy {
    pub guests: bool,
    pub sign_ups: bool,
    pub secure_cookies: bool,
}

pub struct Accounts {
    pool: PgPool,
    clock: Clock,
    tokens: Tokens,
    passwords: Passwords,
    policy: Policy,
    sign_ups: Limiter<ClientAddress>,
    sign_ins: Limiter<ClientAddress>,
    new_names: Limiter<Uuid>,
    failures_per_login: Limiter<(ClientAddress, String)>,
    failures_per_address: Limiter<ClientAddress>,
}

impl Accounts {
    pub async fn new(
        pool: PgPool,
        limits: &Limits,
        jwt_secret: Option<&str>,
        policy: Policy,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            tokens: Tokens::new(&pool, jwt_secret).await?,
            pool,
            clock: limits.clock.clone(),
            passwords: Passwords::new(limits),
            policy,
            sign_ups: limits.per_key(SIGN_UPS),
            sign_ins: limits.per_key(SIGN_INS),
            new_names: limits.per_key(NEW_NAMES),
            failures_per_login: limits.per_key(FAILURES_PER_LOGIN),
            failures_per_address: limits.per_key(FAILURES_PER_ADDRESS),
        })
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("That username is taken.")]
    UsernameTaken,
    #[error("There is already an account with that email address.")]
    EmailTaken,
    #[error("That name and password do not match an account.")]
    BadCredentials,
    #[error("That is not your password.")]
    WrongPassword,
    #[error("This account has been banned from this server.")]
    Banned,
    #[error("This server has no guests. Sign in with an account.")]
    GuestsDisabled,
    #[error("This server takes no sign-ups. Ask its host for an account.")]
    SignUpsDisabled,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        use actix_web::http::StatusCode;
        match refusal {
            Refusal::UsernameTaken => Self::new(StatusCode::CONFLICT, refusal).in_field("username"),
            Refusal::EmailTaken => Self::new(StatusCode::CONFLICT, refusal).in_field("email"),
            Refusal::BadCredentials => Self::new(StatusCode::UNAUTHORIZED, refusal),
            Refusal::WrongPassword | Refusal::Banned | Refusal::GuestsDisabled | Refusal::SignUpsDisabled => {
                Self::new(StatusCode::FORBIDDEN, refusal)
            }
        }
    }
}

fn taken_or_failed(error: sqlx::Error) -> ApiError {
    match violated_constraint(&error) {
        Some("users_by_username_lower") => Refusal::UsernameTaken.into(),
        Some("users_by_email_lower") => Refusal::EmailTaken.into(),
        _ => error.into(),
    }
}
