//! Invites by link and by username. An invite's life is its pending game's: each way for it to
//! end is a change to that game, and [`FollowGame`] copies it over in the same commit.

mod code;
mod create;
mod effect;
mod routes;
mod store;

use std::sync::Arc;

use actix_web::http::StatusCode;
use sqlx::PgPool;

pub use effect::FollowGame;
pub use routes::routes;
pub use store::{Invite, pending_invites};

use crate::games::Games;
use crate::http::ApiError;
use create::MAX_OPEN_INVITES;

pub struct Invites {
    pub pool: PgPool,
    pub games: Arc<Games>,
    /// Whether a user's open invites are capped.
    pub limited: bool,
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("This invite is not yours to answer or cancel.")]
    NotYourInvite,
    #[error("You cannot accept your own invite. Send it to someone else.")]
    OwnInvite,
    #[error("This invite has already been accepted.")]
    InviteTaken,
    #[error("This invite was declined.")]
    InviteDeclined,
    #[error("This invite was cancelled.")]
    InviteCancelled,
    #[error("This invite has expired.")]
    InviteExpired,
    #[error("You have {MAX_OPEN_INVITES} open invites, which is the most there can be. Cancel one first.")]
    TooManyInvites,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::NotYourInvite => StatusCode::FORBIDDEN,
            Refusal::OwnInvite | Refusal::InviteTaken | Refusal::TooManyInvites => StatusCode::CONFLICT,
            Refusal::InviteDeclined | Refusal::InviteCancelled | Refusal::InviteExpired => StatusCode::GONE,
        };
        Self::new(status, refusal)
    }
}
