use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use super::Departures;

const SWEEP_EVERY: Duration = Duration::from_secs(600);
const KEPT_FOR: TimeDelta = TimeDelta::days(30);
/// Keeps each transaction short.
const AT_ONCE: u32 = 500;

impl Departures {
    pub async fn keep_clearing_guests(self: Arc<Self>) {
        let sweep = || async {
            while self.clear_some_guests().await? == u64::from(AT_ONCE) {}
            Ok::<_, sqlx::Error>(())
        };
        self.games.clock.repeat("guests", SWEEP_EVERY, sweep).await;
    }

    /// A guest who still has a session has been back lately, and stays.
    async fn clear_some_guests(&self) -> sqlx::Result<u64> {
        let now = self.games.clock.now();
        let mut tx = self.games.pool.begin().await?;
        let guests = sqlx::query_scalar!(
            "SELECT id FROM users u WHERE guest AND total_games = 0 AND created_at <= $1
               AND NOT EXISTS (SELECT FROM sessions WHERE user_id = u.id AND expires_at > $2)
               AND NOT EXISTS (SELECT FROM games WHERE player1_id = u.id AND (started_at IS NOT NULL OR completed_at IS NULL))
               AND NOT EXISTS (SELECT FROM games WHERE player2_id = u.id)
               AND NOT EXISTS (SELECT FROM game_invites WHERE target_username = u.username_lower AND status = 'pending')
               AND NOT EXISTS (SELECT FROM matchmaking_queue WHERE user_id = u.id)
               AND NOT EXISTS (SELECT FROM tictactoe_boards WHERE u.id IN (player_x_id, player_o_id))
             LIMIT $3 FOR UPDATE SKIP LOCKED",
            now - KEPT_FOR,
            now,
            i64::from(AT_ONCE),
        );
        let guests = guests.fetch_all(&mut *tx).await?;
        // All that is left of them is invites that came to nothing.
        sqlx::query!(
            "WITH received AS (
                 DELETE FROM game_invites USING users WHERE users.id = ANY($1) AND target_username = username_lower
             )
             DELETE FROM games WHERE player1_id = ANY($1)",
            &guests,
        )
        .execute(&mut *tx)
        .await?;
        let cleared = sqlx::query!("DELETE FROM users WHERE id = ANY($1)", &guests).execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(cleared.rows_affected())
    }
}
