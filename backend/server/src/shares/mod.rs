//! Links to one round's replay. A link has a code of its own and never gives the game's id, so
//! revoking it takes back all that it gave.

mod edit;
mod preview;
mod read;
mod store;

use std::time::Duration;

use actix_web::http::StatusCode;
use sqlx::PgPool;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

pub use preview::shared_page;
pub use store::{Share, revoke};

use crate::clock::Clock;
use crate::http::{ApiError, Limiter, Limits, Rate};

const NEW_SHARES: Rate = Rate { of: "new shares", burst: 50, refill: Duration::from_secs(60) };
/// A list of shares carries all their notes.
const MAX_NOTES: i64 = 50;

pub fn routes(config: &mut ServiceConfig) {
    config.service(read::list_shares).service(read::get_share);
    config.service(read::list_shared_turns).service(read::get_shared_analysis);
    config.service(edit::create_share).service(edit::change_share).service(edit::revoke_share);
    config.service(edit::write_note).service(edit::remove_note);
}

pub struct Shares {
    pool: PgPool,
    clock: Clock,
    /// Where links begin.
    site_url: String,
    created: Limiter<Uuid>,
}

impl Shares {
    pub fn new(pool: PgPool, limits: &Limits, site_url: String) -> Self {
        Self { pool, clock: limits.clock.clone(), site_url, created: limits.per_key(NEW_SHARES) }
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("Only the player who shared this replay can change it.")]
    NotYourShare,
    #[error("This replay is no longer shared.")]
    ShareRevoked,
    #[error("A shared replay can have {MAX_NOTES} notes. Remove one first.")]
    TooManyNotes,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotYourShare => Self::new(StatusCode::FORBIDDEN, refusal),
            Refusal::ShareRevoked => Self::new(StatusCode::GONE, refusal),
            Refusal::TooManyNotes => Self::new(StatusCode::CONFLICT, refusal),
        }
    }
}
