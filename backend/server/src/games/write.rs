//! Adds and locks the rows of games. `statements` saves their changes.

use sneaky_rules::PerSeat;
use sqlx::types::Json;

use super::GameRecord;
use crate::db::Connection;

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
        "SELECT player1_id, player2_id, (SELECT true FROM rounds WHERE id = $2 FOR NO KEY UPDATE) AS has_round
         FROM (SELECT player1_id, player2_id FROM games WHERE id = $1 FOR NO KEY UPDATE) g",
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

pub fn each<'a, Item, T>(items: &'a [Item], value: impl Fn(&'a Item) -> T) -> Vec<T> {
    items.iter().map(value).collect()
}

pub fn name(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
