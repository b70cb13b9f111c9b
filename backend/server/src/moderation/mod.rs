//! What a player can do about another: block them, and report them to the host.

mod blocks;
mod evidence;
mod reports;

use strum::VariantNames;

pub use blocks::check_not_blocked;

use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, OnDeletion, OnMerge, Routes, Section};

pub fn install() -> Feature {
    Feature {
        routes,
        refusals: vec![Refusal::VARIANTS],
        holdings: HOLDINGS,
        sections: vec![
            Section::list("blocks", |services, user| async move {
                Ok(blocks::blocked_users(&*services.get()?, user, None, i64::MAX).await?)
            }),
            Section::list("reports", |services, user| async move {
                Ok(reports::reports_by(&*services.get()?, user).await?)
            }),
        ],
        start: |node| {
            node.services.add(reports::Reports::new(node.pool.clone(), &node.limits));
            Ok(())
        },
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "blocks",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("blocks"),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Run(&["
            WITH moved AS (DELETE FROM blocks WHERE user_id = $1 RETURNING blocked_id)
            INSERT INTO blocks (user_id, blocked_id) SELECT $2, blocked_id FROM moved
            WHERE blocked_id <> $2 ON CONFLICT DO NOTHING"]),
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "blocks",
        column: "blocked_id",
        refers_to: "id",
        exported: Exported::Not("Nobody is told who blocks them."),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Run(&["
            WITH moved AS (DELETE FROM blocks WHERE blocked_id = $1 RETURNING user_id)
            INSERT INTO blocks (blocked_id, user_id) SELECT $2, user_id FROM moved
            WHERE user_id <> $2 ON CONFLICT DO NOTHING"]),
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "reports",
        column: "reporter_id",
        refers_to: "id",
        exported: Exported::In("reports"),
        on_deletion: OnDeletion::Unlink,
        on_merge: OnMerge::Move,
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "reports",
        column: "reported_id",
        refers_to: "id",
        exported: Exported::Not("It would give the reporter away."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Move,
        idle_guest: IdleGuest::Goes,
    },
];

fn routes(config: &mut Routes) {
    config
        .service(blocks::list_blocks)
        .service(blocks::block)
        .service(blocks::unblock)
        .service(reports::report);
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("One of you has blocked the other.")]
    Blocked,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(Kind::Forbidden, refusal)
    }
}
