use std::sync::Arc;

use sneaky_rules::{Game, Seat, Timestamp};
use uuid::Uuid;

use crate::accounts::User;

/// A stored game at one version. It holds both racks, and so cannot be serialised.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub id: Uuid,
    pub version: i64,
    pub player1: Arc<User>,
    pub player2: Option<Arc<User>>,
    pub game: Game,
    pub round_id: Option<Uuid>,
    pub invite: Option<Arc<PendingInvite>>,
    pub rematch_game_id: Option<Uuid>,
    /// The outages that the game's deadline already allows for.
    pub downtime_ms: i64,
    pub created_at: Timestamp,
}

#[derive(Debug, PartialEq)]
pub struct PendingInvite {
    pub code: String,
    pub target_username: Option<String>,
}

impl GameRecord {
    pub fn player(&self, seat: Seat) -> Option<&Arc<User>> {
        match seat {
            Seat::Player1 => Some(&self.player1),
            Seat::Player2 => self.player2.as_ref(),
        }
    }

    pub fn player_ids(&self) -> impl Iterator<Item = Uuid> {
        Seat::BOTH.into_iter().filter_map(|seat| Some(self.player(seat)?.id))
    }

    pub fn seat_of(&self, user: Uuid) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.player(seat).is_some_and(|player| player.id == user))
    }
}
