use std::cmp::Ordering;

use chrono::TimeDelta;

use crate::{
    ActionRequest, Claim, ClaimOutcome, Command, Conflict, EndReason, Event, Game, LogEntry, PerSeat, Phase,
    PlayerCommand, Racks, Refusal, Round, Seat, Step, TimeControl, Timestamp, WinCondition, Winner,
};

/// `None` when the command is accepted and changes nothing.
type Applied = Result<Option<Step>, Refusal>;

impl Game {
    /// The only way that a game changes. `deal` is called if a round begins.
    pub fn apply(&self, command: Command, now: Timestamp, deal: impl FnOnce() -> Racks) -> Applied {
        if let Command::Player(_, PlayerCommand::Move { action, .. }) = command {
            action.check_fits(self.settings.variant.board_size)?;
        }
        let pending = matches!(self.phase, Phase::Pending { .. });
        match command {
            Command::GiveBack(time) => Ok(self.give_back(time, now)),
            Command::FireDeadline => self.fire_deadline(now),
            Command::FireUnattended => self.fire_unattended(now),
            _ if self.comes_too_late(command, now) => Err(Conflict::DeadlinePassed.into()),
            Command::CallOff => {
                self.check_running()?;
                self.ended(EndReason::Aborted, None, now).by(Event::CalledOff)
            }
            Command::Claim(seat, claim) => self.claim(seat, claim, now),
            Command::Player(seat, command) => self.act(seat, command, now, deal),
            _ if !pending => Err(Conflict::GameNotPending.into()),
            Command::Start => Game::started(self.settings, self.player1_color, now, deal()).by(Event::Start),
            Command::DeclineInvite => {
                self.ended(EndReason::InviteDeclined, None, now).by(Event::InviteDeclined)
            }
            Command::CancelInvite => {
                self.ended(EndReason::InviteCancelled, None, now).by(Event::InviteCancelled)
            }
        }
    }

    fn act(
        &self,
        seat: Seat,
        command: PlayerCommand,
        now: Timestamp,
        deal: impl FnOnce() -> Racks,
    ) -> Applied {
        match command {
            PlayerCommand::Move { action, round, turn, round_trip } => {
                self.check_current(round, turn)?;
                self.play(seat, action, round_trip, now)
            }
            PlayerCommand::Ready { round } => self.ready(seat, round, now, deal),
            PlayerCommand::Decline { round } => {
                self.check_current(round, None)?;
                self.decline(seat, now)
            }
            PlayerCommand::Resign => {
                self.check_running()?;
                self.ended(EndReason::Resigned, Some(seat.opponent().into()), now).by(Event::Resign(seat))
            }
            PlayerCommand::Abort => {
                self.check_running()?;
                if !self.may_abort(seat) {
                    return Err(Conflict::CannotAbort.into());
                }
                self.ended(EndReason::Aborted, None, now).by(Event::Abort(seat))
            }
            PlayerCommand::Rematch => self.ask_rematch(seat),
            PlayerCommand::CallOffRematch => self.call_off_rematch(seat),
        }
    }

    pub(super) fn play(
        &self,
        seat: Seat,
        request: ActionRequest,
        round_trip: TimeDelta,
        now: Timestamp,
    ) -> Applied {
        let Phase::Active { round } = self.phase else {
            return Err(Conflict::RoundNotActive.into());
        };
        if round.to_move() != seat {
            return Err(Conflict::NotYourTurn.into());
        }
        let increment = self.settings.time_control.map_or(TimeDelta::zero(), TimeControl::increment);
        let played = round.judge(request, increment, round_trip, now)?;
        Ok(Some(Step { game: self.with_round(round.after(played), now), entry: LogEntry::Move(played) }))
    }

    fn with_round(mut self, round: Round, now: Timestamp) -> Self {
        let Some(winner) = round.scoring().map(|scoring| scoring.winner) else {
            return Self { phase: Phase::Active { round }, ..self };
        };
        self.round_wins[winner] += 1;
        self.phase =
            Phase::BetweenRounds { round, ready: PerSeat::default(), since: now, first_ready_at: None };
        if self.settings.win_condition.is_met(self.round_wins[winner], self.round_wins[winner.opponent()]) {
            self.ended(EndReason::TargetReached, Some(winner.into()), now)
        } else {
            self
        }
    }

