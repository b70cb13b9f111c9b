use std::sync::Arc;

use chrono::TimeDelta;
use uuid::Uuid;

use super::{GameRecord, Games, Refusal, Terms};
use crate::accounts::lock_users;
use crate::db::{Moment, Tx};
use crate::http::ApiResult;

/// Whoever asked longer ago has probably left, and must not lose a rated game on time.
const RATED_IF_ASKED_WITHIN: TimeDelta = TimeDelta::minutes(2);

impl Games {
    /// Starts the game that both players have now asked for, and gives its id.
    pub(super) async fn start_rematch(
        &self,
        tx: &mut Tx,
        over: &GameRecord,
        moment: Moment,
    ) -> ApiResult<Uuid> {
        let players = [Arc::clone(&over.player1), over.player2.clone().ok_or(Refusal::OpponentGone)?];
        let ids = players.each_ref().map(|player| player.id);
        lock_users(tx, &ids).await?;
        let facts = sqlx::query!(
            r#"SELECT either_blocks($1, $2) OR EXISTS (
                   SELECT FROM users WHERE id IN ($1, $2) AND (banned_at IS NOT NULL OR deleted_at IS NOT NULL)
               ) AS "is_gone!",
               EXISTS (SELECT FROM game_events WHERE game_id = $3 AND type = 'rematch' AND "timestamp" >= $4) AS "is_recent!""#,
            ids[0],
            ids[1],
            over.id,
            moment.now - RATED_IF_ASKED_WITHIN,
        );
        let facts = facts.fetch_one(&mut **tx).await?;
        if facts.is_gone {
            return Err(Refusal::OpponentGone.into());
        }
        let terms = Terms { rated: over.terms.rated && facts.is_recent, ..over.terms };
        Ok(self.create_started(tx, players, over.game.settings.for_rematch(), terms, moment).await?.id)
    }
}
