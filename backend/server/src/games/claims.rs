//! Claims as the server judges them: by who is at the board, and with outages left out.

use chrono::TimeDelta;
use sneaky_rules::{Claim, Seat, Sighting};

use super::GameRecord;
use crate::db::Moment;

/// A player of a timed game who has no socket on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Away {
    pub seen: Moment,
    pub had_socket: bool,
}

impl GameRecord {
    /// `downtime_ms` is the sum of all outages so far. Nobody claims in a game with the computer.
    pub fn claim_against(&self, absent: Seat, downtime_ms: i64) -> Option<Claim> {
        if self.computer_level().is_some() {
            return None;
        }
        // The game's own times allow for the outages up to its last change, so the sighting is moved to match.
        let last_seen = self.away[absent].map(|Away { seen, had_socket }| Sighting {
            at: seen.now + TimeDelta::milliseconds(self.downtime_ms - seen.downtime_ms),
            had_socket,
        });
        let claim = self.game.claim_against(absent, last_seen)?;
        let later_outages = TimeDelta::milliseconds((downtime_ms - self.downtime_ms).max(0));
        Some(Claim { allowed_from: claim.allowed_from + later_outages, ..claim })
    }

    /// They had the game open, and now do not.
    pub fn is_left_by(&self, seat: Seat) -> bool {
        self.away[seat].is_some_and(|away| away.had_socket)
    }

    /// A timed game in which the player who is not to move has not been seen.
    pub(super) fn is_unattended(&self) -> bool {
        let waiting = self.game.round().map(|round| round.to_move().opponent());
        self.game.settings.time_control.is_some() && waiting.is_some_and(|seat| !self.has_come[seat])
    }

    /// Only here does it matter who is at the board.
    pub fn is_timed_between_people(&self) -> bool {
        let is_running = self.game.started_at.is_some() && self.game.outcome().is_none();
        is_running && self.game.settings.time_control.is_some() && self.computer_level().is_none()
    }
}
