//! The first-in, first-out queue. Whatever changes it holds one lock that all nodes share, so
//! there are no races to reason about.

mod admission;
mod effect;
mod entry;
mod expiry;
mod pairing;
mod routes;

use std::sync::Arc;

use actix_web::http::StatusCode;
use sqlx::PgPool;

pub use effect::FollowGames;
pub use entry::{QueueEntry, queue_entry};
pub use routes::routes;

use crate::clock::Clock;
use crate::db::{Line, Lock, Locked};
use crate::games::Games;
use crate::http::ApiError;
use crate::live::Sockets;

pub struct Queue {
    pool: PgPool,
    clock: Clock,
    games: Arc<Games>,
    sockets: Arc<Sockets>,
    line: Line,
}

impl Queue {
    pub fn new(games: Arc<Games>, sockets: Arc<Sockets>) -> Self {
        let (pool, clock) = (games.pool.clone(), games.clock.clone());
        Self { line: Line::new(Lock::Queue, pool.clone(), games.uptime.clone()), pool, clock, games, sockets }
    }

    /// Locks the queue, and clears it of entries whose time is up.
    async fn lock(&self) -> sqlx::Result<Locked<'_>> {
        let mut locked = self.line.enter().await?;
        expiry::clear_lapsed(&mut locked.tx, locked.moment).await?;
        Ok(locked)
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("You are already in a timed game. Finish it first.")]
    InTimedGame,
    #[error("You left several games before they began. You can join again in {0} s.")]
    QueueCooldown(u64),
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::InTimedGame => Self::new(StatusCode::CONFLICT, refusal),
            Refusal::QueueCooldown(seconds) => Self::new(StatusCode::TOO_MANY_REQUESTS, refusal)
                .retry_after(std::time::Duration::from_secs(seconds)),
        }
    }
}
