//! Users, guests and their sessions.

mod caller;
mod change;
mod cookie;
mod email;
mod fields;
mod identity;
mod join_links;
pub mod links;
mod members;
mod merging;
pub mod oidc;
mod operator;
mod passwords;
mod personal_tokens;
mod rating_range;
mod routes;
mod sessions;
mod sign_in;
mod sign_out;
mod sign_up;
mod tokens;
mod user;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use strum::VariantNames;

pub use caller::{Caller, MaybeCaller, ToHost, ToManage, ToPlay, ToRead};
pub use cookie::{COOKIE_NAME, clear_stale_cookie};
pub use identity::{Identity, Rights, Role, Scope};
pub use join_links::{FirstHost, JoinLink, JoinLinkLimits};
pub use members::{Members, admit_only_members};
pub use operator::set_role;
pub use rating_range::RatingRange;
pub use sign_out::end_sessions;
pub use sign_up::TEST_PASSWORD;
pub use tokens::stored_signing_key;
pub use user::{
    InvitesFrom, Me, Rating, User, computer_id, either_blocks, find_other_person, find_user, lock_free_users,
    lock_users, user_by_id, users_by_id,
};

use crate::client_address::ClientAddress;
use crate::clock::Clock;
use crate::db::{Pool, violated_constraint};
use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, Options, Section};
use crate::ids::UserId;
use crate::limits::{Limiter, Limits, Rate};
use crate::live::Notices;
use links::LinkLimits;
use merging::Merging;
use passwords::Passwords;
use sign_out::SignOuts;
use tokens::Tokens;

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            config.configure(routes::routes).configure(personal_tokens::routes).configure(join_links::routes);
        },
        routes_for_strangers: &["/auth/"],
        costly_routes: &["/me/tokens"],
        sections: vec![Section::list("tokens", |services, user| async move {
            Ok(personal_tokens::tokens_of(&*services.get::<Pool>()?, user).await?)
        })],
        refusals: vec![Refusal::VARIANTS],
        holdings: &[Holding {
            table: "sessions",
            column: "user_id",
            refers_to: "id",
            exported: Exported::In("tokens"),
            on_deletion: OnDeletion::Delete,
            on_merge: OnMerge::Stay,
            // Whoever still has a session has been back lately.
            idle_guest: IdleGuest::StaysWhile("expires_at > $1"),
        }],
        start,
        ..Feature::default()
    }
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    let Options { guests, sign_ups, is_behind_tls, .. } = node.options;
    let policy =
        Policy { guests, sign_ups, mail: node.options.mailer.is_some(), secure_cookies: is_behind_tls };
    node.services.add(Merging::new(node.features));
    node.services.add(Members::new(node));
    let accounts = Accounts::new(node.pool.clone(), &node.limits, &node.options.signing_key, policy)?;
    let accounts = node.services.add(accounts);
    let pool = node.pool.clone();
    node.before_serving(async move { Ok(email::update_old_keys(&pool).await?) });
    if node.options.test_users {
        node.before_serving(async move { Ok(accounts.create_test_users().await?) });
    }
    let sign_outs = Arc::new(SignOuts {
        pool: node.pool.clone(),
        clock: node.clock.clone(),
        sockets: node.sockets.clone(),
    });
    node.tasks.every("sessions", sign_out::CHECK_EVERY, &sign_outs, SignOuts::check);
    node.feeds.listeners.push(sign_outs);
    Ok(())
}

/// The kind of notice that says a user's own invites, queue entry or games have changed.
pub const ME: &str = "me";

pub fn notify_users(users: impl IntoIterator<Item = UserId>) -> Notices {
    Notices::about(ME, users)
}

/// Several classes behind one address can arrive together, as guests first and then with accounts.
const SIGN_UPS: Rate =
    Rate { of: "new accounts from your address", burst: 500, refill: Duration::from_secs(5) };
/// Right or wrong, so that no one address can keep the hashing threads to itself.
const SIGN_INS: Rate = Rate { of: "sign-ins from your address", burst: 500, refill: Duration::from_secs(1) };
/// Each makes every node reload all that shows the old name.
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
    pub mail: bool,
    pub secure_cookies: bool,
}

pub struct Accounts {
    pool: Pool,
    clock: Clock,
    tokens: Tokens,
    passwords: Passwords,
    pub policy: Policy,
    link_limits: LinkLimits,
    recent_callers: Mutex<HashSet<UserId>>,
    sign_ups: Limiter<ClientAddress>,
    sign_ins: Limiter<ClientAddress>,
    new_names: Limiter<UserId>,
    failures_per_login: Limiter<(ClientAddress, String)>,
    failures_per_address: Limiter<ClientAddress>,
}

impl Accounts {
    pub fn new(pool: Pool, limits: &Limits, signing_key: &[u8], policy: Policy) -> anyhow::Result<Self> {
        Ok(Self {
            tokens: Tokens::new(signing_key)?,
            pool,
            clock: limits.clock.clone(),
            passwords: Passwords::new(limits),
            policy,
            link_limits: LinkLimits::new(limits),
            recent_callers: Mutex::default(),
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
    #[error("This server takes no sign-ups. Ask its host for a join link.")]
    SignUpsDisabled,
    #[error("This site is for its members. Sign in with an account.")]
    MembersOnly,
    #[error("This join link has been used up or withdrawn, or has expired. Ask the host for a new one.")]
    JoinLinkExpired,
    #[error("A guest cannot {0}. Register first.")]
    AccountNeeded(&'static str),
    #[error("A bot cannot {0}.")]
    NotForBots(&'static str),
    #[error("The host has stopped you from writing to others.")]
    Silenced,
    #[error("You have {0} tokens, which is the most there can be. Revoke one first.")]
    TooManyTokens(usize),
    #[error("{0}")]
    OutOfRange(rating_range::Outside),
    #[error("This {0} is not allowed to do that.")]
    NotAllowed(identity::Credential),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::UsernameTaken => Self::new(Kind::Conflict, refusal).in_field("username"),
            Refusal::EmailTaken => Self::new(Kind::Conflict, refusal).in_field("email"),
            Refusal::BadCredentials => Self::new(Kind::Unauthorized, refusal),
            Refusal::JoinLinkExpired => Self::new(Kind::Gone, refusal).in_field("joinCode"),
            Refusal::TooManyTokens(_) => Self::new(Kind::Conflict, refusal),
            Refusal::WrongPassword
            | Refusal::MembersOnly
            | Refusal::AccountNeeded(_)
            | Refusal::NotForBots(_)
            | Refusal::Silenced
            | Refusal::NotAllowed(_)
            | Refusal::OutOfRange(_)
            | Refusal::Banned
            | Refusal::GuestsDisabled
            | Refusal::SignUpsDisabled => Self::new(Kind::Forbidden, refusal),
        }
    }
}

fn taken_or_failed(error: sqlx::Error) -> Error {
    match violated_constraint(&error) {
        Some("users_by_username_lower") => Refusal::UsernameTaken.into(),
        Some("users_by_email_lower") => Refusal::EmailTaken.into(),
        _ => error.into(),
    }
}
