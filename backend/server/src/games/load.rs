use sneaky_rules::Action;
use sqlx::PgPool;
use sqlx::types::Json;
use uuid::Uuid;

use super::GameRecord;
use super::row::Row;
use crate::accounts::User;
use crate::http::{ApiError, ApiResult, General};

/// Newest first.
pub async fn games(pool: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<GameRecord>> {
    rows(pool, ids, None).await?.iter().map(Row::record).collect()
}

pub async fn game(pool: &PgPool, id: Uuid) -> ApiResult<GameRecord> {
    games(pool, &[id]).await?.pop().ok_or_else(no_such_game)
}

pub fn no_such_game() -> ApiError {
    General::NotFound.because("There is no game with that id.")
}

pub async fn rows(pool: &PgPool, ids: &[Uuid], round_number: Option<i32>) -> sqlx::Result<Vec<Row>> {
    sqlx::query_file_as!(Row, "src/games/load.sql", ids, round_number).fetch_all(pool).await
}
