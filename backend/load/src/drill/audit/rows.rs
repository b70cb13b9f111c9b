//! Holds the stored state against the replayed one.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use sneaky_rules::{Round, Seat};

use super::compare::check_fields;
use super::replay::Replayed;
use super::stored::StoredGame;

pub fn check(stored: &StoredGame, replayed: &Replayed) -> Result<()> {
    check_fields("games", &game_row(replayed), &stored.row)?;
    let (count, due) = (stored.rounds.len(), replayed.rounds.len());
    ensure!(count == due, "{count} rounds are stored, and the log gives {due}");
    let mut rounds = replayed.rounds.iter().zip(&stored.rounds);
    rounds.try_for_each(|(round, row)| {
        check_fields(&format!("rounds[{}]", round.number), &round_row(round), row)
    })
}

fn game_row(Replayed { game, version, .. }: &Replayed) -> Value {
    let (view, pause) = (game.view(None), game.between_round_state());
    json!({
        "version": version,
        "status": view.status,
        "round_count": view.round_count,
        "player1_round_wins": view.round_wins.player1,
        "player2_round_wins": view.round_wins.player2,
        "player1_ready_for_next": pause.is_some_and(|pause| pause.player1_ready_for_next),
        "player2_ready_for_next": pause.is_some_and(|pause| pause.player2_ready_for_next),
        "between_round_started_at": pause.map(|pause| pause.between_round_started_at),
        "deadline_at": game.deadline(),
        "turn_number": game.round().map(|round| round.turn),
        "to_move": game.round().map(Round::to_move),
        "turn_started_at": game.round().map(|round| round.turn_started_at),
        "winner": view.winner,
        "end_reason": view.end_reason,
        "player1_wants_rematch": view.rematch_requests.player1,
        "player2_wants_rematch": view.rematch_requests.player2,
        "started_at": view.started_at,
        "completed_at": view.completed_at,
    })
}

fn round_row(round: &Round) -> Value {
    let view = round.view(None);
    json!({
        "round_number": view.round_number,
        "status": view.status,
        "first_player": view.first_player,
        "current_turn_player": view.current_turn_player,
        "turn_number": view.turn_number,
        "turn_started_at": view.turn_started_at,
        "player1_time_remaining_ms": round.clocks.map(|clocks| clocks.millis(Seat::Player1)),
        "player2_time_remaining_ms": round.clocks.map(|clocks| clocks.millis(Seat::Player2)),
        "player1_lag_ms": round.lag.player1.num_milliseconds(),
        "player2_lag_ms": round.lag.player2.num_milliseconds(),
        "started_at": view.started_at,
        "ended_at": view.ended_at,
        "ended_by": view.ended_by,
        "revealed_sight_tiles": view.revealed_sight_tiles,
        "board_state": round.board.to_string(),
        "scoring": view.scoring,
    })
}
