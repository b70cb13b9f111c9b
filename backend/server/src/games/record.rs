use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use sneaky_computer::Level;
use sneaky_rules::{Game, GameStatus, PerSeat, Seat, Timestamp};
use utoipa::ToSchema;

use super::Away;
use crate::accounts::{Rating, User};
use crate::ids::{GameId, RoundId, TournamentId, UserId};

/// A stored game at one version. It holds both racks, and so cannot be serialised.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub id: GameId,
    pub version: i64,
    pub player1: Arc<User>,
    pub player2: Option<Arc<User>>,
    /// A block, a ban or a deleted account rules out a rematch.
    pub kept_apart: bool,
    pub game: Game,
    /// It changes without a new version, as do the players' names.
    pub away: PerSeat<Option<Away>>,
    /// Whether each player of a timed game has opened it or made a request. Only a fresh load is sure to know.
    pub has_come: PerSeat<bool>,
    pub terms: Terms,
    pub origin: Origin,
    pub ratings_at_start: Option<PerSeat<Rating>>,
    pub rating_change: Option<PerSeat<i32>>,
    pub round_id: Option<RoundId>,
    pub invite: Option<Arc<PendingInvite>>,
    pub rematch_game_id: Option<GameId>,
    /// The outages that the game's deadline already allows for.
    pub downtime_ms: i64,
    pub created_at: Timestamp,
}

/// How the site treats a game. The rules of play know nothing of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Terms {
    /// Fixed when the game starts, which may turn it off.
    pub rated: bool,
    /// On no public list or profile.
    pub unlisted: bool,
    #[serde(skip)]
    pub retry_of: Option<RetryOf>,
    #[serde(skip)]
    pub tournament_id: Option<TournamentId>,
}

/// The position that a game was started from. Its earlier moves were not made by its players, so such a
/// game counts in no totals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RetryOf {
    pub game_id: GameId,
    pub round_number: u32,
    pub turn_number: u32,
}

/// How the two players came together.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Origin {
    Invite,
    Queue,
    Computer,
    Rematch,
    Tournament,
}

#[derive(Debug, PartialEq)]
pub struct PendingInvite {
    pub code: String,
    pub target_id: Option<UserId>,
    pub target_username: Option<String>,
    pub target_is_bot: bool,
}

pub const COMPUTER_SEAT: Seat = Seat::Player2;

impl GameRecord {
    pub fn computer_level(&self) -> Option<Level> {
        self.player(COMPUTER_SEAT)?.computer_level()
    }

    /// The computer has to move, get ready, or answer a request for a rematch.
    pub fn awaits_computer(&self) -> bool {
        let wanted = self.game.wants_rematch();
        let owes_answer = wanted[COMPUTER_SEAT.opponent()] && !wanted[COMPUTER_SEAT];
        self.computer_level().is_some() && (self.game.waits_for(COMPUTER_SEAT) || owes_answer)
    }

    /// A slow game's deadline, once it has been given back the outages up to `downtime_ms`.
    pub fn slow_deadline(&self, downtime_ms: i64) -> Option<Timestamp> {
        let deadline = self.game.clock_deadline().filter(|_| self.game.settings.is_slow())?;
        Some(deadline + TimeDelta::milliseconds((downtime_ms - self.downtime_ms).max(0)))
    }

    pub fn is_in_round(&self) -> bool {
        self.game.status() == GameStatus::Active
    }

    pub fn player(&self, seat: Seat) -> Option<&Arc<User>> {
        match seat {
            Seat::Player1 => Some(&self.player1),
            Seat::Player2 => self.player2.as_ref(),
        }
    }

    pub fn player_ids(&self) -> impl Iterator<Item = UserId> {
        Seat::BOTH.into_iter().filter_map(|seat| Some(self.player(seat)?.id))
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seated().seat_of(Some(user))
    }

    pub(super) fn seated(&self) -> PerSeat<Option<UserId>> {
        PerSeat::from_fn(|seat| Some(self.player(seat)?.id))
    }
}
