use chrono::TimeDelta;

use crate::{
    ActionRequest, Command, DaysPerMove, EndReason, Event, Game, LogEntry, Phase, PlayerCommand, Refusal,
    Seat, Step, TimeControl, Timestamp,
};

impl Game {
    /// When the running clock expires: the mover's, or the one between rounds.
    pub fn clock_deadline(&self) -> Option<Timestamp> {
        let slow = self.settings.days_per_move.map(DaysPerMove::span);
        match &self.phase {
            Phase::Active { round } => {
                round.flag_falls_at().or(slow.map(|span| round.turn_started_at + span))
            }
            Phase::BetweenRounds { since, .. } => {
                Some(*since + self.settings.time_control.map(TimeControl::between_rounds).or(slow)?)
            }
            Phase::Pending { .. } | Phase::Over { .. } => None,
        }
    }

    /// When the player to move must have made their first move, in a game that limits that.
    pub fn no_show_deadline(&self) -> Option<Timestamp> {
        let limit = TimeDelta::seconds(self.settings.first_move_seconds?.get().into());
        Some(self.round().filter(|_| self.is_first_turn())?.turn_started_at + limit)
    }

    /// When the game next changes by itself, leaving lag aside.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.phase {
            Phase::Pending { expires_at } => Some(expires_at),
            _ => self.clock_deadline().into_iter().chain(self.no_show_deadline()).min(),
        }
    }

    /// The deadline, except that a flag waits for a move that may be on its way.
    pub fn due_at(&self) -> Option<Timestamp> {
        let Phase::Active { round } = &self.phase else { return self.deadline() };
        let Some(flag) = round.flag_falls_at() else { return self.deadline() };
        let flag = flag + round.lag_allowed(self.round_trips[round.to_move()]);
        Some(self.no_show_deadline().map_or(flag, |no_show| no_show.min(flag)))
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.due_at().is_some_and(|due| now >= due)
    }

    /// A move is judged by the round trip of its own socket.
    pub(super) fn comes_too_late(mut self, command: Command, now: Timestamp) -> bool {
        if let Command::Player(seat, PlayerCommand::Move { round_trip, .. }) = command {
            self.round_trips[seat] = round_trip;
        }
        self.is_overdue(now)
    }

    pub(super) fn fire_deadline(&self, now: Timestamp) -> Result<Option<Step>, Refusal> {
        if !self.is_overdue(now) {
            return Ok(None);
        }
        let is_slow = self.settings.is_slow();
        let is_no_show = self.deadline() == self.no_show_deadline()
            || (is_slow || self.settings.is_binding) && self.is_first_turn();
        match &self.phase {
            Phase::Pending { .. } => self.ended(EndReason::InviteExpired, None, now).by(Event::InviteExpired),
            Phase::Active { round } if is_no_show => {
                let absent = round.to_move();
                let winner = (!self.may_abort(absent)).then(|| absent.opponent().into());
                self.ended(EndReason::NoShow, winner, now).by(Event::NoShow(absent))
            }
            Phase::Active { round } if is_slow => self.time_out(round.to_move(), now),
            Phase::Active { round } => {
                self.play(round.to_move(), ActionRequest::EndRound, TimeDelta::zero(), now)
            }
            Phase::BetweenRounds { ready, .. } => match Seat::BOTH.into_iter().find(|&seat| ready[seat]) {
                Some(winner) if is_slow => self.time_out(winner.opponent(), now),
                winner => {
                    self.ended(EndReason::ReadyTimeout, winner.map(Into::into), now).by(Event::ReadyTimeout)
                }
            },
            Phase::Over { .. } => Ok(None),
        }
    }

    pub(super) fn fire_unattended(&self, now: Timestamp) -> Result<Option<Step>, Refusal> {
        let has_no_move = self.round().is_some_and(|round| (round.number, round.turn) == (1, 1));
        if self.settings.is_binding && has_no_move && self.is_overdue(now) {
            return self.ended(EndReason::NoShow, None, now).by(Event::NobodyCame);
        }
        self.fire_deadline(now)
    }

    fn time_out(&self, late: Seat, now: Timestamp) -> Result<Option<Step>, Refusal> {
        self.ended(EndReason::TimedOut, Some(late.opponent().into()), now).by(Event::TimedOut(late))
    }

    pub(super) fn give_back(mut self, time: TimeDelta, now: Timestamp) -> Option<Step> {
        self.deadline().filter(|_| time > TimeDelta::zero())?;
        // A clock never restarts in the future, which would give more time than it had.
        let restart = |start: Timestamp| (start + time).min(now.max(start));
        match &mut self.phase {
            Phase::Pending { expires_at } => *expires_at += time,
            Phase::Active { round } => round.turn_started_at = restart(round.turn_started_at),
            Phase::BetweenRounds { since, .. } => *since = restart(*since),
            Phase::Over { .. } => return None,
        }
        Some(Step { game: self, entry: LogEntry::Event(Event::TimeGivenBack(time)) })
    }
}
