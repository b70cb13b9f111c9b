//! Games of Sneaky Town: the one way in which they change, and the ways to read them.

mod change;
mod deadlines;
mod entry;
mod feed;
mod group_commit;
mod group_load;
mod history;
mod load;
mod record;
mod rematch;
mod round_routes;
mod routes;
mod row;
mod stored_round;
mod summary;
mod view;
mod write;

use std::sync::Arc;

use actix_web::http::StatusCode;
use sneaky_rules::Refusal as RulesRefusal;
use sqlx::PgPool;
use tokio::sync::mpsc;
use uuid::Uuid;

pub use change::{ACTIVITY_STEP, Change, Effect, Request};
pub use feed::{GameFeed, GameFrame};
pub use history::{StatusFilter, games_of};
pub use load::{game as load_game, games as load_games, no_such_game};
pub use record::{COMPUTER_SEAT, GameRecord, PendingInvite, Terms};
pub use routes::routes;
pub use row::stored_settings;
pub use stored_round::StoredRound;
pub use summary::{GameSummary, after_move, unfinished_games};
pub use view::{GameView, InviteStatus, InviteType};

use crate::clock::Clock;
use crate::db::{Database, Uptime};
use crate::http::ApiError;
use crate::live::Topics;
use deadlines::Timers;
use group_commit::GroupCommit;
use group_load::GroupLoad;

pub struct Games {
    /// Also the cache: a game stays in memory while it has a subscriber or a request.
    pub topics: Arc<Topics<GameFeed>>,
    pub pool: PgPool,
    pub clock: Clock,
    pub uptime: Arc<Uptime>,
    group_commit: GroupCommit,
    effects: Vec<Box<dyn Effect>>,
    timers: Timers,
    computer_calls: mpsc::UnboundedSender<Uuid>,
}

impl Games {
    /// The future must be run for any game to be saved or followed.
    pub fn new(
        database: &Database,
        clock: Clock,
        uptime: Arc<Uptime>,
        effects: Vec<Box<dyn Effect>>,
        computer_calls: mpsc::UnboundedSender<Uuid>,
    ) -> (Arc<Self>, impl Future<Output = ()> + use<>) {
        let pool = database.pool.clone();
        let (group_commit, committer) = GroupCommit::new(database);
        let (group_load, loader) = GroupLoad::new(pool.clone());
        let topics = Topics::new(GameFeed { group_load, clock: clock.clone() });
        let timers = Timers::default();
        (
            Arc::new(Self { topics, pool, clock, uptime, group_commit, effects, timers, computer_calls }),
            async move {
                tokio::join!(committer.run(), loader.run());
            },
        )
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("You are not playing in this game.")]
    NotAPlayer,
    #[error("That player is no longer available for a rematch.")]
    OpponentGone,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotAPlayer => Self::new(StatusCode::FORBIDDEN, refusal),
            Refusal::OpponentGone => Self::new(StatusCode::CONFLICT, refusal),
        }
    }
}

impl From<RulesRefusal> for ApiError {
    fn from(refusal: RulesRefusal) -> Self {
        match refusal {
            RulesRefusal::Conflict(conflict) => Self::new(StatusCode::CONFLICT, conflict),
            RulesRefusal::Illegal(illegal) => Self::new(StatusCode::UNPROCESSABLE_ENTITY, illegal),
        }
    }
}
