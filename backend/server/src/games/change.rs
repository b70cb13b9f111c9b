//! Judges requests against a record. Nothing here touches the database.

use std::sync::Arc;

use chrono::TimeDelta;
use sneaky_rules::{
    Command, Event, GameStatus, LogEntry, PerSeat, PlayerCommand, Racks, Step, Timestamp, deal,
};

use super::{GameRecord, Refusal};
use crate::accounts::User;
use crate::db::Moment;
use crate::error::Result;
use crate::ids::{UserId, new_id};

pub enum Request {
    Player(UserId, PlayerCommand),
    Claim(UserId),
    Join(Arc<User>),
    DeclineInvite,
    CancelInvite,
    CallOff,
    /// Asks for nothing beyond what is overdue.
    Settle,
}

/// One version of a game and the next.
#[derive(Clone)]
pub struct Change {
    pub before: Arc<GameRecord>,
    pub after: Arc<GameRecord>,
    pub entry: LogEntry,
    pub at: Timestamp,
}

impl Change {
    /// `None` if the request is accepted and changes nothing.
    pub(super) fn requested(
        record: &Arc<GameRecord>,
        request: &Request,
        moment: Moment,
    ) -> Result<Option<Self>> {
        let (command, newcomer) = match request {
            Request::Player(user, command) => {
                (Command::Player(record.seat_of(*user).ok_or(Refusal::NotAPlayer)?, *command), None)
            }
            Request::Claim(user) => {
                let seat = record.seat_of(*user).ok_or(Refusal::NotAPlayer)?;
                (Command::Claim(seat, record.claim_against(seat.opponent(), moment.downtime_ms)), None)
            }
            Request::Join(user) => (Command::Start, Some(user.clone())),
            Request::DeclineInvite => (Command::DeclineInvite, None),
            Request::CancelInvite => (Command::CancelInvite, None),
            Request::CallOff => (Command::CallOff, None),
            Request::Settle => return Ok(None),
        };
        Self::by(record, command, newcomer, None, moment)
    }

    /// Starts a pending game with these racks.
    pub(super) fn dealing(
        record: &Arc<GameRecord>,
        player2: Arc<User>,
        racks: Racks,
        moment: Moment,
    ) -> Result<Option<Self>> {
        Self::by(record, Command::Start, Some(player2), Some(racks), moment)
    }

    /// What must happen before any request is judged. Time lost in outages is given back first, and
    /// only then can a deadline fire.
    pub(super) fn overdue(record: &Arc<GameRecord>, moment: Moment) -> Result<Option<Self>> {
        let owed = TimeDelta::milliseconds(moment.downtime_ms - record.downtime_ms);
        match record.game.deadline() {
            None => Ok(None),
            Some(_) if owed > TimeDelta::zero() => {
                Self::by(record, Command::GiveBack(owed), None, None, moment)
            }
            Some(_) if record.is_unattended() => {
                Self::by(record, Command::FireUnattended, None, None, moment)
            }
            Some(_) => Self::by(record, Command::FireDeadline, None, None, moment),
        }
    }

    fn by(
        before: &Arc<GameRecord>,
        command: Command,
        newcomer: Option<Arc<User>>,
        racks: Option<Racks>,
        moment: Moment,
    ) -> Result<Option<Self>> {
        let deal = || racks.unwrap_or_else(|| deal(before.game.settings.variant, &mut rand::rng()));
        let Some(Step { game, entry }) = before.game.apply(command, moment.now, deal)? else {
            return Ok(None);
        };
        let is_over = game.outcome().is_some();
        let is_new_round = game.round_count() > before.game.round_count();
        let ratings = newcomer.as_ref().map(|player2| PerSeat::new(before.player1.rating, player2.rating));
        let after = GameRecord {
            id: before.id,
            version: before.version + 1,
            player1: before.player1.clone(),
            player2: newcomer.or_else(|| before.player2.clone()),
            kept_apart: before.kept_apart,
            game,
            away: if is_over { PerSeat::default() } else { before.away },
            has_come: if is_over { PerSeat::default() } else { before.has_come },
            terms: before.terms,
            origin: before.origin,
            ratings_at_start: ratings.or(before.ratings_at_start),
            rating_change: before.rating_change,
            round_id: if is_new_round { Some(new_id()) } else { before.round_id },
            invite: before.invite.clone().filter(|_| game.status() == GameStatus::Pending),
            rematch_game_id: before.rematch_game_id,
            downtime_ms: before.downtime_ms.max(moment.downtime_ms),
            created_at: before.created_at,
        };
        Ok(Some(Self { before: before.clone(), after: Arc::new(after), entry, at: moment.now }))
    }

    pub fn starts_game(&self) -> bool {
        self.before.game.started_at.is_none() && self.after.game.started_at.is_some()
    }

    pub fn ends_game(&self) -> bool {
        self.before.game.outcome().is_none() && self.after.game.outcome().is_some()
    }

    pub fn asks_rematch(&self) -> bool {
        matches!(self.entry, LogEntry::Event(Event::Rematch(_)))
    }

    /// Who is at the board changes without a new version, so saving would not notice that it is out of date.
    pub(super) fn rests_on_attendance(&self) -> bool {
        matches!(self.entry, LogEntry::Event(Event::Claim(_) | Event::NobodyCame))
    }

    pub(super) fn agrees_rematch(&self) -> bool {
        let wanted = self.after.game.wants_rematch();
        wanted.player1 && wanted.player2 && self.after.rematch_game_id.is_none()
    }

    pub(super) fn deals_round(&self) -> bool {
        self.after.round_id != self.before.round_id
    }

    pub(super) fn is_mid_round_move(&self) -> bool {
        matches!(self.entry, LogEntry::Move(_)) && self.after.is_in_round()
    }
}
