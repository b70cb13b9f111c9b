//! The statements that write a game.

use sneaky_rules::{ActionKind, LogEntry, Move, PerSeat, Round, Seat};
use sqlx::types::Json;

use super::saved_change::{SavedChange, lag_ms, notices};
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
    let seated =
        sqlx::query!("SELECT player1_id, player2_id FROM games WHERE id = $1 FOR NO KEY UPDATE", id as _);
    let seated = seated.fetch_one(&mut *connection).await?;
    // A statement of its own, so that it sees a round that was dealt while the first one waited.
    let version = sqlx::query_scalar!(
        r#"SELECT version_of(g, (SELECT r FROM rounds r WHERE (game_id, id) = (g.id, g.current_round_id) FOR NO KEY UPDATE))
               AS "version!"
           FROM games g WHERE id = $1"#,
        id as _,
    );
    let version = version.fetch_one(connection).await?;
    Ok(version == known.version && known.seated() == PerSeat::new(Some(seated.player1_id), seated.player2_id))
}

/// Saves each change with its log entry and notices, and gives the ids of the games saved.
pub async fn save(connection: &mut Connection, changes: &[Change]) -> sqlx::Result<Vec<GameId>> {
    if changes.iter().all(Change::keeps_to_its_round) {
        return save_moves(connection, changes).await;
    }
    let rows = Json(each(changes, SavedChange::new));
    let saved = sqlx::query_file_scalar!("src/games/save.sql", CHANNEL, rows as _);
    Ok(saved.fetch_optional(connection).await?.unwrap_or_default())
}

/// Most changes come this way. It passes arrays, which Postgres reads faster than JSON.
async fn save_moves(connection: &mut Connection, changes: &[Change]) -> sqlx::Result<Vec<GameId>> {
    let revealed = |round: &Round| {
        let turns_tile = round.last_move?.action.kind() == ActionKind::Reveal;
        turns_tile.then(|| serde_json::to_string(&round.revealed()).ok())?
    };
    let saved = sqlx::query_file_scalar!(
        "src/games/save_moves.sql",
        CHANNEL,
        &each(changes, notices),
        &each(changes, |c| c.after.id) as _,
        &each(changes, |c| c.after.version),
        &each(changes, |c| c.after.round_id) as _,
        &each(changes, |c| c.after.game.deadline()) as _,
        &of_round(changes, |round| Some(round.turn.cast_signed())) as _,
        &of_round(changes, |round| Some(name(round.to_move()))) as _,
        &of_round(changes, |round| Some(round.clocks?.millis(Seat::Player1))) as _,
        &of_round(changes, |round| Some(round.clocks?.millis(Seat::Player2))) as _,
        &of_round(changes, revealed) as _,
        &of_round(changes, |round| Some(round.board.to_string())) as _,
        &each(changes, |c| c.at),
        &each(changes, |c| played(c).map(|played| name(played.player))) as _,
        &each(changes, |c| played(c).map(|played| Json(played.action))) as _,
        &each(changes, |c| played(c).and_then(lag_ms)) as _,
    );
    Ok(saved.fetch_optional(connection).await?.unwrap_or_default())
}

fn played(change: &Change) -> Option<Move> {
    match change.entry {
        LogEntry::Move(played) => Some(played),
        LogEntry::Event(_) => None,
    }
}

fn each<Item, T>(items: &[Item], value: impl Fn(&Item) -> T) -> Vec<T> {
    items.iter().map(value).collect()
}

fn of_round<T>(changes: &[Change], value: impl Fn(&Round) -> Option<T>) -> Vec<Option<T>> {
    each(changes, |change| change.after.game.round().and_then(&value))
}

fn name(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
