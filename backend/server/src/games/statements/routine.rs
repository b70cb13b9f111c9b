//! The arguments of the small statements: an array for each column, which Postgres reads faster than JSON.

use sneaky_rules::{LogEntry, Move, Round, Seat};
use sqlx::types::Json;

use super::notices;
use crate::db::Connection;
use crate::games::Change;
use crate::games::appended::active_at;
use crate::games::milliseconds::lag_ms;
use crate::games::write::{each, name};
use crate::ids::GameId;
use crate::live::CHANNEL;

type Saved = sqlx::Result<Option<Vec<GameId>>>;

pub async fn append_moves(connection: &mut Connection, changes: &[Change]) -> Saved {
    let append = sqlx::query_file_scalar!(
        "src/games/statements/append_moves.sql",
        CHANNEL,
        &each(changes, notices),
        &each(changes, |c| c.after.id) as _,
        &each(changes, |c| c.after.version),
        &each(changes, |c| c.after.round_id) as _,
        &each(changes, |c| c.after.game.deadline()) as _,
        &each(changes, |c| c.at),
        &of_move(changes, |played| Some(played.turn_number.cast_signed())) as _,
        &of_move(changes, |played| Some(name(played.player))) as _,
        &of_move(changes, |played| Some(Json(played.action))) as _,
        &of_move(changes, |played| Some(played.time_remaining?.millis(Seat::Player1))) as _,
        &of_move(changes, |played| Some(played.time_remaining?.millis(Seat::Player2))) as _,
        &of_move(changes, lag_ms) as _,
    );
    append.fetch_optional(connection).await
}

pub async fn end_rounds(connection: &mut Connection, changes: &[Change]) -> Saved {
    let ended = each(changes, |c| c.after.game.round());
    let end = sqlx::query_file_scalar!(
        "src/games/statements/end_rounds.sql",
        CHANNEL,
        &each(changes, notices),
        &each(changes, |c| c.after.id) as _,
        &each(changes, |c| c.after.version),
        &each(changes, |c| c.after.round_id) as _,
        &each(changes, |c| c.after.game.deadline()) as _,
        &each(changes, |c| c.at),
        &of_move(changes, |played| Some(played.turn_number.cast_signed())) as _,
        &of_move(changes, |played| Some(name(played.player))) as _,
        &of_move(changes, |played| Some(Json(played.action))) as _,
        &of_move(changes, |played| Some(played.time_remaining?.millis(Seat::Player1))) as _,
        &of_move(changes, |played| Some(played.time_remaining?.millis(Seat::Player2))) as _,
        &of_move(changes, lag_ms) as _,
        &each(changes, |c| active_at(c.at)),
        &each(changes, |c| c.after.game.round_wins.player1.cast_signed()),
        &each(changes, |c| c.after.game.round_wins.player2.cast_signed()),
        &of_round(&ended, |round| Some(name(round.to_move()))) as _,
        &of_round(&ended, |round| Some(round.lag.player1.num_milliseconds())) as _,
        &of_round(&ended, |round| Some(round.lag.player2.num_milliseconds())) as _,
        &of_round(&ended, |round| serde_json::to_string(&round.revealed()).ok()) as _,
        &of_round(&ended, |round| Some(round.board.to_string())) as _,
        &of_round(&ended, |round| round.scoring().map(Json)) as _,
    );
    end.fetch_optional(connection).await
}

pub async fn get_ready(connection: &mut Connection, changes: &[Change]) -> Saved {
    let dealt = each(changes, |c| c.after.game.round().filter(|_| c.deals_round()));
    let player = |change: &Change| match change.entry {
        LogEntry::Event(event) => event.player().map(name),
        LogEntry::Move(_) => None,
    };
    // An array of arrays must be square, and racks differ in length.
    let tiles =
        |round: &Round, seat| each(&round.racks[seat].expose_for_storage().0, |&tile| name(tile)).join(",");
    let salt = |round: &Round, seat| round.racks[seat].expose_for_storage().1;
    let ready = sqlx::query_file_scalar!(
        "src/games/statements/get_ready.sql",
        CHANNEL,
        &each(changes, notices),
        &each(changes, |c| c.after.id) as _,
        &each(changes, |c| c.after.version),
        &each(changes, |c| c.after.game.deadline()) as _,
        &each(changes, |c| c.at),
        &each(changes, |c| active_at(c.at)),
        &each(changes, player) as _,
        &each(changes, |c| c.after.round_id.filter(|_| c.deals_round())) as _,
        &of_round(&dealt, |round| Some(round.number.cast_signed())) as _,
        &of_round(&dealt, |round| Some(name(round.to_move()))) as _,
        &of_round(&dealt, |round| Some(round.clocks?.millis(Seat::Player1))) as _,
        &of_round(&dealt, |round| Some(round.clocks?.millis(Seat::Player2))) as _,
        &of_round(&dealt, |round| serde_json::to_string(&round.revealed()).ok()) as _,
        &of_round(&dealt, |round| Some(round.board.to_string())) as _,
        &of_round(&dealt, |round| Some(tiles(round, Seat::Player1))) as _,
        &of_round(&dealt, |round| Some(tiles(round, Seat::Player2))) as _,
        &of_round(&dealt, |round| Some(salt(round, Seat::Player1))) as _,
        &of_round(&dealt, |round| Some(salt(round, Seat::Player2))) as _,
    );
    ready.fetch_optional(connection).await
}

fn of_move<T>(changes: &[Change], value: impl Fn(Move) -> Option<T>) -> Vec<Option<T>> {
    each(changes, |change| match change.entry {
        LogEntry::Move(played) => value(played),
        LogEntry::Event(_) => None,
    })
}

fn of_round<T>(rounds: &[Option<&Round>], value: impl Fn(&Round) -> Option<T>) -> Vec<Option<T>> {
    each(rounds, |round| round.and_then(&value))
}
