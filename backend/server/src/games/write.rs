//! The statements that write a game.

use sneaky_rules::{LogEntry, Move, PerSeat, Seat};
use sqlx::types::Json;

use super::milliseconds::lag_ms;
use super::saved_change::{SavedChange, notices};
use super::{Change, GameRecord};
use crate::db::Connection;
use crate::ids::GameId;
use crate::live::CHANNEL;

pub async fn insert(connection: &mut Connection, records: &[&GameRecord]) -> sqlx::Result<()> {
    let insert = sqlx::query!(
        "INSERT INTO games (id, player1_id, player1_color, settings, origin, deadline_at, downtime_ms, created_at, rated, unlisted, retry_of, tournament_id)
         SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::text[], $4::jsonb[], $5::text[], $6::timestamptz[],
             $7::bigint[], $8::timestamptz[], $9::bool[], $10::bool[], $11::jsonb[], $12::uuid[])",
        &each(records, |r| r.id) as _,
        &each(records, |r| r.player1.id) as _,
        &each(records, |r| name(r.game.player1_color)) as _,
        &each(records, |r| Json(r.game.settings)) as _,
        &each(records, |r| name(r.origin)) as _,
        &each(records, |r| r.game.deadline()) as _,
        &each(records, |r| r.downtime_ms),
        &each(records, |r| r.created_at),
        &each(records, |r| r.terms.rated),
        &each(records, |r| r.terms.unlisted),
        &each(records, |r| r.terms.retry_of.map(Json)) as _,
        &each(records, |r| r.terms.tournament_id) as _,
    );
    insert.execute(connection).await.map(drop)
}

/// Waits for the rows of the game and its latest round. False if `known` is out of date.
pub async fn lock(connection: &mut Connection, known: &GameRecord) -> sqlx::Result<bool> {
    let id = known.id;
    // A guest's seat can pass to an account without a new version.
    let seated = sqlx::query!(
        "SELECT player1_id, player2_id, (SELECT true FROM rounds WHERE (game_id, id) = (g.id, $2) FOR NO KEY UPDATE) AS has_round
         FROM (SELECT id, player1_id, player2_id FROM games WHERE id = $1 FOR NO KEY UPDATE) g",
        id as _,
        known.round_id as _,
    );
    let seated = seated.fetch_one(&mut *connection).await?;
    // A statement of its own, so that it sees what was saved while the first one waited.
    let version = sqlx::query_scalar!(
        r#"SELECT now.version AS "version!" FROM games g, progress_of(g) now WHERE id = $1"#,
        id as _
    );
    let version = version.fetch_one(connection).await?;
    Ok(version == known.version && known.seated() == PerSeat::new(Some(seated.player1_id), seated.player2_id))
}

/// Saves each change with its log entry and notices, and gives the ids of the games saved.
pub async fn save(connection: &mut Connection, changes: &[Change]) -> sqlx::Result<Vec<GameId>> {
    if changes.iter().all(Change::only_appends) {
        return append_moves(connection, changes).await;
    }
    let rows = Json(each(changes, SavedChange::new));
    let saved = sqlx::query_file_scalar!("src/games/save.sql", CHANNEL, rows as _);
    Ok(saved.fetch_optional(connection).await?.unwrap_or_default())
}

/// Most changes come this way. It passes arrays, which Postgres reads faster than JSON.
async fn append_moves(connection: &mut Connection, changes: &[Change]) -> sqlx::Result<Vec<GameId>> {
    let saved = sqlx::query_file_scalar!(
        "src/games/append_moves.sql",
        CHANNEL,
        &each(changes, notices),
        &each(changes, |c| c.after.id) as _,
        &each(changes, |c| c.after.version),
        &each(changes, |c| c.after.round_id) as _,
        &each(changes, |c| c.after.game.deadline()) as _,
        &of_move(changes, |played| Some(played.turn_number.cast_signed())) as _,
        &of_move(changes, |played| Some(name(played.player))) as _,
        &of_move(changes, |played| Some(Json(played.action))) as _,
        &of_move(changes, |played| Some(played.time_remaining?.millis(Seat::Player1))) as _,
        &of_move(changes, |played| Some(played.time_remaining?.millis(Seat::Player2))) as _,
        &each(changes, |c| c.at),
        &of_move(changes, lag_ms) as _,
    );
    Ok(saved.fetch_optional(connection).await?.unwrap_or_default())
}

fn each<Item, T>(items: &[Item], value: impl Fn(&Item) -> T) -> Vec<T> {
    items.iter().map(value).collect()
}

fn of_move<T>(changes: &[Change], value: impl Fn(Move) -> Option<T>) -> Vec<Option<T>> {
    each(changes, |change| match change.entry {
        LogEntry::Move(played) => value(played),
        LogEntry::Event(_) => None,
    })
}

fn name(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
