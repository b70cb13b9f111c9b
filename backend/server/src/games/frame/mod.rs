//! A game's frame, byte for byte as serde would write it. Most of it is the same for both players,
//! and the same as before the move, and is copied from the frame before.

mod pieces;

use std::collections::HashMap;

use bytestring::ByteString;
use parking_lot::Mutex;
use serde::Serialize;
use sneaky_rules::{RoundView, Timestamp};
use utoipa::ToSchema;

use super::{GameRecord, GameView, Terms};
use crate::db::Moment;
use crate::error::Result;
use crate::ids::{GameId, UserId};
use crate::live::to_frame;
use pieces::{Draft, Piece, fresh, kept};

/// Each game's pieces take about 4 KiB. All are dropped when there are this many.
const MAX_GAMES: usize = 1024;

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GameFrame<'a> {
    Game { game: GameView<'a> },
}

/// For the times that change with each move, which chrono is slow to write.
#[derive(PartialEq, Serialize)]
struct Time(#[serde(serialize_with = "sneaky_rules::wire::time::required")] Timestamp);

#[derive(Default)]
pub struct Frames(Mutex<HashMap<GameId, Vec<Piece>>>);

impl Frames {
    pub fn write(&self, record: &GameRecord, viewer: Option<UserId>, moment: Moment) -> Result<ByteString> {
        let mut pieces = self.0.lock().remove(&record.id).unwrap_or_default();
        let mut draft = Draft::new(&mut pieces);
        draft.json.open(r#"{"type":"game","game":{"#);
        write_game(&mut draft, record, record.view(viewer, moment))?;
        draft.json.close();
        draft.json.close();
        let frame = draft.finish()?;
        self.keep(record.id, pieces);
        // So every test that sees a frame holds this file to the types. A failure must not print a rack.
        debug_assert!(frame == to_frame(&GameFrame::Game { game: record.view(viewer, moment) })?);
        Ok(frame)
    }

    pub fn forget(&self, game: GameId) {
        self.0.lock().remove(&game);
    }

    fn keep(&self, game: GameId, pieces: Vec<Piece>) {
        let mut kept = self.0.lock();
        if kept.len() >= MAX_GAMES {
            kept.clear();
        }
        kept.insert(game, pieces);
    }
}

/// What depends on the viewer is `fresh`, and so is never kept.
#[rustfmt::skip]
fn write_game(draft: &mut Draft, record: &GameRecord, view: GameView) -> Result<()> {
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
    let (deadline_at, server_time) = (deadline_at.map(Time), Time(server_time));

    fresh!(draft.json, "id": id, "version": version);
    kept!(draft, "player1": player1, "player2": player2, "status": status);
    fresh!(draft.json, "you": you);
    kept!(draft, "player1Color": player1_color, "roundCount": round_count, "roundWins": round_wins,
        "winCondition": win_condition, "gameSettings": game_settings, "timeControl": time_control,
        "daysPerMove": days_per_move, "betweenRoundState": between_round_state);
    kept!(draft, "deadlineAt": deadline_at, "noShowAt": no_show_at, "winner": winner, "endReason": end_reason,
        "rematchRequests": rematch_requests);
    fresh!(draft.json, "can": can);
    kept!(draft, "startedAt": started_at, "completedAt": completed_at);
    if let Some(round) = round {
        write_round(draft, round)?;
    } else {
        fresh!(draft.json, "round": round);
    }
    fresh!(draft.json, "rated": rated, "unlisted": unlisted, "claimAt": claim_at, "claimOutcome": claim_outcome,
        "opponentClaimAt": opponent_claim_at);
    kept!(draft, "ratingsAtStart": ratings_at_start, "ratingChange": rating_change,
        "computerLevel": computer_level, "retryOf": retry_of, "tournamentId": tournament_id,
        "rematchGameId": rematch_game_id);
    fresh!(draft.json, "invite": invite);
    kept!(draft, "createdAt": created_at);
    kept!(draft, "serverTime": server_time);
    Ok(())
}

#[rustfmt::skip]
fn write_round(draft: &mut Draft, view: RoundView) -> Result<()> {
    let RoundView {
        round_number, status, first_player, current_turn_player, turn_number, turn_started_at, started_at,
        ended_at, ended_by, time_remaining, board_state, tiles, extra_points, player1_sight_tiles,
        player2_sight_tiles, revealed_sight_tiles, seals, last_move, scoring,
    } = view;
    let turn_started_at = Time(turn_started_at);

    draft.json.open(r#""round":{"#);
    kept!(draft, "roundNumber": round_number, "status": status, "firstPlayer": first_player,
        "currentTurnPlayer": current_turn_player, "turnNumber": turn_number, "turnStartedAt": turn_started_at);
    kept!(draft, "startedAt": started_at, "endedAt": ended_at, "endedBy": ended_by);
    kept!(draft, "timeRemaining": time_remaining, "boardState": board_state);
    kept!(draft, "tiles": tiles, "extraPoints": extra_points);
    fresh!(draft.json, "player1SightTiles": player1_sight_tiles, "player2SightTiles": player2_sight_tiles);
    kept!(draft, "revealedSightTiles": revealed_sight_tiles, "seals": seals);
    kept!(draft, "lastMove": last_move, "scoring": scoring);
    draft.json.close();
    Ok(())
}
