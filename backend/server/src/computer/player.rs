//! Plays the computer's side, through the same entry point as a person.

use std::sync::{Arc, Weak};
use std::time::Duration;

use sneaky_computer::{Level, choose};
use sneaky_rules::{Phase, PlayerCommand};
use tokio::runtime::Handle;

use super::Computer;
use crate::accounts::computer_id;
use crate::error::{Error, Result};
use crate::games::{COMPUTER_SEAT, Change, GameRecord, Observer, Refusal, Request, load_game};
use crate::ids::GameId;

/// Finds the games that were left waiting for the computer by a node that died.
pub const SWEEP_EVERY: Duration = Duration::from_secs(2);

pub struct CallComputer {
    /// Weak, since the computer holds the games and they hold this.
    computer: Weak<Computer>,
    /// Keeps the computer's work off the threads that serve players.
    runtime: Handle,
}

impl CallComputer {
    pub fn new(computer: &Arc<Computer>) -> Self {
        Self { computer: Arc::downgrade(computer), runtime: Handle::current() }
    }
}

impl Observer for CallComputer {
    fn saw(&self, change: &Change) {
        if change.after.awaits_computer()
            && let Some(computer) = self.computer.upgrade()
        {
            let _entered = self.runtime.enter();
            computer.attend(change.after.id);
        }
    }
}

impl Computer {
    pub(super) async fn find_waiting_games(self: Arc<Self>) -> Result<()> {
        let waiting = sqlx::query_scalar!("SELECT id FROM games WHERE awaits_computer");
        waiting.fetch_all(&self.games.pool).await?.into_iter().for_each(|game| self.attend(game));
        Ok(())
    }

    fn attend(self: &Arc<Self>, game: GameId) {
        if *self.attending.lock().entry(game).and_modify(|called_again| *called_again = true).or_insert(false)
        {
            return;
        }
        let computer = self.clone();
        tokio::spawn(async move {
            // Another node may have been quicker, or the database be away. The sweep covers both.
            computer.act(game).await.ok();
            let called_again = computer.attending.lock().remove(&game);
            if called_again == Some(true) {
                computer.attend(game);
            }
        });
    }

    async fn act(&self, id: GameId) -> Result<()> {
        let place = self.thinkers.take_place().await?;
        let record = load_game(&self.games.pool, id).await?;
        let Some(level) = record.computer_level().filter(|_| record.awaits_computer()) else { return Ok(()) };
        let command = match record.game.phase {
            Phase::Active { .. } => self.think(&record, level).await?,
            Phase::BetweenRounds { round, .. } => PlayerCommand::Ready { round: Some(round.number) },
            Phase::Pending { .. } | Phase::Over { .. } => PlayerCommand::Rematch,
        };
        drop(place);
        let after = self.games.submit(id, Request::Player(computer_id(level), command)).await;
        if after.as_ref().is_err_and(|refusal| refusal.is(Refusal::OpponentGone)) {
            // Otherwise every sweep would try this rematch again.
            let forget = sqlx::query!("UPDATE games SET awaits_computer = false WHERE id = $1", id as _);
            forget.execute(&self.games.pool).await?;
        }
        after.map(drop)
    }

    /// The thinker gets the computer's view and the public moves, and nothing else.
    async fn think(&self, record: &GameRecord, level: Level) -> Result<PlayerCommand> {
        let pool = &self.games.pool;
        let stored = record.latest_round().ok_or_else(|| Error::internal("an active game has no round"))?;
        let (view, moves) = (stored.round.view(Some(COMPUTER_SEAT)), stored.all_moves(pool).await?);
        let (color, round, turn) =
            (stored.round.player1_color, Some(view.round_number), Some(view.turn_number));
        let variant = stored.settings.variant;
        let action = self.thinkers.run(move || choose(level, variant, color, &view, &moves, rand::random()));
        Ok(PlayerCommand::Move { action: action.await?, round, turn, round_trip: chrono::TimeDelta::zero() })
    }
}
