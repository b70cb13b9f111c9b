//! A game's frame, with the members and values that serde would write. Most of it is the same as
//! before the move, and nearly all the rest is the same for every viewer, so each part is written once.

mod pieces;

use std::cell::RefCell;
use std::collections::BTreeMap;

use bytestring::ByteString;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use sneaky_rules::{RoundView, Timestamp};
use utoipa::ToSchema;

use super::{GameRecord, GameView, Terms};
use crate::db::Moment;
use crate::error::Result;
use crate::ids::{GameId, UserId};
use pieces::{Json, Piece, fresh, kept};

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GameFrame<'a> {
    Game { game: GameView<'a> },
}

/// Chrono is slow to write a time.
#[derive(PartialEq, Serialize)]
struct Time(#[serde(serialize_with = "sneaky_rules::wire::time::required")] Timestamp);

#[derive(Default)]
struct Pieces {
    game: Piece,
    round: Piece,
}

thread_local! {
    /// What the last move changed. A move's frames are written one after another, on one thread.
    static OF_MOVE: RefCell<Pieces> = RefCell::default();
}

/// What a move leaves as it was: about 2 KiB for each game that is in memory.
#[derive(Default)]
pub struct Frames(Mutex<BTreeMap<GameId, Pieces>>);

impl Frames {
    pub fn write(&self, record: &GameRecord, viewer: Option<UserId>, moment: Moment) -> Result<ByteString> {
        let (mut json, view) = (Json::new(), record.view(viewer, moment));
        // Taken out, so that other threads can write other games meanwhile.
        let mut lasting = std::mem::take(self.0.lock().entry(record.id).or_default());
        json.open(r#"{"type":"game","game":{"#);
        OF_MOVE.with_borrow_mut(|of_move| write_game(&mut json, &mut lasting, of_move, record, view))?;
        json.close();
        json.close();
        self.0.lock().insert(record.id, lasting);
        let frame = json.finish()?;
        // So every test that sees a frame checks this file against serde. A failure must not print a rack.
        debug_assert!(means(&frame, &GameFrame::Game { game: record.view(viewer, moment) }));
        Ok(frame)
    }

    pub fn forget(&self, game: GameId) {
        self.0.lock().remove(&game);
    }
}

fn means(frame: &str, expected: &GameFrame) -> bool {
    let written = serde_json::from_str::<Value>(frame);
    written.is_ok_and(|written| serde_json::to_value(expected).is_ok_and(|expected| written == expected))
}

/// What depends on the viewer is `fresh`, and so is never kept.
#[rustfmt::skip]
fn write_game(
    json: &mut Json, lasting: &mut Pieces, of_move: &mut Pieces, record: &GameRecord, view: GameView,
) -> Result<()> {
    let GameView {
        id, version, player1: _, player2: _, play, terms: Terms { rated, unlisted, .. }, claim_at, claim_outcome,
        opponent_claim_at, ratings_at_start, rating_change, computer_level, retry_of, tournament_id,
        rematch_game_id, invite, created_at, server_time,
    } = view;
    let sneaky_rules::GameView {
        status, you, player1_color, round_count, round_wins, win_condition, game_settings, time_control,
        days_per_move, between_round_state, deadline_at, no_show_at, winner, end_reason, rematch_requests, can,
        started_at, completed_at, round,
    } = play;
    let (player1, player2) = (record.player1.clone(), record.player2.clone());
    let (created_at, started_at) = (Time(created_at), started_at.map(Time));
    let (deadline_at, server_time) = (deadline_at.map(Time), Time(server_time));

    kept!(json, lasting.game, "id": id, "player1": player1, "player2": player2, "status": status,
        "player1Color": player1_color, "roundCount": round_count, "roundWins": round_wins,
        "winCondition": win_condition, "gameSettings": game_settings, "timeControl": time_control,
        "daysPerMove": days_per_move, "betweenRoundState": between_round_state, "noShowAt": no_show_at,
        "winner": winner, "endReason": end_reason, "rematchRequests": rematch_requests, "rated": rated,
        "unlisted": unlisted, "ratingsAtStart": ratings_at_start, "ratingChange": rating_change,
        "computerLevel": computer_level, "retryOf": retry_of, "tournamentId": tournament_id,
        "rematchGameId": rematch_game_id, "createdAt": created_at, "startedAt": started_at,
        "completedAt": completed_at);
    kept!(json, of_move.game, "version": version, "deadlineAt": deadline_at, "serverTime": server_time);
    fresh!(json, "you": you, "can": can, "claimAt": claim_at, "claimOutcome": claim_outcome,
        "opponentClaimAt": opponent_claim_at, "invite": invite);
    match round {
        Some(round) => write_round(json, lasting, of_move, round),
        None => json.member(r#""round":"#, &round),
    }
}

#[rustfmt::skip]
fn write_round(json: &mut Json, lasting: &mut Pieces, of_move: &mut Pieces, view: RoundView) -> Result<()> {
    let RoundView {
        round_number, status, first_player, current_turn_player, turn_number, turn_started_at, started_at,
        ended_at, ended_by, time_remaining, board_state, tiles, extra_points, player1_sight_tiles,
        player2_sight_tiles, revealed_sight_tiles, seals, last_move, scoring,
    } = view;
    let (started_at, turn_started_at, ended_at) = (Time(started_at), Time(turn_started_at), ended_at.map(Time));

    json.open(r#""round":{"#);
    kept!(json, lasting.round, "roundNumber": round_number, "status": status, "firstPlayer": first_player,
        "startedAt": started_at, "endedAt": ended_at, "endedBy": ended_by, "tiles": tiles,
        "extraPoints": extra_points, "revealedSightTiles": revealed_sight_tiles, "seals": seals);
    kept!(json, of_move.round, "currentTurnPlayer": current_turn_player, "turnNumber": turn_number,
        "turnStartedAt": turn_started_at, "timeRemaining": time_remaining, "boardState": board_state,
        "lastMove": last_move, "scoring": scoring);
    fresh!(json, "player1SightTiles": player1_sight_tiles, "player2SightTiles": player2_sight_tiles);
    json.close();
    Ok(())
}
