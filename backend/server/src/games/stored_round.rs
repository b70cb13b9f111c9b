use sneaky_rules::{Action, Move, PerSeat, Round, RoundView, Seat, Settings};
use sqlx::types::Json;

use super::milliseconds::{clocks, millis};
use super::{GameRecord, load};
use crate::db::{Pool, convert, parse};
use crate::error::{General, Result};
use crate::http::{Page, PageQuery};
use crate::ids::{GameId, RoundId, UserId};

/// Any round of a game, and the way to its log.
pub struct StoredRound {
    pub id: RoundId,
    pub game_id: GameId,
    pub round: Round,
    pub settings: Settings,
    players: PerSeat<Option<UserId>>,
}

impl GameRecord {
    pub fn latest_round(&self) -> Option<StoredRound> {
        Some(StoredRound {
            id: self.round_id?,
            game_id: self.id,
            round: *self.game.round()?,
            settings: self.game.settings,
            players: self.seated(),
        })
    }
}

impl StoredRound {
    pub async fn load(pool: &Pool, game_id: GameId, number: i32) -> Result<Self> {
        let row = load::rows(pool, &[game_id], Some(number)).await?.pop().ok_or_else(load::no_such_game)?;
        let found = row.round_id.zip(row.round()?);
        let (id, round) =
            found.ok_or_else(|| General::NotFound.because(format!("This game has no round {number}.")))?;
        let players = PerSeat::new(Some(row.player1.id), row.player2.map(|player| player.id));
        Ok(Self { id, game_id, round, settings: row.settings.0, players })
    }

    pub fn seat_of(&self, user: Option<UserId>) -> Option<Seat> {
        self.players.seat_of(user)
    }

    /// The moves that led to the round as it was loaded.
    pub async fn all_moves(&self, pool: &Pool) -> sqlx::Result<Vec<Move>> {
        self.moves(pool, 0, i64::from(self.round.turn) - 1).await
    }

    /// Up to `limit` of the moves that follow turn `after`.
    pub async fn moves(&self, pool: &Pool, after: i32, limit: i64) -> sqlx::Result<Vec<Move>> {
        let rows = sqlx::query!(
            r#"SELECT turn_number, player, action AS "action: Json<Action>", timed_out, "timestamp", lag_ms,
                   player1_time_remaining_ms AS ms1, player2_time_remaining_ms AS ms2
               FROM moves WHERE round_id = $1 AND turn_number > $2::int ORDER BY turn_number LIMIT $3"#,
            self.id as _,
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
                lag: millis(row.lag_ms),
            })
        });
        moves.collect()
    }

    /// The round before each of its turns, and lastly as it stands.
    pub async fn turns(
        &self,
        pool: &Pool,
        viewer: Option<Seat>,
        query: &PageQuery,
    ) -> Result<Page<RoundView>> {
        let window = query.window::<u32>()?;
        let after = window.cursor.unwrap_or(0);
        let moves = self.moves(pool, 0, i64::from(after) + window.rows_to_fetch()).await?;
        let replay = self.round.replay(self.settings, &moves, viewer);
        Ok(window.page(replay.filter(|view| view.turn_number > after), |view| view.turn_number))
    }
}
