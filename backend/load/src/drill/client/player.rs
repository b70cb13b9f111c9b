//! What a player sends, and sends again until it is answered.

use anyhow::Result;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use serde::Deserialize;
use serde_json::{Value, json};
use sneaky_rules::{Board, BoardState, Seat};

use super::choice::random_action;
use crate::client::Guest;
use crate::drill::ledger::{Ledger, SentMove, TurnId};

/// Now and then an acknowledged move is sent again all the same, as if its ack had been lost.
const ACKS_PER_LOST_ACK: u32 = 20;

pub struct Player {
    pub guest: Guest,
    seat: Seat,
    /// From this turn of each round on, the player lets the clock run out.
    dawdles_from: Option<u32>,
    rng: ChaCha8Rng,
    acted_on: Option<TurnId>,
    unanswered: Option<Value>,
}

pub fn turn_of(state: &Value) -> Option<TurnId> {
    let number = |name| u32::deserialize(&state["round"][name]).ok();
    let game = Deserialize::deserialize(&state["id"]).ok()?;
    Some(TurnId { game, round: number("roundNumber")?, turn: number("turnNumber")? })
}

pub fn can(state: &Value, ability: &str) -> bool {
    state["can"].as_array().is_some_and(|abilities| abilities.iter().any(|offered| offered == ability))
}

impl Player {
    pub fn new(guest: Guest, seat: Seat, dawdles_from: Option<u32>, rng: ChaCha8Rng) -> Self {
        Self { guest, seat, dawdles_from, rng, acted_on: None, unanswered: None }
    }

    /// Decides on a request, once for each turn. It names its turn, which makes a resend safe.
    pub fn consider(&mut self, state: &Value, ledger: &mut Ledger) -> Result<()> {
        let is_new = |turn: &TurnId| self.unanswered.is_none() && self.acted_on != Some(*turn);
        let Some(id @ TurnId { game, round, turn }) = turn_of(state).filter(is_new) else { return Ok(()) };
        let mut request = if can(state, "ready") {
            json!({"type": "ready"})
        } else if can(state, "endRound") && self.dawdles_from.is_none_or(|from| turn < from) {
            let board = Board::from(&BoardState::deserialize(&state["round"]["boardState"])?);
            let action = random_action(&board, self.seat, &mut self.rng);
            ledger.insert(id, SentMove { action, times_sent: 0, times_acknowledged: 0 });
            json!({"type": "move", "turnNumber": turn, "action": action})
        } else {
            return Ok(());
        };
        request["id"] = json!(format!("{round}.{turn}"));
        request["gameId"] = json!(game);
        request["roundNumber"] = json!(round);
        (self.acted_on, self.unanswered) = (Some(id), Some(request));
        Ok(())
    }

    pub fn frame_to_send(&self, ledger: &mut Ledger) -> Option<String> {
        let frame = self.unanswered.as_ref()?.to_string();
        if let Some(sent) = self.entry_in(ledger) {
            sent.times_sent += 1;
        }
        Some(frame)
    }

    pub fn acknowledged(&mut self, ledger: &mut Ledger) {
        if let Some(sent) = self.entry_in(ledger) {
            sent.times_acknowledged += 1;
        }
        if !self.rng.random_ratio(1, ACKS_PER_LOST_ACK) {
            self.unanswered = None;
        }
    }

    pub fn refused(&mut self) {
        self.unanswered = None;
    }

    pub fn has_unanswered_request(&self) -> bool {
        self.unanswered.is_some()
    }

    /// `None` if the request is not a move.
    fn entry_in<'a>(&self, ledger: &'a mut Ledger) -> Option<&'a mut SentMove> {
        ledger.get_mut(&self.acted_on?)
    }
}
