use sneaky_rules::{Action, PerSeat, Settings};
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Map;
use sqlx::types::Json;
use sqlx::{PgExecutor, Postgres};

use super::GameRecord;
use super::row::{Attendance, Row};
use crate::accounts::{Rating, User};
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::ids::GameId;

/// Newest first.
pub async fn games(executor: impl PgExecutor<'_>, ids: &[GameId]) -> sqlx::Result<Vec<GameRecord>> {
    games_as(executor, ids, |record| record).await
}

/// Newest first. Each game is converted while Postgres is still reading the next.
pub async fn games_as<T: Send + Unpin>(
    executor: impl PgExecutor<'_>,
    ids: &[GameId],
    convert: impl Fn(GameRecord) -> T + Send,
) -> sqlx::Result<Vec<T>> {
    query(ids, None).try_map(move |row| row.record().map(&convert)).fetch_all(executor).await
}

pub async fn game(pool: &Pool, id: GameId) -> Result<GameRecord> {
    games(pool, &[id]).await?.pop().ok_or_else(no_such_game)
}

pub fn no_such_game() -> Error {
    General::NotFound.because("There is no game with that id.")
}

pub async fn rows(
    executor: impl PgExecutor<'_>,
    ids: &[GameId],
    round_number: Option<i32>,
) -> sqlx::Result<Vec<Row>> {
    query(ids, round_number).fetch_all(executor).await
}

fn query(
    ids: &[GameId],
    round_number: Option<i32>,
) -> Map<'static, Postgres, impl FnMut(PgRow) -> sqlx::Result<Row> + Send + use<>, PgArguments> {
    sqlx::query_file_as!(Row, "src/games/load.sql", ids as _, round_number)
}
