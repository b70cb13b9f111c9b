//! Invites by link, by username, and open to anyone. An invite's life is its pending game's: each
//! way for it to end is a change to that game, and an effect copies it over in the same commit.

mod answer;
mod code;
mod create;
mod effect;
mod routes;
mod store;

use std::sync::Arc;
use std::time::Duration;

use strum::VariantNames;

pub use create::Invited;
pub use store::{Invite, open_invite, pending_invites};

use crate::db::Pool;
use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge};
use crate::games::Games;
use crate::ids::UserId;
use crate::limits::{Limiter, Rate};
use create::{MAX_OPEN_GAMES, MAX_OPEN_INVITES};

/// Each calls its target, even if it is cancelled at once.
const INVITES_BY_NAME: Rate = Rate { of: "invites by name", burst: 200, refill: Duration::from_secs(10) };

pub fn install() -> Feature {
    Feature {
        routes: routes::routes,
        refusals: vec![Refusal::VARIANTS],
        holdings: HOLDINGS,
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "game_invites",
        column: "created_by_user_id",
        refers_to: "id",
        exported: Exported::Not("An invite adds only a code to its game, which is exported."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::FollowGame,
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "game_invites",
        column: "used_by_user_id",
        refers_to: "id",
        exported: Exported::Not("An invite adds only a code to its game, which is exported."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::FollowGame,
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "game_invites",
        column: "target_username",
        refers_to: "username_lower",
        exported: Exported::Not("It is the sender's invite."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&["
            UPDATE game_invites SET target_username = (SELECT username_lower FROM users WHERE id = $2)
            WHERE target_username = (SELECT username_lower FROM users WHERE id = $1) AND created_by_user_id <> $2"]),
        idle_guest: IdleGuest::StaysWhile("status = 'pending'"),
    },
];

fn start(node: &mut Node) -> anyhow::Result<()> {
    let games = node.services.get::<Games>()?;
    games.hooks.add_effect(effect::FollowGame);
    node.services.add(Invites {
        pool: node.pool.clone(),
        games,
        limited: node.limits.enforced,
        by_name: node.limits.per_key(INVITES_BY_NAME),
    });
    Ok(())
}

pub struct Invites {
    pub pool: Pool,
    pub games: Arc<Games>,
    /// Whether a user's open invites are capped.
    pub limited: bool,
    by_name: Limiter<UserId>,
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
    #[error("You have {MAX_OPEN_GAMES} open challenges, which is the most there can be. Cancel one first.")]
    TooManyChallenges,
    #[error("That player takes invites only from {0}. You can send them a link instead.")]
    InvitesRefused(&'static str),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let kind = match refusal {
            Refusal::NotYourInvite | Refusal::InvitesRefused(_) => Kind::Forbidden,
            Refusal::OwnInvite
            | Refusal::InviteTaken
            | Refusal::TooManyInvites
            | Refusal::TooManyChallenges => Kind::Conflict,
            Refusal::InviteDeclined | Refusal::InviteCancelled | Refusal::InviteExpired => Kind::Gone,
        };
        Self::new(kind, refusal)
    }
}
