//! Games of Sneaky Town: the one way in which they change, and the ways to read them.

mod appended;
mod change;
mod claims;
mod creation;
mod deadlines;
mod entry;
mod feed;
mod frame;
mod group_commit;
mod group_load;
mod history;
mod hooks;
mod load;
mod milliseconds;
mod record;
mod relayed;
mod rematch;
mod rematch_offers;
mod round_routes;
mod routes;
mod row;
mod stall;
mod statements;
mod stored_round;
mod summary;
mod traffic;
mod turnstile;
mod view;
mod write;

use std::sync::Arc;

use parking_lot::Mutex;
use sneaky_rules::{OffBoard, Refusal as RulesRefusal};
use strum::VariantNames;

pub use appended::ACTIVITY_STEP;
pub use change::{Change, Request};
pub use claims::Away;
pub use creation::NewGame;
pub use feed::GameFeed;
pub use history::{StatusFilter, games_of};
pub use hooks::{Effect, Observer};
pub use load::{game as load_game, games as load_games, no_such_game};
pub use record::{COMPUTER_SEAT, GameRecord, Origin, PendingInvite, RetryOf, Terms};
pub use rematch_offers::{RematchOffer, rematch_offers};
pub use stored_round::StoredRound;
pub use summary::{GameSummary, after_move, unfinished_games};
pub use view::{GameView, InviteStatus, InviteType};

use crate::clock::Clock;
use crate::db::{Pool, Uptime};
use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, described};
use crate::live::Topics;
use deadlines::Timers;
use group_commit::GroupCommit;
use group_load::GroupLoad;
use hooks::Hooks;
use rematch::MAX_OFFERS;
use turnstile::Turnstile;

pub fn install() -> Feature {
    Feature {
        routes: routes::routes,
        urgent_routes: &["/games/{id}/moves", "/games/{id}/ready"],
        refusals: vec![Refusal::VARIANTS, sneaky_rules::Conflict::VARIANTS, sneaky_rules::Illegal::VARIANTS],
        frames: vec![described::<frame::GameFrame>],
        holdings: HOLDINGS,
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "games",
        column: "player1_id",
        refers_to: "id",
        exported: Exported::In("games"),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&[
            // Games are always locked before users.
            "SELECT FROM games WHERE player1_id = $1 OR player2_id = $1 ORDER BY id FOR NO KEY UPDATE",
            "SELECT FROM users WHERE id IN ($1, $2) ORDER BY id FOR NO KEY UPDATE",
            "UPDATE games SET player1_id = $2 WHERE player1_id = $1 AND player2_id IS DISTINCT FROM $2 AND NOT EXISTS (
                 SELECT FROM game_invites JOIN users ON username_lower = target_username WHERE game_id = games.id AND users.id = $2)",
        ]),
        // An invite that came to nothing is no reason to stay.
        idle_guest: IdleGuest::StaysWhile("started_at IS NOT NULL OR completed_at IS NULL"),
    },
    Holding {
        table: "games",
        column: "player2_id",
        refers_to: "id",
        exported: Exported::In("games"),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&["UPDATE games SET player2_id = $2 WHERE player2_id = $1 AND player1_id <> $2"]),
        idle_guest: IdleGuest::Stays,
    },
];

pub struct Games {
    /// Also the cache: a game stays in memory while it has a subscriber or a request.
    pub topics: Arc<Topics<GameFeed>>,
    pub pool: Pool,
    pub clock: Clock,
    pub uptime: Arc<Uptime>,
    pub hooks: Hooks,
    group_commit: GroupCommit,
    turnstile: Turnstile,
    timers: Timers,
    /// The last change that the database could not store.
    unstored: Mutex<Option<Change>>,
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    let (group_commit, committers) = GroupCommit::new(&node.database)?;
    let (group_load, loader) = GroupLoad::new(&node.database)?;
    let games = node.services.add(Games {
        topics: node.feeds.add(GameFeed::new(group_load, node.uptime.clone())),
        pool: node.pool.clone(),
        clock: node.clock.clone(),
        uptime: node.uptime.clone(),
        hooks: Hooks::default(),
        group_commit,
        turnstile: Turnstile::new(),
        timers: Timers::default(),
        unstored: Mutex::default(),
    });
    for committer in &committers {
        node.tasks.keep("saving", committer, |committer| async move { committer.lock().await.run().await });
    }
    node.tasks.keep("loading", &loader, |loader| async move { loader.lock().await.run().await });
    node.tasks.every("deadlines", deadlines::SWEEP_EVERY, &games, Games::sweep_deadlines);
    node.tasks.every("versions", feed::COMPARE_VERSIONS_EVERY, &games, Games::compare_versions);
    node.tasks.every("stall", stall::PROBE_EVERY, &games, Games::probe_storage);
    Ok(())
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("You are not playing in this game.")]
    NotAPlayer,
    #[error("That player is no longer available.")]
    OpponentGone,
    #[error("That player has begun another game, or a search for one.")]
    OpponentBusy,
    #[error("You have offered this rematch {MAX_OFFERS} times, which is the most there can be.")]
    TooManyOffers,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotAPlayer => Self::new(Kind::Forbidden, refusal),
            Refusal::OpponentGone | Refusal::OpponentBusy | Refusal::TooManyOffers => {
                Self::new(Kind::Conflict, refusal)
            }
        }
    }
}

impl From<RulesRefusal> for Error {
    fn from(refusal: RulesRefusal) -> Self {
        match refusal {
            RulesRefusal::OffBoard(off_board) => off_the_board("action", off_board),
            RulesRefusal::Conflict(conflict) => Self::new(Kind::Conflict, conflict),
            RulesRefusal::Illegal(illegal) => Self::new(Kind::Illegal, illegal),
        }
    }
}

/// In the form of any other number that is out of range. `action` is the path of the action in the body.
pub fn off_the_board(action: &str, off_board: OffBoard) -> Error {
    let field = format!("{action}.{}", off_board.field.concat());
    Error::invalid(&field, format!("{field}: {off_board}."))
}
