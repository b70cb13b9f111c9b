use sneaky_rules::{Settings, Timestamp};
use sqlx::types::Json;

use super::Wishes;
use super::pairs::Seeker;
use crate::accounts::{RatingRange, User};
use crate::db::Connection;
use crate::ids::UserId;
use crate::results::pairs_at_daily_limit;

/// All who wait, or only those among `users`, with the longest wait first.
pub async fn line(
    connection: &mut Connection,
    users: Option<&[UserId]>,
    now: Timestamp,
) -> sqlx::Result<Vec<Seeker>> {
    let rows = sqlx::query!(
        r#"SELECT public_part(users) AS "user!: User", joined_at, settings AS "settings: Json<Settings>", rated, flexible,
               rating_range AS "rating_range: Json<RatingRange>",
               ARRAY(SELECT blocked_id FROM blocks WHERE user_id = wanted.id) AS "blocks!: Vec<UserId>"
           FROM unnest(coalesce($1, ARRAY(SELECT user_id FROM matchmaking_queue WHERE status = 'waiting'))) AS wanted (id),
               LATERAL (SELECT * FROM matchmaking_queue WHERE user_id = wanted.id OFFSET 0) q,
               LATERAL (SELECT users FROM users WHERE id = wanted.id OFFSET 0) u
           WHERE status = 'waiting' AND (users).banned_at IS NULL AND (users).deleted_at IS NULL
           ORDER BY joined_at, q.id"#,
        users as _,
    );
    let rows = rows.fetch_all(&mut *connection).await?;
    let registered: Vec<_> =
        rows.iter().filter(|row| row.user.can_be_rated()).map(|row| row.user.id).collect();
    let at_limit = if registered.len() < 2 {
        Vec::new()
    } else {
        pairs_at_daily_limit(connection, &registered, now).await?
    };
    let seekers = rows.into_iter().map(|row| Seeker {
        wishes: Wishes {
            settings: row.settings.0,
            rated: row.rated,
            flexible: row.flexible,
            rating_range: row.rating_range.map(|Json(range)| range),
        },
        joined_at: row.joined_at,
        blocks: row.blocks,
        at_daily_limit_with: at_limit
            .iter()
            .filter(|pair| pair.0 == row.user.id)
            .map(|pair| pair.1)
            .collect(),
        user: row.user,
    });
    Ok(seekers.collect())
}
