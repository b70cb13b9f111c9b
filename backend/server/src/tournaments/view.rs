use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_rules::{PerSeat, Seat, Timestamp};
use sneaky_tournaments::{Participation, Seed};
use utoipa::ToSchema;

use super::contest::Contest;
use super::plan::Plan;
use super::record::{Status, Tournament};
use crate::accounts::User;
use crate::ids::{GameId, TournamentId};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Tournament)]
pub struct TournamentView {
    id: TournamentId,
    /// Grows as it changes. Names, bans and the rounds of games in play change without it.
    version: i64,
    #[serde(flatten)]
    plan: Plan,
    organiser: User,
    status: Status,
    /// The latest that has been paired, from 1, or 0. In an arena, each batch of pairings is a stage.
    stage: u32,
    /// Set at the start, except for an arena. A Swiss ends sooner if no pairing is left.
    #[schema(required)]
    stage_count: Option<u32>,
    starts_at: DateTime<Utc>,
    /// Set during a break.
    #[schema(required)]
    next_stage_at: Option<DateTime<Utc>>,
    /// When an arena will close, or when any tournament did finish or was cancelled.
    #[schema(required)]
    ends_at: Option<DateTime<Utc>>,
    entrant_count: usize,
    /// Someone who has not entered yet still can. Whoever has withdrawn can come back until it is over.
    open_to_entries: bool,
    /// `null` if the viewer has not entered.
    #[schema(required)]
    you: Option<Participation>,
    /// Set once it has finished, unless nobody scored.
    #[schema(required)]
    winner: Option<User>,
    /// The next of a repeating series, once it has been made.
    #[schema(required)]
    next_id: Option<TournamentId>,
    created_at: DateTime<Utc>,
    server_time: DateTime<Utc>,
}

impl Tournament {
    pub fn view(self, now: Timestamp) -> TournamentView {
        let (length, due_in_play) =
            (self.plan.length(), self.due_at.filter(|_| self.status == Status::Running));
        TournamentView {
            id: self.id,
            version: self.version,
            status: self.status,
            stage: self.stage,
            stage_count: self.stage_count,
            starts_at: self.starts_at,
            next_stage_at: due_in_play.filter(|_| length.is_none()),
            ends_at: self.ended_at.or(length.map(|length| due_in_play.unwrap_or(self.starts_at + length))),
            entrant_count: self.entrant_count,
            open_to_entries: self.takes_newcomers() && !self.is_full(),
            you: self.you,
            next_id: self.next_id,
            created_at: self.created_at,
            server_time: now,
            plan: self.plan,
            organiser: self.organiser,
            winner: self.winner,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TournamentStanding)]
pub struct StandingView {
    /// From 1. No two share one.
    pub rank: usize,
    pub user: User,
    /// From 1, by rating at the start. Late entrants come last.
    pub seed: usize,
    pub points: u32,
    /// Sonneborn-Berger.
    pub tie_break: u32,
    pub rounds_won: u32,
    /// Wins in a row. In an arena, the next counts double after two.
    pub streak: u32,
    /// Set at the finish, for those who get a trophy and any prize for their rank.
    pub has_trophy: bool,
    /// Also set for those who were removed.
    pub withdrawn: bool,
    pub removed: bool,
}

/// Player 1 is blue. A bye has no `player2` or `gameId`, and a walkover has no `gameId`.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentPairing)]
pub struct PairingView {
    player1: User,
    #[schema(required)]
    player2: Option<User>,
    #[serde(flatten)]
    result: PairingResult,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PairingResult {
    stage: u32,
    #[schema(required)]
    game_id: Option<GameId>,
    finished: bool,
    /// `null` until it is finished, and then if neither scores.
    #[schema(required)]
    winner: Option<Seat>,
    #[schema(inline)]
    round_wins: PerSeat<u32>,
}

impl Contest {
    pub fn standings(&self) -> Vec<StandingView> {
        let ranked = (1..).zip(self.field.standings()).map(|(rank, standing)| StandingView {
            rank,
            user: self.users[standing.seed].clone(),
            seed: standing.seed + 1,
            points: standing.points,
            tie_break: standing.tie_break,
            rounds_won: standing.rounds_won,
            streak: standing.streak,
            has_trophy: self.trophies.contains(&standing.seed),
            withdrawn: self.field.entrants[standing.seed] != Participation::Entered,
            removed: self.field.entrants[standing.seed] == Participation::Removed,
        });
        ranked.collect()
    }

    pub fn pairing(&self, index: usize) -> PairingView {
        let (pairing, user) = (self.field.pairings[index], |seed: Seed| self.users[seed].clone());
        PairingView {
            player1: user(pairing.player1),
            player2: pairing.player2.map(user),
            result: self.result(index),
        }
    }

    pub fn result(&self, index: usize) -> PairingResult {
        let (pairing, game) = (self.field.pairings[index], self.games[index]);
        PairingResult {
            stage: pairing.stage,
            game_id: game.id,
            finished: pairing.outcome.is_some(),
            winner: pairing.outcome.and_then(|outcome| outcome.winner),
            round_wins: game.round_wins,
        }
    }
}
