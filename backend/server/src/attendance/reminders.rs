use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sneaky_rules::{Seat, Timestamp};

use crate::error::Result;
use crate::games::Games;

pub const LOOK_EVERY: Duration = Duration::from_millis(500);

/// Sends a game again when a claim becomes allowed, since its `can` then changes with no new version.
pub struct Reminders {
    games: Arc<Games>,
    last_look: Mutex<Timestamp>,
}

impl Reminders {
    pub fn new(games: Arc<Games>) -> Self {
        Self { last_look: games.clock.now().into(), games }
    }

    pub async fn send_due(self: Arc<Self>) -> Result<()> {
        let moment = self.games.uptime.present();
        let last_look = std::mem::replace(&mut *self.last_look.lock(), moment.now);
        let due = self.games.topics.survey(|record, _| {
            let mut claims =
                Seat::BOTH.into_iter().filter_map(|seat| record.claim_against(seat, moment.downtime_ms));
            claims
                .any(|claim| claim.allowed_from > last_look && claim.allowed_from <= moment.now)
                .then_some(record.id)
        });
        due.await.into_iter().for_each(|game| self.games.topics.resend(game));
        Ok(())
    }
}
