//! Who may join.

use std::collections::HashMap;

use chrono::TimeDelta;
use sneaky_rules::Timestamp;
use uuid::Uuid;

use super::Refusal;
use crate::db::Tx;
use crate::ids::UserId;

/// Anyone can be called away once or twice.
const WALKOUTS_BEFORE_COOLDOWN: i64 = 3;
const WALKOUTS_REMEMBERED_FOR: TimeDelta = TimeDelta::hours(1);
const COOLDOWN: TimeDelta = TimeDelta::minutes(2);

/// Those of these users who may not, each with the reason. Call it with their rows locked.
pub async fn refusals(
    tx: &mut Tx,
    users: &[UserId],
    now: Timestamp,
) -> sqlx::Result<HashMap<UserId, Refusal>> {
    let rows = sqlx::query!(
        r#"SELECT joiner AS "user!: UserId", walkouts.count AS "walkouts!", walkouts.latest,
               EXISTS (
                   SELECT FROM games WHERE player1_id = joiner AND status_group = 'inPlay' AND is_timed(settings)
                   UNION ALL
                   SELECT FROM games WHERE player2_id = joiner AND status_group = 'inPlay' AND is_timed(settings)
               ) AS "in_timed_game!"
           FROM unnest($1::uuid[]) AS joiner, LATERAL (
               SELECT count(*), max(g.completed_at) AS latest
               FROM latest_games(joiner, 'abandoned', $3, joiner, 50) AS latest (id) JOIN games g ON g.id = latest.id
               WHERE g.origin = 'queue' AND g.completed_at > $2 AND EXISTS (
                   SELECT FROM game_events e
                   WHERE e.game_id = g.id AND e.type IN ('abort', 'noShow')
                     AND e.player = CASE WHEN g.player1_id = joiner THEN 'player1' ELSE 'player2' END)
           ) AS walkouts"#,
        users as _,
        now - WALKOUTS_REMEMBERED_FOR,
        Uuid::max(),
    );
    let refusals = rows.fetch_all(&mut **tx).await?.into_iter().filter_map(|row| {
        let refusal = match row.latest.map(|latest| latest + COOLDOWN - now) {
            _ if row.in_timed_game => Refusal::InTimedGame,
            Some(wait) if row.walkouts >= WALKOUTS_BEFORE_COOLDOWN && wait > TimeDelta::zero() => {
                Refusal::QueueCooldown(wait.num_milliseconds().unsigned_abs().div_ceil(1000))
            }
            _ => return None,
        };
        Some((row.user, refusal))
    });
    Ok(refusals.collect())
}
