use std::sync::Arc;

use chrono::TimeDelta;
use sneaky_rules::{Color, Settings, TargetWins, TimeControl, WinCondition};
use uuid::Uuid;

use super::{Queue, QueueEntry, admission, queue_entry};
use crate::accounts::{User, notify_users, users_by_id};
use crate::db::{Moment, Tx};
use crate::games::Terms;
use crate::http::{ApiError, ApiResult};

const STARTING_SECONDS: u16 = 300;
const INCREMENT_SECONDS: u16 = 10;
const BETWEEN_ROUND_SECONDS: u16 = 30;
const TARGET_WINS: u8 = 5;
const ENTRY_LIFE: TimeDelta = TimeDelta::minutes(10);

impl Queue {
    /// Pairs at once if someone is waiting. Joining twice is joining once.
    pub(super) async fn join(&self, user: &User) -> ApiResult<QueueEntry> {
        let locked = self.lock().await?;
        let (mut tx, moment) = (locked.tx, locked.moment);
        if queue_entry(&mut *tx, user.id).await?.is_none() {
            admission::check(&mut tx, user.id, moment.now).await?;
            self.add(&mut tx, user, moment).await?;
            self.pair_oldest(&mut tx, moment).await?;
        }
        let entry = queue_entry(&mut *tx, user.id)
            .await?
            .ok_or_else(|| ApiError::internal("a new queue entry is gone"))?;
        tx.commit().await?;
        Ok(entry)
    }

    /// A matched entry stays: its game has begun, and the way out is to abort that.
    pub async fn leave(&self, user: Uuid) -> sqlx::Result<()> {
        let locked = self.lock().await?;
        let mut tx = locked.tx;
        sqlx::query!("DELETE FROM matchmaking_queue WHERE user_id = $1 AND status = 'waiting'", user)
            .execute(&mut *tx)
            .await?;
        notify_users([user]).send(&mut *tx).await?;
        tx.commit().await
    }

    async fn add(&self, tx: &mut Tx, user: &User, moment: Moment) -> sqlx::Result<()> {
        sqlx::query!(
            "INSERT INTO matchmaking_queue (id, user_id, username, starting_seconds, increment_seconds, between_round_seconds,
                 win_condition_type, target_wins, joined_at, expires_at, downtime_ms, last_seen_at)
             VALUES ($1, $2, $3, $4::int, $5::int, $6::int, 'firstToN', $7::int, $8, $9, $10,
                 CASE WHEN $11 OR EXISTS (SELECT FROM presence WHERE user_id = $2) THEN $8::timestamptz END)",
            Uuid::now_v7(),
            user.id,
            user.username,
            i32::from(STARTING_SECONDS),
            i32::from(INCREMENT_SECONDS),
            i32::from(BETWEEN_ROUND_SECONDS),
            i32::from(TARGET_WINS),
            moment.now,
            moment.now + ENTRY_LIFE,
            moment.downtime_ms,
            self.sockets.has_user(user.id),
        )
        .execute(&mut **tx)
        .await?;
        notify_users([user.id]).send(&mut **tx).await
    }

    /// The longest-waiting two of whom neither blocks the other.
    pub(super) async fn pair_oldest(&self, tx: &mut Tx, moment: Moment) -> ApiResult<()> {
        let oldest = sqlx::query!(
            "SELECT a.user_id AS first, b.user_id AS second FROM matchmaking_queue a
             JOIN matchmaking_queue b ON b.status = 'waiting' AND (a.joined_at, a.id) < (b.joined_at, b.id)
             WHERE a.status = 'waiting' AND NOT either_blocks(a.user_id, b.user_id)
             ORDER BY a.joined_at, a.id, b.joined_at, b.id LIMIT 1"
        );
        let Some(pair) = oldest.fetch_optional(&mut **tx).await? else { return Ok(()) };
        let (first, second) = (pair.first, pair.second);
        let mut users = users_by_id(&mut **tx, &[first, second]).await?;
        let (Some(player1), Some(player2)) = (users.remove(&first), users.remove(&second)) else {
            return Ok(());
        };
        let settings = Settings {
            player1_color: Color::random(&mut rand::rng()),
            win_condition: WinCondition::from_target(TargetWins::new(TARGET_WINS)),
            time_control: TimeControl::from_seconds(
                STARTING_SECONDS,
                INCREMENT_SECONDS,
                BETWEEN_ROUND_SECONDS,
            ),
            from_queue: true,
        };
        let terms = Terms { rated: true, unlisted: false };
        let game =
            self.games.create_started(tx, [player1, player2].map(Arc::new), settings, terms, moment).await?;
        sqlx::query!(
            "UPDATE matchmaking_queue SET status = 'matched', game_id = $3, matched_at = $4,
                 matched_with_user_id = CASE WHEN user_id = $1 THEN $2 ELSE $1 END
             WHERE user_id IN ($1, $2)",
            first,
            second,
            game.id,
            moment.now,
        )
        .execute(&mut **tx)
        .await?;
        Ok(())
    }
}
