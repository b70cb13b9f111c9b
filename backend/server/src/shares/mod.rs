//! Links to one round's replay. A link has a code of its own and never gives the game's id, so
//! revoking it takes back all that it gave.

mod edit;
mod preview;
mod read;
mod store;

use std::time::Duration;

use strum::VariantNames;

use crate::clock::Clock;
use crate::db::Pool;
use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, Routes, Section};
use crate::ids::UserId;
use crate::limits::{Limiter, Rate};
use store::Share;
pub use store::revoke as revoke_share;

const NEW_SHARES: Rate = Rate { of: "new shares", burst: 50, refill: Duration::from_secs(60) };
/// A list of shares carries all their notes.
const MAX_NOTES: i64 = 50;

pub fn install() -> Feature {
    let shares = Section::list("shares", |services, user| async move {
        Ok(services.get::<Shares>()?.of_user(user, true, None, i64::MAX).await?)
    });
    Feature {
        routes,
        pages: |config| {
            config.service(preview::shared_page);
        },
        refusals: vec![Refusal::VARIANTS],
        holdings: HOLDINGS,
        sections: vec![shares],
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[Holding {
    table: "replay_shares",
    column: "created_by_user_id",
    refers_to: "id",
    exported: Exported::In("shares"),
    on_deletion: OnDeletion::Run("SELECT revoke_shares($1, NULL)"),
    on_merge: OnMerge::Move,
    idle_guest: IdleGuest::Stays,
}];

fn routes(config: &mut Routes) {
    config.service(read::list_shares).service(read::get_share);
    config.service(read::list_shared_turns).service(read::get_shared_analysis);
    config.service(edit::create_share).service(edit::change_share).service(edit::revoke_share);
    config.service(edit::write_note).service(edit::remove_note);
}

pub struct Shares {
    pool: Pool,
    clock: Clock,
    /// Where links begin.
    site_url: String,
    created: Limiter<UserId>,
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.services.add(Shares {
        pool: node.pool.clone(),
        clock: node.clock.clone(),
        site_url: node.options.site_url.clone(),
        created: node.limits.per_key(NEW_SHARES),
    });
    Ok(())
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

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotYourShare => Self::new(Kind::Forbidden, refusal),
            Refusal::ShareRevoked => Self::new(Kind::Gone, refusal),
            Refusal::TooManyNotes => Self::new(Kind::Conflict, refusal),
        }
    }
}
