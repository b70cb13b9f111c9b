use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::{Color, PerSeat, Racks, Round, Seat, Settings, Timestamp};

/// The whole truth of a game. Viewers get a [`crate::GameView`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub settings: Settings,
    pub player1_color: Color,
    pub phase: Phase,
    pub round_wins: PerSeat<u32>,
    pub started_at: Option<Timestamp>,
    /// Of each player's socket, as last measured. It only delays a flag, and so is not in the log.
    pub round_trips: PerSeat<TimeDelta>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Pending {
        expires_at: Timestamp,
    },
    Active {
        round: Round,
    },
    BetweenRounds {
        round: Round,
        ready: PerSeat<bool>,
        since: Timestamp,
        /// When the first of the two got ready.
        first_ready_at: Option<Timestamp>,
    },
    /// There is no round if the invite was never accepted.
    Over {
        round: Option<Round>,
        outcome: Outcome,
        wants_rematch: PerSeat<bool>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub reason: EndReason,
    pub winner: Option<Winner>,
    pub at: Timestamp,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    EnumString,
    IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
pub enum GameStatus {
    Pending,
    Active,
    BetweenRounds,
    Completed,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum EndReason {
    TargetReached,
    Declined,
    Resigned,
    Claimed,
    TimedOut,
    Aborted,
    NoShow,
    ReadyTimeout,
    InviteDeclined,
    InviteExpired,
    InviteCancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Winner {
    Player1,
    Player2,
    Draw,
}

impl From<Seat> for Winner {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Player1 => Winner::Player1,
            Seat::Player2 => Winner::Player2,
        }
    }
}

impl Game {
    /// A game that waits for its second player.
    pub fn pending(settings: Settings, player1_color: Color, expires_at: Timestamp) -> Self {
        Self {
            settings,
            player1_color,
            phase: Phase::Pending { expires_at },
            round_wins: PerSeat::default(),
            started_at: None,
            round_trips: PerSeat::default(),
        }
    }

    /// A game with its first round dealt.
    pub fn started(settings: Settings, player1_color: Color, now: Timestamp, racks: Racks) -> Self {
        let round = Round::new(1, player1_color, settings, racks, now);
        Self {
            settings,
            player1_color,
            phase: Phase::Active { round },
            round_wins: PerSeat::default(),
            started_at: Some(now),
            round_trips: PerSeat::default(),
        }
    }

    /// The latest round.
    pub fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Pending { .. } => None,
            Phase::Active { round } | Phase::BetweenRounds { round, .. } => Some(round),
            Phase::Over { round, .. } => round.as_ref(),
        }
    }

    pub fn round_count(&self) -> u32 {
        self.round().map_or(0, |round| round.number)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    pub fn wants_rematch(&self) -> PerSeat<bool> {
        match self.phase {
            Phase::Over { wants_rematch, .. } => wants_rematch,
            _ => PerSeat::default(),
        }
    }

    pub fn status(&self) -> GameStatus {
        match self.phase {
            Phase::Pending { .. } => GameStatus::Pending,
            Phase::Active { .. } => GameStatus::Active,
            Phase::BetweenRounds { .. } => GameStatus::BetweenRounds,
            Phase::Over { outcome, .. } => match outcome.reason {
                EndReason::TargetReached
                | EndReason::Declined
                | EndReason::Resigned
                | EndReason::Claimed
                | EndReason::TimedOut => GameStatus::Completed,
                EndReason::Aborted
                | EndReason::NoShow
                | EndReason::ReadyTimeout
                | EndReason::InviteDeclined
                | EndReason::InviteExpired
                | EndReason::InviteCancelled => GameStatus::Abandoned,
            },
        }
    }

    /// Whether the game cannot go on until this player acts.
    pub fn waits_for(&self, seat: Seat) -> bool {
        match &self.phase {
            Phase::Active { round } => round.to_move() == seat,
            Phase::BetweenRounds { ready, .. } => !ready[seat],
            Phase::Pending { .. } | Phase::Over { .. } => false,
        }
    }

    /// The player to move has yet to make any move in this game.
    pub(crate) fn is_first_turn(&self) -> bool {
        matches!(&self.phase, Phase::Active { round } if round.number == 1 && !round.has_moved(round.to_move()))
    }

    /// After a reveal, aborting would be a free redeal for whoever disliked what was shown.
    pub fn may_abort(&self, seat: Seat) -> bool {
        !self.settings.is_binding
            && matches!(&self.phase, Phase::Active { round }
            if round.number == 1 && !round.has_moved(seat) && !round.board.any_revealed())
    }

    pub(crate) fn ended(self, reason: EndReason, winner: Option<Winner>, now: Timestamp) -> Self {
        let round = self.round().map(|&round| if round.end.is_some() { round } else { round.cut_short(now) });
        let outcome = Outcome { reason, winner, at: now };
        Self {
            phase: Phase::Over { round, outcome, wants_rematch: PerSeat::default() },
            round_trips: PerSeat::default(),
            ..self
        }
    }
}
