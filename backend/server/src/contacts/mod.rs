//! Finding a player again: by name, by following them, or among past opponents.

mod follows;
mod opponents;
mod search;

use serde::Serialize;
use strum::VariantNames;
use utoipa::ToSchema;

use crate::accounts::User;
use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, OnDeletion, OnMerge, Routes, Section};
use follows::MAX_FOLLOWS;

pub fn install() -> Feature {
    let follows = Section::list("follows", |services, user| async move {
        let followed = follows::followed_by(&*services.get()?, user, 0, i64::MAX).await?;
        Ok(followed.into_iter().map(|contact| contact.user).collect())
    });
    Feature {
        routes,
        refusals: vec![Refusal::VARIANTS],
        holdings: HOLDINGS,
        sections: vec![follows],
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "follows",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("follows"),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Run(&["
            WITH moved AS (DELETE FROM follows WHERE user_id = $1 RETURNING followed_id)
            INSERT INTO follows (user_id, followed_id) SELECT $2, followed_id FROM moved
            WHERE followed_id <> $2 AND NOT either_blocks($2, followed_id) ON CONFLICT DO NOTHING"]),
        idle_guest: IdleGuest::Goes,
    },
    Holding {
        table: "follows",
        column: "followed_id",
        refers_to: "id",
        exported: Exported::Not("Nobody is told who follows them."),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Run(&["
            WITH moved AS (DELETE FROM follows WHERE followed_id = $1 RETURNING user_id)
            INSERT INTO follows (followed_id, user_id) SELECT $2, user_id FROM moved
            WHERE user_id <> $2 AND NOT either_blocks($2, user_id) ON CONFLICT DO NOTHING"]),
        idle_guest: IdleGuest::Goes,
    },
];

fn routes(config: &mut Routes) {
    config.service(search::search_users).service(opponents::list_opponents);
    config.service(follows::list_follows).service(follows::follow).service(follows::unfollow);
}

#[derive(Serialize, ToSchema)]
pub struct Contact {
    #[serde(flatten)]
    user: User,
    /// They have a socket open.
    online: bool,
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("You follow {MAX_FOLLOWS} players, which is the most there can be. Unfollow one first.")]
    TooManyFollows,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(Kind::Conflict, refusal)
    }
}
