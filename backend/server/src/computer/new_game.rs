use std::sync::Arc;

use sneaky_computer::Level;
use sneaky_rules::Settings;

use super::{Computer, Refusal};
use crate::accounts::{User, computer_id, users_by_id};
use crate::games::{GameRecord, Terms};
use crate::http::{ApiError, ApiResult};

/// Each is in its player's `me` frame.
pub const MAX_UNFINISHED_GAMES: i64 = 50;

impl Computer {
    pub async fn user(&self, level: Level) -> ApiResult<User> {
        let users = users_by_id(&self.games.pool, &[computer_id(level)]).await?;
        users.into_values().next().ok_or_else(|| ApiError::internal("the computer has no user"))
    }

    pub async fn start_game(
        &self,
        players: [User; 2],
        settings: Settings,
        terms: Terms,
    ) -> ApiResult<Arc<GameRecord>> {
        let moment = self.games.uptime.moment().await?;
        let mut tx = self.games.pool.begin().await?;
        let game = self.games.create_started(&mut tx, players.map(Arc::new), settings, terms, moment).await?;
        // Counted afterwards, since starting a game locks its players.
        let unfinished = sqlx::query_scalar!(
            r#"SELECT count(*) FILTER (WHERE computer) AS "count!" FROM games JOIN users ON users.id = player2_id
               WHERE player1_id = $1 AND status IN ('active', 'betweenRounds')"#,
            game.player1.id,
        );
        if self.limited && unfinished.fetch_one(&mut *tx).await? > MAX_UNFINISHED_GAMES {
            return Err(Refusal::TooManyGames.into());
        }
        tx.commit().await?;
        self.games.call_computer(&game);
        Ok(game)
    }
}
