use futures_util::future::BoxFuture;

use super::Refusal;
use crate::db::Tx;
use crate::error::Result;
use crate::games::{Change, Effect, Origin};
use crate::ids::UserId;

/// Starting a timed game leaves the queue, and a matched entry goes when its game ends.
pub struct FollowGames;

impl Effect for FollowGames {
    fn applies_to(&self, change: &Change) -> bool {
        if change.after.origin == Origin::Queue {
            change.ends_game()
        } else {
            change.starts_game() && change.after.game.settings.time_control.is_some()
        }
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            // The players' locks make whoever joins next wait for this commit, and so see this game.
            let players: Vec<UserId> = change.after.player_ids().collect();
            sqlx::query!(
                "DELETE FROM matchmaking_queue WHERE user_id = ANY($1) AND game_id IS NOT DISTINCT FROM $2",
                &players as _,
                change.ends_game().then_some(change.after.id) as _,
            )
            .execute(&mut **tx)
            .await?;
            Ok(())
        })
    }
}

/// The queue found a player an opponent on the promise that they are free. So while that clock runs,
/// no rematch or earlier invite starts a second one. An invite that is made meanwhile is meant to.
pub struct KeepToOneClock;

impl Effect for KeepToOneClock {
    fn applies_to(&self, change: &Change) -> bool {
        let is_timed = change.after.game.settings.time_control.is_some();
        change.starts_game() && is_timed && matches!(change.after.origin, Origin::Invite | Origin::Rematch)
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let players: Vec<UserId> = change.after.player_ids().collect();
            // Ids sort by the time at which they were made.
            let invite = (change.after.origin == Origin::Invite).then_some(change.after.id);
            let is_busy = sqlx::query_scalar!(
                r#"SELECT EXISTS (
                       SELECT FROM games WHERE (player1_id = ANY($1) OR player2_id = ANY($1))
                         AND status_group = 'inPlay' AND origin = 'queue' AND is_timed(settings)
                         AND ($2::uuid IS NULL OR id > $2)
                   ) AS "found!""#,
                &players as _,
                invite as _,
            );
            if is_busy.fetch_one(&mut **tx).await? { Err(Refusal::PlayerBusy.into()) } else { Ok(()) }
        })
    }
}
