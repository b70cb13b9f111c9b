//! Users who leave: by deleting their account, by being banned, or as guests who never played.
//!
//! Leaving is one commit, which lists the user in `departures`. Their games are then resigned one by
//! one through the usual entry point, by whichever node gets there, so a crash half-way loses nothing.

mod ban;
mod deletion;
mod idle_guests;

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use sneaky_rules::{GameStatus, PlayerCommand, Timestamp};
use uuid::Uuid;

pub use ban::{ban, unban};
pub use deletion::routes;

use crate::accounts::end_sessions;
use crate::db::Tx;
use crate::games::{Games, Request, StatusFilter, games_of};
use crate::http::ApiResult;
use crate::invites::pending_invites;
use crate::matchmaking::Queue;

const SWEEP_EVERY: Duration = Duration::from_secs(1);
/// Longer than any request, since one that was already under way may yet start a game.
const WATCHED_FOR: TimeDelta = TimeDelta::seconds(30);

pub struct Departures {
    pub games: Arc<Games>,
    pub queue: Arc<Queue>,
}

async fn record_departure(tx: &mut Tx, user: Uuid, now: Timestamp) -> sqlx::Result<()> {
    sqlx::query!("INSERT INTO departures (user_id, left_at) VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE SET left_at = $2", user, now)
        .execute(&mut **tx)
        .await?;
    end_sessions(tx, user, None).await
}

impl Departures {
    pub async fn keep_settling(self: Arc<Self>) {
        let sweep = || async {
            let (pool, long_ago) = (&self.games.pool, self.games.clock.now() - WATCHED_FOR);
            for user in sqlx::query_scalar!("SELECT user_id FROM departures").fetch_all(pool).await? {
                self.settle(user).await?;
                sqlx::query!("DELETE FROM departures WHERE user_id = $1 AND left_at < $2", user, long_ago)
                    .execute(pool)
                    .await?;
            }
            ApiResult::Ok(())
        };
        self.games.clock.repeat("departures", SWEEP_EVERY, sweep).await;
    }

    /// Leaves nobody waiting for this user.
    async fn settle(&self, user: Uuid) -> ApiResult<()> {
        let pool = &self.games.pool;
        self.queue.leave(user).await?;
        for invite in pending_invites(pool, user, None, i64::MAX).await? {
            let ending =
                if invite.created_by.id == user { Request::CancelInvite } else { Request::DeclineInvite };
            self.unless_already_done(invite.game_id, ending).await?;
        }
        for game in games_of(pool, user, Some(user), &StatusFilter::unfinished(), None, i64::MAX).await? {
            if game.game.status() != GameStatus::Pending {
                self.unless_already_done(game.id, Request::Player(user, PlayerCommand::Resign)).await?;
            }
        }
        Ok(())
    }

    async fn unless_already_done(&self, game: Uuid, request: Request) -> ApiResult<()> {
        match self.games.submit(game, request).await {
            Err(error) if error.status != actix_web::http::StatusCode::CONFLICT.as_u16() => Err(error),
            _ => Ok(()),
        }
    }
}
