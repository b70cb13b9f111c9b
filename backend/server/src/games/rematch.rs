use std::sync::Arc;

use chrono::TimeDelta;
use uuid::Uuid;

use super::{Change, Games, Refusal, Terms};
use crate::accounts::lock_users;
use crate::db::{Moment, Tx};
use crate::http::ApiResult;

/// Whoever asked longer ago has probably left, and must not lose a rated game on time.
const RATED_IF_ASKED_WITHIN: TimeDelta = TimeDelta::minutes(2);

impl Games {
    /// Refuses one that cannot be played. If both players have now asked, starts it and gives its id.
    pub(super) async fn consider_rematch(
        &self,
        tx: &mut Tx,
        request: &Change,
        moment: Moment,
    ) -> ApiResult<Option<Uuid>> {
        let over = &request.after;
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
        if !request.agrees_rematch() {
            return Ok(None);
        }
        let terms = Terms { rated: over.terms.rated && facts.is_recent, ..over.terms };
        Ok(Some(self.create_started(tx, players, over.game.settings.for_rematch(), terms, moment).await?.id))
    }
}
