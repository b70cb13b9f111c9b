use std::sync::Arc;

use sneaky_computer::{Level, Scene};

use super::Computer;
use super::cap::check_cap;
use crate::accounts::{User, computer_id, user_by_id};
use crate::error::Result;
use crate::games::{GameRecord, NewGame};

impl Computer {
    pub async fn user(&self, level: Level) -> Result<User> {
        Ok(user_by_id(&self.games.pool, computer_id(level)).await?)
    }

    /// From the deal, or from a `scene`.
    pub async fn start_game(
        &self,
        new: NewGame,
        computer: User,
        scene: Option<Scene>,
    ) -> Result<Arc<GameRecord>> {
        let moment = self.games.uptime.moment().await?;
        let mut tx = self.games.begin().await?;
        let game = match scene {
            None => self.games.start(&mut tx, new, Arc::new(computer), moment).await?,
            Some(scene) => self.games.start_from(&mut tx, new, Arc::new(computer), scene, moment).await?,
        };
        if self.limited {
            check_cap(&mut tx, game.player1.id).await?;
        }
        tx.commit().await?;
        Ok(game)
    }
}
