//! A row of `load.sql`, and what it means.

use std::sync::Arc;

use serde::Deserialize;
use sneaky_rules::{
    Action, Game, Move, Outcome, PerSeat, Phase, Racks, Round, RoundEnd, SealedRack, Seat, Settings, Tile,
    Timestamp,
};
use sqlx::types::Json;

use super::appended::AppendedMove;
use super::milliseconds::{clocks, millis};
use super::{Away, GameRecord, PendingInvite, RetryOf, Terms};
use crate::accounts::{Rating, User};
use crate::db::{Moment, convert, corrupt, parse, parse_optional};
use crate::error::Result;
use crate::ids::{GameId, RoundId, TournamentId, UserId};

pub struct Row {
    pub id: GameId,
    /// Without the moves in `appended`.
    pub written_version: i64,
    pub player1_color: String,
    pub player1_round_wins: i32,
    pub player2_round_wins: i32,
    pub settings: Json<Settings>,
    pub origin: String,
    pub ratings_at_start: Option<Json<PerSeat<Rating>>>,
    pub player1_ready_for_next: bool,
    pub player2_ready_for_next: bool,
    pub between_round_started_at: Option<Timestamp>,
    pub first_ready_at: Option<Timestamp>,
    pub deadline_at: Option<Timestamp>,
    pub downtime_ms: i64,
    pub winner: Option<String>,
    pub end_reason: Option<String>,
    pub player1_wants_rematch: bool,
    pub player2_wants_rematch: bool,
    pub rematch_game_id: Option<GameId>,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub completed_at: Option<Timestamp>,

    pub rated: bool,
    pub unlisted: bool,
    pub retry_of: Option<Json<RetryOf>>,
    pub tournament_id: Option<TournamentId>,
    pub player1_rating_change: Option<i32>,
    pub player2_rating_change: Option<i32>,
    pub player1: User,
    pub player2: Option<User>,
    pub kept_apart: bool,

    pub invite_code: Option<String>,
    pub target_id: Option<UserId>,
    pub target_username: Option<String>,
    pub target_is_bot: bool,

    pub attendance: Vec<Json<Attendance>>,

    pub round_id: Option<RoundId>,
    pub round_number: Option<i32>,
    pub turn: Option<i32>,
    pub turn_started_at: Option<Timestamp>,
    pub round_started_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    pub ended_by: Option<String>,
    pub ms1: Option<i32>,
    pub ms2: Option<i32>,
    pub lag1: Option<i32>,
    pub lag2: Option<i32>,
    pub tiles1: Option<Vec<String>>,
    pub tiles2: Option<Vec<String>>,
    pub salt1: Option<Vec<u8>>,
    pub salt2: Option<Vec<u8>>,
    pub board: Option<String>,

    pub mover: Option<String>,
    pub action: Option<Json<Action>>,
    pub timed_out: Option<bool>,
    pub lag_ms: Option<i32>,
    pub move_ms1: Option<i32>,
    pub move_ms2: Option<i32>,
    pub moved_at: Option<Timestamp>,

    pub appended: Option<Json<Vec<AppendedMove>>>,
}

#[derive(Deserialize)]
pub struct Attendance {
    seat: Seat,
    open_on: Vec<uuid::Uuid>,
    had_socket: bool,
    seen_at: Timestamp,
    downtime_ms: i64,
    round_trip_ms: i32,
}

impl Attendance {
    fn away(&self) -> Option<Away> {
        let seen = Moment { now: self.seen_at, downtime_ms: self.downtime_ms };
        self.open_on.is_empty().then_some(Away { seen, had_socket: self.had_socket })
    }
}

