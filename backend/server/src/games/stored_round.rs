use sneaky_rules::{Action, Move, PerSeat, Round, RoundView, Seat, TimeControl};
use sqlx::PgPool;
use sqlx::types::Json;
use uuid::Uuid;

use super::row::clocks;
use super::{GameRecord, load};
use crate::db::{convert, parse};
use crate::http::{ApiResult, General, Page, PageQuery};

/// Any round of a game, and the way to its log.
pub struct StoredRound {
    pub id: Uuid,
    pub game_id: Uuid,
    pub round: Round,
    pub time_control: Option<TimeControl>,
    players: PerSeat<Option<Uuid>>,
}

impl GameRecord {
    pub fn latest_round(&self) -> Option<StoredRound> {
        Some(StoredRound {
            id: self.round_id?,
            game_id: self.id,
            round: *self.game.round()?,
            time_control: self.game.settings.time_control,
            players: self.seated(),
        })
    }
}

impl StoredRound {
    pub async fn load(pool: &PgPool, game_id: Uuid, number: i32) -> ApiResult<Self> {
        let row = load::rows(pool, &[game_id], Some(number)).await?.pop().ok_or_else(load::no_such_game)?;
        let settings = row.settings()?;
        let found = row.round_id.zip(row.round(settings.player1_color)?);
        let (id, round) =
            found.ok_or_else(|| General::NotFound.because(format!("This game has no round {number}.")))?;
        let players = PerSeat::new(Some(row.player1.id), row.player2.map(|player| player.id));
        Ok(Self { id, game_id, round, time_control: settings.time_control, players })
    }

    pub fn seat_of(&self, user: Option<Uuid>) -> Option<Seat> {
        self.players.seat_of(user)
    }

    /// The moves that led to the round as it was loaded.
    pub async fn all_moves(&self, pool: &PgPool) -> sqlx::Result<Vec<Move>> {
        self.moves(pool, 0, i64::from(self.round.turn) - 1).await
    }

    /// Up to `limit` of the moves that follow turn `after`.
    pub async fn moves(&self, pool: &PgPool, after: i32, limit: i64) -> sqlx::Result<Vec<Move>> {
        let rows = sqlx::query!(
            r#"SELECT turn_number, player, action AS "action: Json<Action>", timed_out, "timestamp",
                   player1_time_remaining_ms AS ms1, player2_time_remaining_ms AS ms2
               FROM moves WHERE round_id = $1 AND turn_number > $2::int ORDER BY turn_number LIMIT $3"#,
            self.id,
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

    /// The round before each of its turns, and lastly as it stands.
    pub async fn turns(
        &self,
        pool: &PgPool,
        viewer: Option<Seat>,
        query: &PageQuery,
    ) -> ApiResult<Page<RoundView>> {
        let window = query.window::<u32>()?;
        let after = window.cursor.unwrap_or(0);
        let moves = self.moves(pool, 0, i64::from(after) + window.rows_to_fetch()).await?;
        let replay = self.round.replay(self.time_control, &moves, viewer);
        Ok(window.page(replay.filter(|view| view.turn_number > after), |view| view.turn_number))
    }
}