    fn ready(&self, seat: Seat, named: Option<u32>, now: Timestamp, deal: impl FnOnce() -> Racks) -> Applied {
        // Any later round was dealt because both were ready, so this is a repeat.
        if let Phase::Active { round } = &self.phase
            && round.number > 1
            && named.is_none_or(|named| named == round.number - 1)
        {
            return Ok(None);
        }
        self.check_current(named, None)?;
        self.check_running()?;
        let Phase::BetweenRounds { round, mut ready, since, .. } = self.phase else {
            return Err(Conflict::NotBetweenRounds.into());
        };
        if ready[seat] {
            return Ok(None);
        }
        ready[seat] = true;
        let phase = if ready[seat.opponent()] {
            Phase::Active {
                round: Round::new(round.number + 1, self.player1_color, self.settings, deal(), now),
            }
        } else {
            Phase::BetweenRounds { round, ready, since, first_ready_at: Some(now) }
        };
        Self { phase, ..*self }.by(Event::Ready(seat))
    }

    fn decline(&self, seat: Seat, now: Timestamp) -> Applied {
        self.check_running()?;
        if !matches!(self.phase, Phase::BetweenRounds { .. }) {
            return Err(Conflict::NotBetweenRounds.into());
        }
        let winner =
            match (self.settings.win_condition, self.round_wins.player1.cmp(&self.round_wins.player2)) {
                // Otherwise a player could quit while ahead.
                (WinCondition::FirstToN { .. } | WinCondition::LeadByN { .. }, _) => seat.opponent().into(),
                (WinCondition::OpenEnded, Ordering::Greater) => Winner::Player1,
                (WinCondition::OpenEnded, Ordering::Less) => Winner::Player2,
                (WinCondition::OpenEnded, Ordering::Equal) => Winner::Draw,
            };
        self.ended(EndReason::Declined, Some(winner), now).by(Event::Decline(seat))
    }

    fn claim(&self, seat: Seat, claim: Option<Claim>, now: Timestamp) -> Applied {
        self.check_running()?;
        let claim = claim.filter(|claim| now >= claim.allowed_from).ok_or(Conflict::CannotClaim)?;
        let ended = match claim.outcome {
            ClaimOutcome::Win => self.ended(EndReason::Claimed, Some(seat.into()), now),
            ClaimOutcome::CalledOff => self.ended(EndReason::NoShow, None, now),
        };
        ended.by(Event::Claim(seat))
    }

    fn ask_rematch(mut self, seat: Seat) -> Applied {
        let was_asked = std::mem::replace(&mut self.rematch_requests()?[seat], true);
        if was_asked { Ok(None) } else { self.by(Event::Rematch(seat)) }
    }

    fn call_off_rematch(mut self, seat: Seat) -> Applied {
        let requests = std::mem::take(self.rematch_requests()?);
        match (requests.player1, requests.player2) {
            (true, true) => Err(Conflict::RematchStarted.into()),
            (false, false) => Ok(None),
            _ => self.by(Event::RematchCalledOff(seat)),
        }
    }

    fn rematch_requests(&mut self) -> Result<&mut PerSeat<bool>, Conflict> {
        match &mut self.phase {
            Phase::Pending { .. } | Phase::Over { round: None, .. } => Err(Conflict::GameNotStarted),
            Phase::Active { .. } | Phase::BetweenRounds { .. } => Err(Conflict::GameNotOver),
            Phase::Over { wants_rematch, .. } => Ok(wants_rematch),
        }
    }

    fn check_current(&self, named_round: Option<u32>, named_turn: Option<u32>) -> Result<(), Conflict> {
        let Some(&Round { number: round, turn, .. }) = self.round() else {
            return Ok(());
        };
        if named_round.unwrap_or(round) == round && named_turn.unwrap_or(turn) == turn {
            Ok(())
        } else {
            Err(Conflict::StaleTurn { round, turn })
        }
    }

    fn check_running(&self) -> Result<(), Conflict> {
        match self.phase {
            Phase::Pending { .. } => Err(Conflict::GameNotStarted),
            Phase::Over { .. } => Err(Conflict::GameOver),
            Phase::Active { .. } | Phase::BetweenRounds { .. } => Ok(()),
        }
    }

    pub(super) fn by(self, event: Event) -> Applied {
        Ok(Some(Step { game: self, entry: LogEntry::Event(event) }))
    }
}
