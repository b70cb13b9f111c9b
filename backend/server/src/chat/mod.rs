//! What the two players of a game say to each other. Nobody else can read it.

mod feed;
mod routes;
mod store;

use std::sync::Arc;
use std::time::Duration;

use sneaky_rules::{Conflict, Refusal as RulesRefusal};
use sqlx::PgPool;
use uuid::Uuid;

pub use feed::{ChatFeed, ChatFrame};
pub use routes::routes;
pub use store::{Message, Room};

use crate::clock::Clock;
use crate::http::{ApiResult, Limiter, Limits, Rate, TextField};
use crate::live::{Feed, Notices, Topics};
use crate::moderation::check_not_blocked;

const TEXT: TextField = TextField { name: "text", noun: "A message", max_chars: 500, multiline: true };
const MESSAGES: Rate = Rate { of: "messages", burst: 10, refill: Duration::from_secs(2) };

pub struct Chat {
    pub topics: Arc<Topics<ChatFeed>>,
    pool: PgPool,
    clock: Clock,
    sent: Limiter<Uuid>,
}

impl Chat {
    pub fn new(pool: PgPool, limits: &Limits) -> Self {
        let topics = Topics::new(ChatFeed(pool.clone()));
        Self { topics, pool, clock: limits.clock.clone(), sent: limits.per_key(MESSAGES) }
    }

    pub async fn say(&self, game_id: Uuid, user: Uuid, text: &str) -> ApiResult<Message> {
        let text = TEXT.parse(text)?;
        let room = Room::load(&self.pool, game_id).await?;
        let player = room.seat_of(Some(user))?;
        let listener = room.players[player.opponent()].ok_or(RulesRefusal::from(Conflict::GameNotStarted))?;
        check_not_blocked(&self.pool, user, listener).await?;
        self.sent.spend(&user)?;

        let message = Message {
            id: Uuid::now_v7(),
            player,
            round_number: room.round_number,
            text,
            timestamp: self.clock.now(),
        };
        let mut tx = self.pool.begin().await?;
        sqlx::query!(
            r#"INSERT INTO messages (game_id, id, round_number, user_id, text, "timestamp") VALUES ($1, $2, $3::int, $4, $5, $6)"#,
            game_id,
            message.id,
            message.round_number,
            user,
            message.text,
            message.timestamp,
        )
        .execute(&mut *tx)
        .await?;
        Notices::about(ChatFeed::KIND, [game_id]).send(&mut *tx).await?;
        tx.commit().await?;
        Ok(message)
    }

    async fn set_muted(&self, game_id: Uuid, user: Uuid, muted: bool) -> ApiResult<()> {
        let player: &str = Room::load(&self.pool, game_id).await?.seat_of(Some(user))?.into();
        let mut tx = self.pool.begin().await?;
        let change = if muted {
            sqlx::query!(
                "INSERT INTO mutes (game_id, player) VALUES ($1, $2::text) ON CONFLICT DO NOTHING",
                game_id,
                player
            )
        } else {
            sqlx::query!("DELETE FROM mutes WHERE game_id = $1 AND player = $2::text", game_id, player)
        };
        change.execute(&mut *tx).await?;
        Notices::about(ChatFeed::KIND, [game_id]).send(&mut *tx).await?;
        Ok(tx.commit().await?)
    }
}
