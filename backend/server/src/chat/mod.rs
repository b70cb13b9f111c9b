//! What the two players of a game say to each other. Nobody else can read it.

mod feed;
mod routes;
mod store;

use std::time::Duration;

use sneaky_rules::{Conflict, Refusal as RulesRefusal};

pub use store::{Message, Room};

use crate::accounts;
use crate::clock::Clock;
use crate::db::Pool;
use crate::error::Result;
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, described};
use crate::ids::{GameId, UserId, new_id};
use crate::limits::{Limiter, Rate};
use crate::live::{Feed, Notices};
use crate::moderation::check_not_blocked;
use crate::text::TextField;
use feed::{ChatFeed, ChatFrame};

const TEXT: TextField = TextField { name: "text", noun: "A message", max_chars: 500, multiline: true };
const MESSAGES: Rate = Rate { of: "messages", burst: 10, refill: Duration::from_secs(2) };

pub fn install() -> Feature {
    Feature {
        routes: routes::routes,
        frames: vec![described::<ChatFrame>],
        holdings: HOLDINGS,
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[Holding {
    table: "messages",
    column: "user_id",
    refers_to: "id",
    exported: Exported::In("games"),
    on_deletion: OnDeletion::Delete,
    on_merge: OnMerge::FollowGame,
    idle_guest: IdleGuest::Stays,
}];

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.feeds.add(ChatFeed(node.pool.clone()));
    node.services.add(Chat {
        pool: node.pool.clone(),
        clock: node.clock.clone(),
        sent: node.limits.per_key(MESSAGES),
    });
    Ok(())
}

pub struct Chat {
    pool: Pool,
    clock: Clock,
    sent: Limiter<UserId>,
}

impl Chat {
    pub async fn say(&self, game_id: GameId, user: UserId, text: &str) -> Result<Message> {
        let text = TEXT.parse(text)?;
        let room = Room::load(&self.pool, game_id).await?;
        let player = room.seat_of(Some(user))?;
        let listener = room.players[player.opponent()].ok_or(RulesRefusal::from(Conflict::GameNotStarted))?;
        check_not_blocked(&self.pool, user, listener).await?;
        self.check_not_silenced(user).await?;
        self.sent.spend(&user)?;

        let message = Message {
            id: new_id(),
            player,
            round_number: room.round_number,
            text,
            timestamp: self.clock.now(),
        };
        let mut tx = self.pool.begin().await?;
        sqlx::query!(
            r#"INSERT INTO messages (game_id, id, round_number, user_id, text, "timestamp") VALUES ($1, $2, $3::int, $4, $5, $6)"#,
            game_id as _,
            message.id as _,
            message.round_number,
            user as _,
            message.text,
            message.timestamp,
        )
        .execute(&mut *tx)
        .await?;
        Notices::about(ChatFeed::KIND, [game_id]).send(&mut *tx).await?;
        tx.commit().await?;
        Ok(message)
    }

    /// Asked afresh, since a socket may have been open since before.
    async fn check_not_silenced(&self, user: UserId) -> Result<()> {
        let is_silenced = sqlx::query_scalar!("SELECT silenced FROM users WHERE id = $1", user as _);
        if is_silenced.fetch_one(&self.pool).await? {
            Err(accounts::Refusal::Silenced.into())
        } else {
            Ok(())
        }
    }

    async fn set_muted(&self, game_id: GameId, user: UserId, muted: bool) -> Result<()> {
        let player: &str = Room::load(&self.pool, game_id).await?.seat_of(Some(user))?.into();
        let mut tx = self.pool.begin().await?;
        let change = if muted {
            sqlx::query!(
                "INSERT INTO mutes (game_id, player) VALUES ($1, $2::text) ON CONFLICT DO NOTHING",
                game_id as _,
                player
            )
        } else {
            sqlx::query!("DELETE FROM mutes WHERE game_id = $1 AND player = $2::text", game_id as _, player)
        };
        change.execute(&mut *tx).await?;
        Notices::about(ChatFeed::KIND, [game_id]).send(&mut *tx).await?;
        Ok(tx.commit().await?)
    }
}
