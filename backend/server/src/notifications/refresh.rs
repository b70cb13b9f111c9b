use sneaky_rules::Timestamp;

use super::digest::SendDigest;
use super::list::CHANGED;
use super::push::SendPush;
use crate::background::enqueue;
use crate::db::Tx;
use crate::ids::{GameId, NotificationId, SessionId, UserId};
use crate::live::Notices;

/// Brings a game's notifications into line with what the transaction has made of it.
pub async fn refresh_notifications(tx: &mut Tx, game: GameId, now: Timestamp) -> sqlx::Result<()> {
    Refresh { game, now, turns_begun_by: now, result_for: Vec::new() }.run(tx).await
}

/// The game's row must be locked.
pub struct Refresh {
    pub game: GameId,
    pub now: Timestamp,
    /// A later turn calls nobody yet.
    pub turns_begun_by: Timestamp,
    /// The players to tell that the game is over.
    pub result_for: Vec<UserId>,
}

impl Refresh {
    pub async fn run(self, tx: &mut Tx) -> sqlx::Result<()> {
        let Self { game, now, turns_begun_by, result_for } = self;
        let refresh = sqlx::query_file_as!(
            Changed,
            "src/notifications/refresh.sql",
            game as _,
            now,
            turns_begun_by,
            &result_for as _
        );
        let changes = refresh.fetch_all(&mut **tx).await?;
        deliver(tx, &changes).await
    }
}

/// A notification that has come or gone.
pub struct Changed {
    pub user: UserId,
    pub added: Option<NotificationId>,
    pub devices: Vec<SessionId>,
    pub may_be_mailed: bool,
}

/// The changes must be in the order of their users, so that every commit locks their jobs in one order.
pub async fn deliver(tx: &mut Tx, changes: &[Changed]) -> sqlx::Result<()> {
    for change in changes {
        let Some(notification) = change.added else { continue };
        for &device in &change.devices {
            enqueue(tx, &SendPush { notification, device }).await?;
        }
        if change.may_be_mailed {
            enqueue(tx, &SendDigest { user: change.user }).await?;
        }
    }
    Notices::about(CHANGED, changes.iter().map(|change| change.user)).send(&mut **tx).await
}
