//! The limit on one user's unfinished games against the computer.

use futures_util::future::BoxFuture;

use super::Refusal;
use crate::db::Tx;
use crate::error::Result;
use crate::games::{Change, Effect};
use crate::ids::UserId;

/// Keeps the player's `me` frame small, since that lists them all.
pub const MAX_UNFINISHED_GAMES: i64 = 50;

/// The computer accepts every rematch, so it is the request for one that is refused.
pub struct CapRematches;

impl Effect for CapRematches {
    fn applies_to(&self, change: &Change) -> bool {
        change.asks_rematch() && change.after.awaits_computer()
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, Result<()>> {
        Box::pin(check_cap(tx, change.after.player1.id))
    }
}

/// Call it after the write, with the user's row locked. A rematch that is yet to be accepted counts.
pub(super) async fn check_cap(tx: &mut Tx, user: UserId) -> Result<()> {
    let unfinished = sqlx::query_scalar!(
        r#"SELECT count(*) FILTER (WHERE computer) AS "count!" FROM games JOIN users ON users.id = player2_id
           WHERE player1_id = $1 AND (status_group = 'inPlay' OR awaits_computer)"#,
        user as _,
    );
    if unfinished.fetch_one(&mut **tx).await? > MAX_UNFINISHED_GAMES {
        return Err(Refusal::TooManyGames.into());
    }
    Ok(())
}
