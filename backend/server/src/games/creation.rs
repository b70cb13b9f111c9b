//! The ways in which a feature makes games. All work inside the feature's own transaction.

use std::sync::Arc;

use chrono::TimeDelta;
use sneaky_computer::Scene;
use sneaky_rules::{Color, Game, PerSeat, PlayerCommand, Settings, Timestamp};

use super::{Change, GameRecord, Games, Origin, Request, Terms, write};
use crate::accounts::User;
use crate::db::{Moment, Tx};
use crate::error::{Error, Result};
use crate::ids::new_id;

pub struct NewGame {
    pub player1: Arc<User>,
    pub player1_color: Color,
    pub settings: Settings,
    pub terms: Terms,
    pub origin: Origin,
}

impl NewGame {
    fn pending(self, expires_at: Timestamp, moment: Moment) -> GameRecord {
        GameRecord {
            id: new_id(),
            version: 0,
            player1: self.player1,
            player2: None,
            kept_apart: false,
            game: Game::pending(self.settings, self.player1_color, expires_at),
            away: PerSeat::default(),
            has_come: PerSeat::default(),
            terms: self.terms,
            origin: self.origin,
            ratings_at_start: None,
            rating_change: None,
            round_id: None,
            invite: None,
            rematch_game_id: None,
            downtime_ms: moment.downtime_ms,
            created_at: moment.now,
        }
    }
}

impl Games {
    /// Adds a game that waits for its second player.
    pub async fn create(
        &self,
        tx: &mut Tx,
        new: NewGame,
        expires_at: Timestamp,
        moment: Moment,
    ) -> Result<GameRecord> {
        let record = new.pending(expires_at, moment);
        write::insert(tx, &[&record]).await?;
        Ok(record)
    }

    /// Adds a game between two known players and deals its first round. It locks those two users
    /// and nothing else, and refuses one who is banned or deleted.
    pub async fn start(
        self: &Arc<Self>,
        tx: &mut Tx,
        new: NewGame,
        player2: Arc<User>,
        moment: Moment,
    ) -> Result<Arc<GameRecord>> {
        self.start_all(tx, vec![(new, player2)], moment).await?.pop().ok_or_else(did_not_start)
    }

    /// Does what [`Self::start`] does for each game, with the same few statements for all.
    pub async fn start_all(
        self: &Arc<Self>,
        tx: &mut Tx,
        games: Vec<(NewGame, Arc<User>)>,
        moment: Moment,
    ) -> Result<Vec<Arc<GameRecord>>> {
        let starts = games.into_iter().map(|(new, player2)| {
            let pending = Arc::new(new.pending(moment.now + TimeDelta::days(1), moment));
            Change::requested(&pending, &Request::Join(player2), moment)?.ok_or_else(did_not_start)
        });
        let mut starts = starts.collect::<Result<Vec<_>>>()?;
        write::insert(tx, &starts.iter().map(|start| &*start.before).collect::<Vec<_>>()).await?;
        if !self.save_with_effects(tx, &mut starts).await? {
            return Err(did_not_start());
        }
        let (games, started) = (self.clone(), starts.iter().map(|start| start.after.clone()).collect());
        tx.after_commit(move || starts.iter().for_each(|start| games.announce(start)));
        Ok(started)
    }

    /// Does what [`Self::start`] does, with the scene's deal and its moves already made.
    pub async fn start_from(
        self: &Arc<Self>,
        tx: &mut Tx,
        new: NewGame,
        player2: Arc<User>,
        scene: Scene,
        moment: Moment,
    ) -> Result<Arc<GameRecord>> {
        let pending = Arc::new(new.pending(moment.now + TimeDelta::days(1), moment));
        write::insert(tx, &[&pending]).await?;
        let mut changes =
            vec![Change::dealing(&pending, player2, scene.racks, moment)?.ok_or_else(did_not_start)?];
        let mut game = changes[0].after.clone();
        for action in scene.actions {
            let mover =
                game.game.round().and_then(|round| game.player(round.to_move())).ok_or_else(did_not_start)?;
            let request = Request::Player(mover.id, PlayerCommand::play(action));
            let change = Change::requested(&game, &request, moment)?.ok_or_else(did_not_start)?;
            game = change.after.clone();
            changes.push(change);
        }
        // One statement saves only one change of a game.
        for change in changes.chunks_mut(1) {
            if !self.save_with_effects(tx, change).await? {
                return Err(did_not_start());
            }
        }
        let games = self.clone();
        tx.after_commit(move || changes.iter().for_each(|change| games.announce(change)));
        Ok(game)
    }
}

fn did_not_start() -> Error {
    Error::internal("a new game did not start")
}