impl Row {
    pub fn record(&self) -> sqlx::Result<GameRecord> {
        let attendance = PerSeat::from_fn(|seat| self.attendance.iter().find(|row| row.seat == seat));
        let game = Game {
            settings: self.settings.0,
            player1_color: parse(&self.player1_color)?,
            phase: self.phase(self.round()?)?,
            round_wins: PerSeat::new(convert(self.player1_round_wins)?, convert(self.player2_round_wins)?),
            started_at: self.started_at,
            round_trips: PerSeat::from_fn(|seat| millis(attendance[seat].map(|row| row.round_trip_ms))),
        };
        let rating_change = self.player1_rating_change.zip(self.player2_rating_change);
        let invite = |code| {
            Arc::new(PendingInvite {
                code,
                target_id: self.target_id,
                target_username: self.target_username.clone(),
                target_is_bot: self.target_is_bot,
            })
        };
        Ok(GameRecord {
            id: self.id,
            version: self.written_version + convert::<i64, _>(self.appended().len())?,
            player1: Arc::new(self.player1.clone()),
            player2: self.player2.clone().map(Arc::new),
            kept_apart: self.kept_apart,
            game,
            away: PerSeat::from_fn(|seat| attendance[seat]?.away()),
            has_come: PerSeat::from_fn(|seat| attendance[seat].is_some()),
            terms: Terms {
                rated: self.rated,
                unlisted: self.unlisted,
                retry_of: self.retry_of.map(|Json(of)| of),
                tournament_id: self.tournament_id,
            },
            origin: parse(&self.origin)?,
            ratings_at_start: self.ratings_at_start.map(|Json(ratings)| ratings),
            rating_change: rating_change.map(|(first, second)| PerSeat::new(first, second)),
            round_id: self.round_id,
            invite: self.invite_code.clone().map(invite),
            rematch_game_id: self.rematch_game_id,
            downtime_ms: self.downtime_ms,
            created_at: self.created_at,
        })
    }

    pub fn round(&self) -> sqlx::Result<Option<Round>> {
        let Some(number) = self.round_number else { return Ok(None) };
        let turn = convert(present(self.turn)?)?;
        let ended_by = parse_optional(self.ended_by.as_deref())?;
        let written = Round {
            number: convert(number)?,
            player1_color: parse(&self.player1_color)?,
            variant: self.settings.variant,
            extra_points: self.settings.extra_points,
            racks: self.racks()?,
            board: parse(present(self.board.as_deref())?)?,
            turn,
            turn_started_at: present(self.turn_started_at)?,
            clocks: clocks(self.ms1, self.ms2),
            lag: PerSeat::new(millis(self.lag1), millis(self.lag2)),
            last_move: self.last_move(turn)?,
            started_at: present(self.round_started_at)?,
            end: self.ended_at.map(|at| RoundEnd { at, by: ended_by }),
        };
        Ok(Some(self.appended().iter().fold(written, |round, played| played.played_in(round))))
    }

    fn appended(&self) -> &[AppendedMove] {
        self.appended.as_ref().map_or(&[], |Json(moves)| moves)
    }

    fn racks(&self) -> sqlx::Result<Racks> {
        let racks = PerSeat::new(rack(&self.tiles1, &self.salt1)?, rack(&self.tiles2, &self.salt2)?);
        if self.settings.variant.could_deal(&racks) { Ok(racks) } else { Err(corrupt("rack")) }
    }

    fn phase(&self, round: Option<Round>) -> sqlx::Result<Phase> {
        if let Some((reason, at)) = self.end_reason.as_deref().zip(self.completed_at) {
            let outcome =
                Outcome { reason: parse(reason)?, winner: parse_optional(self.winner.as_deref())?, at };
            let wants_rematch = PerSeat::new(self.player1_wants_rematch, self.player2_wants_rematch);
            return Ok(Phase::Over { round, outcome, wants_rematch });
        }
        let ready = PerSeat::new(self.player1_ready_for_next, self.player2_ready_for_next);
        Ok(match (round, self.between_round_started_at) {
            (None, _) => Phase::Pending { expires_at: present(self.deadline_at)? },
            (Some(round), None) => Phase::Active { round },
            (Some(round), Some(since)) => {
                Phase::BetweenRounds { round, ready, since, first_ready_at: self.first_ready_at }
            }
        })
    }

    fn last_move(&self, turn: u32) -> sqlx::Result<Option<Move>> {
        let Some(Json(action)) = self.action else { return Ok(None) };
        Ok(Some(Move {
            turn_number: turn - 1,
            player: parse(present(self.mover.as_deref())?)?,
            action,
            timed_out: present(self.timed_out)?,
            time_remaining: clocks(self.move_ms1, self.move_ms2),
            timestamp: present(self.moved_at)?,
            lag: millis(self.lag_ms),
        }))
    }
}

fn rack(tiles: &Option<Vec<String>>, salt: &Option<Vec<u8>>) -> sqlx::Result<SealedRack> {
    let tiles: Vec<Tile> =
        present(tiles.as_ref())?.iter().map(|tile| parse(tile)).collect::<Result<_, _>>()?;
    SealedRack::new(&tiles, convert(present(salt.as_deref())?)?).ok_or_else(|| corrupt("rack"))
}

fn present<T>(column: Option<T>) -> sqlx::Result<T> {
    column.ok_or_else(|| corrupt("game"))
}
