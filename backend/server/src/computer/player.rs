//! Plays the computer's side, through the same entry point as a person.

use std::sync::Arc;
use std::time::Duration;

use sneaky_computer::{Level, choose};
use sneaky_rules::{Phase, PlayerCommand};
use tokio::sync::mpsc;
use uuid::Uuid;

use super::Computer;
use crate::accounts::computer_id;
use crate::games::{COMPUTER_SEAT, GameRecord, Refusal, Request, load_game};
use crate::http::{ApiError, ApiResult, within_patience};

/// Finds the games whose call was lost with its node.
const SWEEP_EVERY: Duration = Duration::from_secs(2);

impl Computer {
    pub async fn keep_playing(self: Arc<Self>, mut calls: mpsc::UnboundedReceiver<Uuid>) {
        let answer = async {
            while let Some(game) = calls.recv().await {
                self.attend(game);
            }
        };
        let sweep = || async {
            let waiting = sqlx::query_scalar!("SELECT id FROM games WHERE awaits_computer");
            waiting
                .fetch_all(&self.games.pool)
                .await
                .map(|games| games.into_iter().for_each(|game| self.attend(game)))
        };
        tokio::join!(answer, self.games.clock.repeat("computer", SWEEP_EVERY, sweep));
    }

    fn attend(self: &Arc<Self>, game: Uuid) {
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

    async fn act(&self, id: Uuid) -> ApiResult<()> {
        let place = self.thinkers.take_place().await?;
        let record = within_patience(load_game(&self.games.pool, id)).await??;
        let Some(level) = record.computer_level().filter(|_| record.awaits_computer()) else { return Ok(()) };
        let command = match record.game.phase {
            Phase::Active { .. } => within_patience(self.think(&record, level)).await??,
            Phase::BetweenRounds { round, .. } => PlayerCommand::Ready { round: Some(round.number) },
            Phase::Pending { .. } | Phase::Over { .. } => PlayerCommand::Rematch,
        };
        drop(place);
        let after =
            within_patience(self.games.submit(id, Request::Player(computer_id(level), command))).await?;
        if after.as_ref().is_err_and(|refusal| refusal.is(Refusal::OpponentGone)) {
            // Or every sweep would try this rematch again.
            let forget = sqlx::query!("UPDATE games SET awaits_computer = false WHERE id = $1", id);
            forget.execute(&self.games.pool).await?;
        }
        if let Some(rematch) = after?.rematch_game_id {
            self.games.call_computer(&load_game(&self.games.pool, rematch).await?);
        }
        Ok(())
    }

    /// The thinker gets the computer's view and the public moves, and nothing else.
    async fn think(&self, record: &GameRecord, level: Level) -> ApiResult<PlayerCommand> {
        let pool = &self.games.pool;
        let stored =
            record.latest_round().ok_or_else(|| ApiError::internal("an active game has no round"))?;
        let (view, moves) = (stored.round.view(Some(COMPUTER_SEAT)), stored.all_moves(pool).await?);
        let (color, round, turn) =
            (stored.round.player1_color, Some(view.round_number), Some(view.turn_number));
        let action =
            self.thinkers.run(move || choose(level, COMPUTER_SEAT, color, &view, &moves, rand::random()));
        Ok(PlayerCommand::Move { action: action.await?, round, turn })
    }
}
