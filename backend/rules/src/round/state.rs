use chrono::TimeDelta;

use crate::setup::LAST_TURN;
use crate::{
    Action, ActionKind, ActionRequest, Board, Clocks, Color, ExtraPoints, Illegal, Move, PerSeat, Racks,
    Scoring, Seat, Settings, TimeControl, Timestamp, Variant,
};

/// The most lag that a player is given back. A client can feign lag by answering pings late.
const LAG_A_MOVE: TimeDelta = TimeDelta::milliseconds(500);
const LAG_A_ROUND: TimeDelta = TimeDelta::seconds(5);

/// The whole truth of a round, both racks included. Viewers get a [`crate::RoundView`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub number: u32,
    pub player1_color: Color,
    pub variant: Variant,
    pub extra_points: ExtraPoints,
    pub racks: Racks,
    pub board: Board,
    /// The turn about to be played, from 1.
    pub turn: u32,
    pub turn_started_at: Timestamp,
    pub clocks: Option<Clocks>,
    /// What each player has been given back in this round.
    pub lag: PerSeat<TimeDelta>,
    pub last_move: Option<Move>,
    pub started_at: Timestamp,
    pub end: Option<RoundEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    pub at: Timestamp,
    /// Nobody, when the game ended in mid-round. Such a round is not scored.
    pub by: Option<Seat>,
}

impl Round {
    pub fn new(number: u32, player1_color: Color, settings: Settings, racks: Racks, now: Timestamp) -> Self {
        Self {
            number,
            player1_color,
            variant: settings.variant,
            extra_points: settings.extra_points,
            racks,
            board: Board::default(),
            turn: 1,
            turn_started_at: now,
            clocks: settings.time_control.map(TimeControl::full_clocks),
            lag: PerSeat::default(),
            last_move: None,
            started_at: now,
            end: None,
        }
    }

    /// Blue opens the odd rounds.
    pub fn first_player(&self) -> Seat {
        let opener = if self.number % 2 == 1 { Color::Blue } else { Color::Brown };
        if self.player1_color == opener { Seat::Player1 } else { Seat::Player2 }
    }

    pub fn to_move(&self) -> Seat {
        if self.turn % 2 == 1 { self.first_player() } else { self.first_player().opponent() }
    }

    pub fn has_moved(&self, seat: Seat) -> bool {
        self.turn > if seat == self.first_player() { 1 } else { 2 }
    }

    pub fn allows(&self, kind: ActionKind) -> bool {
        (self.turn < LAST_TURN || kind == ActionKind::EndRound)
            && self.board.allows(self.to_move(), kind, self.variant.board_size)
    }

    /// All that the mover may play, each once and with no stone or slot named.
    pub fn legal_actions(&self) -> Vec<ActionRequest> {
        let mut actions = self.board.legal_actions(self.to_move(), self.variant.board_size);
        actions.retain(|&action| {
            self.board.check(self.to_move(), action).is_ok_and(|action| self.allows(action.kind()))
        });
        actions
    }

    /// When the clock of the player to move runs out.
    pub fn flag_falls_at(&self) -> Option<Timestamp> {
        Some(self.turn_started_at + self.clocks?.remaining(self.to_move()))
    }

    /// How much of this round trip the player to move can be given back.
    pub(crate) fn lag_allowed(&self, round_trip: TimeDelta) -> TimeDelta {
        let left = self.clocks.map_or(TimeDelta::zero(), |_| LAG_A_ROUND - self.lag[self.to_move()]);
        round_trip.min(LAG_A_MOVE).min(left)
    }

    pub fn scoring(&self) -> Option<Scoring> {
        Scoring::new(self, self.end?.by?)
    }

    /// The log entry for the mover's request, if it is legal.
    pub(crate) fn judge(
        &self,
        request: ActionRequest,
        increment: TimeDelta,
        round_trip: TimeDelta,
        now: Timestamp,
    ) -> Result<Move, Illegal> {
        if self.turn >= LAST_TURN && request != ActionRequest::EndRound {
            return Err(Illegal::TurnLimit);
        }
        let lag = self.lag_allowed(round_trip).min(now - self.turn_started_at).max(TimeDelta::zero());
        Ok(Move {
            turn_number: self.turn,
            player: self.to_move(),
            action: self.board.check(self.to_move(), request)?,
            timed_out: self.flag_falls_at().is_some_and(|flag| now - lag >= flag),
            time_remaining: self.clocks_at(now - lag, increment),
            timestamp: now,
            lag,
        })
    }

    /// Playing a move and replaying it are this same step.
    pub fn after(mut self, played: Move) -> Self {
        self.board.play(played.action);
        self.turn += 1;
        self.turn_started_at = played.timestamp;
        self.clocks = played.time_remaining;
        self.lag[played.player] += played.lag;
        self.last_move = Some(played);
        if played.action == Action::EndRound {
            self.end = Some(RoundEnd { at: played.timestamp, by: Some(played.player) });
        }
        self
    }

    /// Stops the round without a score.
    pub(crate) fn cut_short(mut self, now: Timestamp) -> Self {
        self.clocks = self.clocks_at(now, TimeDelta::zero());
        self.turn_started_at = now;
        self.end = Some(RoundEnd { at: now, by: None });
        self
    }

    fn clocks_at(&self, now: Timestamp, increment: TimeDelta) -> Option<Clocks> {
        Some(self.clocks?.after_turn(self.to_move(), now - self.turn_started_at, increment))
    }
}
