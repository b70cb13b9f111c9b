use std::sync::Arc;

use sneaky_computer::Level;
use sneaky_rules::Settings;

use super::Computer;
use super::cap::check_cap;
use crate::accounts::{User, computer_id, users_by_id};
use crate::games::{GameRecord, Terms};
use crate::http::{ApiError, ApiResult};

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
        if self.limited {
            check_cap(&mut tx, game.player1.id).await?;
        }
        tx.commit().await?;
        self.games.call_computer(&game);
        Ok(game)
    }
}
