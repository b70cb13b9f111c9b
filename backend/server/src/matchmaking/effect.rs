use futures_util::future::BoxFuture;
use uuid::Uuid;

use crate::db::Tx;
use crate::games::{Change, Effect};
use crate::http::ApiResult;

/// Starting a timed game leaves the queue, and a matched entry goes when its game ends.
pub struct FollowGames;

impl Effect for FollowGames {
    fn applies_to(&self, change: &Change) -> bool {
        let settings = change.after.game.settings;
        if settings.from_queue {
            change.ends_game()
        } else {
            change.starts_game() && settings.time_control.is_some()
        }
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, ApiResult<()>> {
        Box::pin(async move {
            // The players' locks make whoever joins next wait for this commit, and so see this game.
            let players: Vec<Uuid> = change.after.player_ids().collect();
            sqlx::query!(
                "DELETE FROM matchmaking_queue WHERE user_id = ANY($1) AND (status = 'waiting' OR game_id = $2)",
                &players,
                change.after.id,
            )
            .execute(&mut **tx)
            .await?;
            Ok(())
        })
    }
}
