//! A user's unfinished games, in brief.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_computer::Level;
use sneaky_rules::{Color, DaysPerMove, GameStatus, PerSeat, Seat, TimeControl, Variant, WinCondition};
use utoipa::ToSchema;

use super::history::{StatusFilter, games_of};
use super::{Change, GameRecord};
use crate::accounts::User;
use crate::db::Pool;
use crate::ids::{GameId, TournamentId, UserId};
use crate::live::Reaction;

/// The newest. The list route pages through any more.
const GAMES_SHOWN: i64 = 200;

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    id: GameId,
    #[serde(skip)]
    version: i64,
    status: GameStatus,
    you: Seat,
    /// Yours.
    color: Color,
    #[schema(required)]
    pub opponent: Option<User>,
    round_count: u32,
    #[schema(inline)]
    round_wins: PerSeat<u32>,
    win_condition: WinCondition,
    game_settings: Variant,
    #[schema(required)]
    time_control: Option<TimeControl>,
    #[schema(required)]
    days_per_move: Option<DaysPerMove>,
    rated: bool,
    #[schema(required)]
    computer_level: Option<Level>,
    #[schema(required)]
    tournament_id: Option<TournamentId>,
    /// It is your turn, or you have yet to get ready.
    waiting_for_you: bool,
    /// Set in a slow game: when the move or the ready is due.
    #[schema(required)]
    deadline_at: Option<DateTime<Utc>>,
    /// Set if you have left a timed game: from when your opponent may claim it.
    #[schema(required)]
    opponent_claim_at: Option<DateTime<Utc>>,
    created_at: DateTime<Utc>,
}

impl GameSummary {
    fn new(record: &GameRecord, you: Seat) -> Self {
        let game = &record.game;
        let claim = record.claim_against(you, record.downtime_ms).filter(|_| record.is_left_by(you));
        Self {
            id: record.id,
            version: record.version,
            status: game.status(),
            you,
            color: you.color(game.player1_color),
            opponent: record.player(you.opponent()).map(|opponent| User::clone(opponent)),
            round_count: game.round_count(),
            round_wins: game.round_wins,
            win_condition: game.settings.win_condition,
            game_settings: game.settings.variant,
            time_control: game.settings.time_control,
            days_per_move: game.settings.days_per_move,
            rated: record.terms.rated,
            computer_level: record.computer_level(),
            tournament_id: record.terms.tournament_id,
            waiting_for_you: game.waits_for(you),
            deadline_at: record.slow_deadline(record.downtime_ms),
            opponent_claim_at: claim.map(|claim| claim.allowed_from),
            created_at: record.created_at,
        }
    }
}

pub async fn unfinished_games(pool: &Pool, user: UserId) -> sqlx::Result<Vec<GameSummary>> {
    let records = games_of(pool, user, Some(user), &StatusFilter::unfinished(), None, GAMES_SHOWN).await?;
    let running = records.iter().filter(|record| record.game.outcome().is_none());
    Ok(sorted(running.filter_map(|record| Some(GameSummary::new(record, record.seat_of(user)?))).collect()))
}

/// A move in mid-round only passes the turn, and its notice says so. That saves both players'
/// lists a trip to the database on every move. In a slow game it also moves the deadline.
pub(super) fn notice_detail(change: &Change) -> String {
    if change.is_mid_round_move() && !change.after.game.settings.is_slow() {
        format!("{}/{}", change.after.id.0.simple(), change.after.version)
    } else {
        String::new()
    }
}

pub fn after_move(games: &[GameSummary], detail: &str) -> Reaction<Vec<GameSummary>> {
    let moved = detail.split_once('/').and_then(|(id, version)| {
        let id: GameId = id.parse().ok()?;
        Some((games.iter().position(|game| game.id == id)?, version.parse::<i64>().ok()?))
    });
    match moved {
        Some((index, version)) if version <= games[index].version => Reaction::AlreadyKnown,
        Some((index, version)) if version == games[index].version + 1 => {
            let mut games = games.to_vec();
            games[index].version = version;
            games[index].waiting_for_you ^= true;
            Reaction::Become(sorted(games))
        }
        _ => Reaction::Reload,
    }
}

fn sorted(mut games: Vec<GameSummary>) -> Vec<GameSummary> {
    games.sort_by_key(|game| Reverse((game.waiting_for_you, game.id)));
    games
}
