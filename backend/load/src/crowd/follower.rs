//! One socket's part in a game, as a player or a watcher.

use std::rc::Rc;

use anyhow::{Result, ensure};
use sneaky_rules::Seat;
use tokio::time::{Instant, sleep_until};

use super::Run;
use super::pair::Pair;
use super::script::mover;
use super::state::{self, Stage};
use crate::client::Socket;

pub struct Follower {
    run: Rc<Run>,
    pair: Rc<Pair>,
    socket: Socket,
    seen: Stage,
    game_id: String,
}

impl Follower {
    pub fn new(run: Rc<Run>, pair: Rc<Pair>, socket: Socket) -> Self {
        Self { game_id: pair.table.game.to_string(), run, pair, socket, seen: Stage::FIRST }
    }

    pub async fn play(mut self, seat: Seat) -> Result<()> {
        if seat == mover(1, 1) {
            self.wait_for_the_start().await?;
            self.take_turn().await?;
        }
        loop {
            let Stage { round, turn } = self.next_stage(Some(seat)).await?;
            self.pair.stage.update(|furthest| furthest.max(self.seen));
            if turn > self.pair.last_turn(round) {
                let game = &self.game_id;
                self.send(format!(r#"{{"type":"ready","gameId":"{game}","roundNumber":{round}}}"#)).await?;
            } else if seat == mover(round, turn) {
                if turn > 1 {
                    self.run.record_move(&self.pair);
                }
                self.take_turn().await?;
            }
        }
    }

    pub async fn watch(mut self, place: usize) -> Result<()> {
        loop {
            let stage = self.next_stage(None).await?;
            self.pair.seen_by_watchers[place].set(stage);
            self.run.record_watcher_state();
        }
    }

    async fn wait_for_the_start(&mut self) -> Result<()> {
        let mut started = self.run.started.subscribe();
        tokio::select! {
            _ = started.wait_for(|&started| started) => Ok(()),
            // Reading answers the pings.
            stage = self.next_stage(None) => anyhow::bail!("the game went to {} with nobody playing", stage?),
        }
    }

    /// States can be skipped, but not the one that a player must act on. So each player checks at
    /// least the state of their own last turn in every round.
    async fn next_stage(&mut self, viewer: Option<Seat>) -> Result<Stage> {
        loop {
            let frame = self.socket.receive().await?;
            let Some(stage) = Stage::scan(&frame) else {
                Socket::fail_on_error_frame(&frame)?;
                continue;
            };
            ensure!(stage >= self.seen, "the state at {stage} came after that at {}", self.seen);
            if std::mem::replace(&mut self.seen, stage) == stage {
                continue;
            }
            let is_ending = matches!(self.pair.last_turn(stage.round).checked_sub(stage.turn), Some(0 | 1));
            if is_ending && viewer.is_none_or(|seat| seat == mover(stage.round, stage.turn)) {
                state::check(
                    &frame,
                    viewer,
                    stage,
                    &self.run.script.turn(stage.round, stage.turn)?.board_before,
                )?;
            }
            return Ok(stage);
        }
    }

    async fn take_turn(&mut self) -> Result<()> {
        let Stage { round, turn } = self.seen;
        let action = if turn == self.pair.last_turn(round) {
            r#"{"type":"endRound"}"#
        } else {
            if let Some(pace) = self.pair.pace {
                sleep_until(pace.next_beat(Instant::now())).await;
            }
            if self.run.is_over.get() {
                self.pair.has_stopped.set(true);
                return Ok(());
            }
            &self.run.script.turn(round, turn)?.action_json
        };
        let game = &self.game_id;
        self.send(format!(r#"{{"type":"move","gameId":"{game}","turnNumber":{turn},"action":{action}}}"#))
            .await
    }

    async fn send(&mut self, frame: String) -> Result<()> {
        self.pair.sent_at.set(Instant::now());
        Ok(self.socket.send(frame).await?)
    }
}
