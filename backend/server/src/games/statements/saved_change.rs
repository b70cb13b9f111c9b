//! A change as `save.sql` takes it. Each field here is a column of the same name there.

use serde::Serialize;
use serde_with::skip_serializing_none;
use sneaky_rules::{
    Action, Event, LogEntry, PerLine, PerSeat, Round, Scoring, SealedRack, Seat, Tile, Timestamp,
};

use super::notices;
use crate::accounts::Rating;
use crate::games::Change;
use crate::games::appended::active_at;
use crate::games::milliseconds::lag_ms;
use crate::ids::{GameId, RoundId, UserId};

#[skip_serializing_none]
#[derive(Serialize)]
pub struct SavedChange {
    id: GameId,
    version: i64,
    status: &'static str,
    player2_id: Option<UserId>,
    round_id: Option<RoundId>,
    round_count: u32,
    wins1: u32,
    wins2: u32,
    ready1: bool,
    ready2: bool,
    paused_at: Option<Timestamp>,
    deadline_at: Option<Timestamp>,
    downtime_ms: i64,
    winner: Option<&'static str>,
    end_reason: Option<&'static str>,
    rematch1: bool,
    rematch2: bool,
    rematch_game_id: Option<GameId>,
    /// Present only when the game starts.
    ratings_at_start: Option<PerSeat<Rating>>,
    started_at: Option<Timestamp>,
    completed_at: Option<Timestamp>,
    awaits_computer: bool,
    active_at: Timestamp,
    /// Absent if the latest round was already over.
    #[serde(flatten)]
    round: Option<SavedRound>,
    /// Present only when a round is dealt.
    #[serde(flatten)]
    racks: Option<SavedRacks>,
    #[serde(flatten)]
    entry: SavedEntry,
    notices: String,
}

#[skip_serializing_none]
#[derive(Serialize)]
struct SavedRound {
    round_status: &'static str,
    to_move: &'static str,
    turn: u32,
    turn_started_at: Timestamp,
    round_deadline_at: Option<Timestamp>,
    ms1: Option<i32>,
    ms2: Option<i32>,
    lag1: i64,
    lag2: i64,
    ended_at: Option<Timestamp>,
    ended_by: Option<&'static str>,
    revealed: Option<String>,
    board: String,
    scoring: Option<Scoring>,
}

#[derive(Serialize)]
struct SavedRacks {
    tiles1: PerLine<Tile>,
    tiles2: PerLine<Tile>,
    /// In hexadecimal.
    salt1: String,
    salt2: String,
}

#[skip_serializing_none]
#[derive(Default, Serialize)]
struct SavedEntry {
    at: Timestamp,
    player: Option<&'static str>,
    action: Option<Action>,
    timed_out: bool,
    lag_ms: Option<i32>,
    event: Option<&'static str>,
    given_back_ms: Option<i64>,
}

impl SavedChange {
    pub fn new(change: &Change) -> Self {
        let (record, game) = (&change.after, &change.after.game);
        let (pause, outcome) = (game.between_round_state(), game.outcome());
        let round = game.round().filter(|_| change.before.is_in_round() || change.deals_round());
        Self {
            id: record.id,
            version: record.version,
            status: game.status().into(),
            player2_id: record.player2.as_ref().map(|player| player.id),
            round_id: record.round_id,
            round_count: game.round_count(),
            wins1: game.round_wins.player1,
            wins2: game.round_wins.player2,
            ready1: pause.as_ref().is_some_and(|pause| pause.player1_ready_for_next),
            ready2: pause.as_ref().is_some_and(|pause| pause.player2_ready_for_next),
            paused_at: pause.map(|pause| pause.between_round_started_at),
            deadline_at: game.deadline().filter(|_| !record.is_in_round() || game.settings.is_slow()),
            downtime_ms: record.downtime_ms,
            winner: outcome.and_then(|outcome| outcome.winner).map(Into::into),
            end_reason: outcome.map(|outcome| outcome.reason.into()),
            rematch1: game.wants_rematch().player1,
            rematch2: game.wants_rematch().player2,
            rematch_game_id: record.rematch_game_id,
            ratings_at_start: record.ratings_at_start.filter(|_| change.starts_game()),
            started_at: game.started_at,
            completed_at: outcome.map(|outcome| outcome.at),
            awaits_computer: record.awaits_computer(),
            active_at: active_at(change.at),
            round: round
                .map(|round| SavedRound::new(round, game.deadline().filter(|_| record.is_in_round()))),
            racks: round.filter(|_| change.deals_round()).map(|round| SavedRacks::new(&round.racks)),
            entry: SavedEntry::new(change),
            notices: notices(change),
        }
    }
}

impl SavedRound {
    fn new(round: &Round, deadline: Option<Timestamp>) -> Self {
        Self {
            round_status: round.status().into(),
            to_move: round.to_move().into(),
            turn: round.turn,
            turn_started_at: round.turn_started_at,
            round_deadline_at: deadline,
            ms1: round.clocks.map(|clocks| clocks.millis(Seat::Player1)),
            ms2: round.clocks.map(|clocks| clocks.millis(Seat::Player2)),
            lag1: round.lag.player1.num_milliseconds(),
            lag2: round.lag.player2.num_milliseconds(),
            ended_at: round.end.map(|end| end.at),
            ended_by: round.end.and_then(|end| end.by).map(Into::into),
            revealed: serde_json::to_string(&round.revealed()).ok(),
            board: round.board.to_string(),
            scoring: round.scoring(),
        }
    }
}

impl SavedRacks {
    fn new(racks: &PerSeat<SealedRack>) -> Self {
        let [(tiles1, salt1), (tiles2, salt2)] = Seat::BOTH.map(|seat| {
            let (tiles, salt) = racks[seat].expose_for_storage();
            (tiles, format!("{:032x}", u128::from_be_bytes(salt)))
        });
        Self { tiles1, tiles2, salt1, salt2 }
    }
}

impl SavedEntry {
    fn new(change: &Change) -> Self {
        let blank = Self { at: change.at, ..Self::default() };
        match change.entry {
            LogEntry::Move(played) => Self {
                player: Some(played.player.into()),
                action: Some(played.action),
                timed_out: played.timed_out,
                lag_ms: lag_ms(played),
                ..blank
            },
            LogEntry::Event(event) => Self {
                player: event.player().map(Into::into),
                event: Some(event.into()),
                given_back_ms: match event {
                    Event::TimeGivenBack(time) => Some(time.num_milliseconds()),
                    _ => None,
                },
                ..blank
            },
        }
    }
}
