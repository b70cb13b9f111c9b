//! Reads stored games back into the rules' types.

use sneaky_rules::{Action, BoardState, Move, PerSeat, Round, TimeControl};
use sqlx::PgPool;
use sqlx::types::Json;
use uuid::Uuid;

use super::GameRecord;
use super::row::{Row, clocks};
use crate::db::{convert, parse};
use crate::http::{ApiError, ApiResult, General};

/// Newest first.
pub async fn games(pool: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<GameRecord>> {
    rows(pool, ids, None).await?.iter().map(Row::record).collect()
}

pub async fn game(pool: &PgPool, id: Uuid) -> ApiResult<GameRecord> {
    games(pool, &[id]).await?.pop().ok_or_else(no_such_game)
}

pub struct StoredRound {
    pub id: Uuid,
    pub round: Round,
    pub time_control: Option<TimeControl>,
    pub players: PerSeat<Option<Uuid>>,
}

pub async fn round(pool: &PgPool, game_id: Uuid, number: i32) -> ApiResult<StoredRound> {
    let row = rows(pool, &[game_id], Some(number)).await?.pop().ok_or_else(no_such_game)?;
    let settings = row.settings()?;
    let found = row.round_id.zip(row.round(settings.player1_color)?);
    let (id, round) =
        found.ok_or_else(|| General::NotFound.because(format!("This game has no round {number}.")))?;
    Ok(StoredRound {
        id,
        round,
        time_control: settings.time_control,
        players: PerSeat::new(Some(row.player1_id), row.player2_id),
    })
}

/// Up to `limit` of a round's moves that follow turn `after`.
pub async fn moves(pool: &PgPool, round_id: Uuid, after: i32, limit: i64) -> sqlx::Result<Vec<Move>> {
    let rows = sqlx::query!(
        r#"SELECT turn_number, player, action AS "action: Json<Action>", timed_out, "timestamp",
               player1_time_remaining_ms AS ms1, player2_time_remaining_ms AS ms2
           FROM moves WHERE round_id = $1 AND turn_number > $2::int ORDER BY turn_number LIMIT $3"#,
        round_id,
        after,
        limit,
    );
    let moves = rows.fetch_all(pool).await?.into_iter().map(|row| {
        Ok(Move {
            turn_number: convert(row.turn_number)?,
            player: parse(&row.player)?,
            action: row.action.0,
            timed_out: row.timed_out,
            time_remaining: clocks(row.ms1, row.ms2),
            timestamp: row.timestamp,
        })
    });
    moves.collect()
}

fn no_such_game() -> ApiError {
    General::NotFound.because("There is no game with that id.")
}

async fn rows(pool: &PgPool, ids: &[Uuid], round_number: Option<i32>) -> sqlx::Result<Vec<Row>> {
    sqlx::query_file_as!(Row, "src/games/load.sql", ids, round_number).fetch_all(pool).await
}
