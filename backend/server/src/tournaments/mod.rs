//! Tournaments. `sneaky-tournaments` says who plays whom, and this turns its answers into ordinary games.
//!
//! Every change is made through a [`Locked`] tournament, from what is in Postgres alone. So any node can
//! take over at any moment, and no stage can start twice.

mod contest;
mod director;
mod downloads;
mod entering;
mod feed;
mod locked;
mod organising;
mod plan;
mod reading;
mod record;
mod series;
mod stages;
mod trophies;
mod view;

use std::sync::Arc;
use std::time::Duration;

use strum::VariantNames;

use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, Section, described};
use crate::games::Games;
use crate::ids::UserId;
use crate::limits::{Limiter, Rate};
use feed::{Broadcast, TournamentFeed, TournamentFrame};
use locked::Locked;

/// Each of these can send a reminder to every entrant.
const CHANGES: Rate =
    Rate { of: "tournaments made, edited or started", burst: 30, refill: Duration::from_secs(60) };

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            config.configure(organising::routes).configure(entering::routes).configure(reading::routes);
            config.configure(downloads::routes).service(trophies::list_trophies);
        },
        costly_routes: &["/tournaments/{id}/join", "/tournaments/{id}/withdraw", "/tournaments/{id}/standings", "/tournaments/{id}/pairings", "/tournaments/{id}/results.csv"],
        refusals: vec![Refusal::VARIANTS],
        frames: vec![described::<TournamentFrame>],
        holdings: HOLDINGS,
        first_in_merge: &["
            SELECT FROM tournaments WHERE ended_at IS NULL AND id IN (SELECT tournament_id FROM entrants WHERE user_id IN ($1, $2))
            ORDER BY id FOR NO KEY UPDATE"],
        sections: vec![
            Section::list("tournaments", |services, user| async move {
                reading::all_of(&*services.get()?, user).await
            }),
            Section::list("trophies", |services, user| async move {
                Ok(trophies::of(&*services.get()?, user, Some(user), 0, i64::MAX).await?)
            }),
        ],
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "tournaments",
        column: "organiser_id",
        refers_to: "id",
        exported: Exported::In("tournaments"),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Stay,
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "entrants",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("tournaments"),
        on_deletion: OnDeletion::Keep,
        // Where both have entered, the guest's entry stays the guest's, and is withdrawn.
        on_merge: OnMerge::Run(&[
            "UPDATE entrants e SET user_id = $2 WHERE user_id = $1
                 AND NOT EXISTS (SELECT FROM entrants WHERE (tournament_id, user_id) = (e.tournament_id, $2))",
            "UPDATE entrants SET participation = 'withdrawn' FROM tournaments t
             WHERE t.id = tournament_id AND ended_at IS NULL AND user_id = $1 AND user_id <> $2 AND participation = 'entered'",
        ]),
        idle_guest: IdleGuest::Stays,
    },
];

pub struct Tournaments {
    games: Arc<Games>,
    changes: Limiter<UserId>,
    limited: bool,
    site_url: String,
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    let tournaments = node.services.add(Tournaments {
        games: node.services.get()?,
        changes: node.limits.per_key(CHANGES),
        limited: node.limits.enforced,
        site_url: node.options.site_url.clone(),
    });
    node.tasks.every("director", director::SWEEP_EVERY, &tournaments, Tournaments::direct);
    let broadcast = Broadcast(node.feeds.add(TournamentFeed(tournaments.games.clone())));
    node.tasks.every("standings", feed::LOOK_EVERY, &Arc::new(broadcast), Broadcast::refresh);
    Ok(())
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("Only the tournament's organiser can do that.")]
    NotTheOrganiser,
    #[error("Only a host can make or change one of the site's own tournaments.")]
    NotAHost,
    #[error("The organiser has removed you from this tournament.")]
    RemovedFromTournament,
    #[error("You have {0} unfinished tournaments, which is the most there can be. Cancel one first.")]
    TooManyTournaments(i64),
    #[error("This tournament is full, with {0} entrants.")]
    TournamentFull(usize),
    #[error("This tournament takes no more entrants.")]
    EntryClosed,
    #[error("This tournament has begun, and can no longer be edited.")]
    TournamentBegun,
    #[error("This tournament is over.")]
    TournamentOver,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            NotTheOrganiser | NotAHost | RemovedFromTournament => Self::new(Kind::Forbidden, refusal),
            _ => Self::new(Kind::Conflict, refusal),
        }
    }
}
