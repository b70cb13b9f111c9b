use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::db::{Pool, parse};
use crate::ids::{GameId, NotificationId, TournamentId, UserId};
use crate::live::Notices;

/// The kind of notice that says a user's list has changed.
pub const CHANGED: &str = "notifications";

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Notification {
    pub id: NotificationId,
    #[serde(skip)]
    pub place: i64,
    pub kind: NotificationKind,
    #[schema(required)]
    pub game_id: Option<GameId>,
    #[schema(required)]
    pub tournament_id: Option<TournamentId>,
    #[schema(required)]
    pub tournament_name: Option<String>,
    /// Their username, unless they have deleted their account.
    #[schema(required)]
    pub opponent: Option<String>,
    #[serde(skip)]
    pub opponent_id: Option<UserId>,
    pub opponent_is_bot: bool,
    /// Set for an invite.
    #[schema(required)]
    pub invite_code: Option<String>,
    /// A fifth of the time for this turn is left.
    pub reminder: bool,
    pub read: bool,
    #[serde(skip)]
    pub mailed: bool,
    pub created_at: DateTime<Utc>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, strum::EnumString)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum NotificationKind {
    /// A move or a ready is awaited.
    YourTurn,
    Invite,
    Rematch,
    GameOver,
    /// One that you have entered is about to begin, or has.
    Tournament,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    /// Those before this place in the list, or all.
    Before(Option<i64>),
    Unread,
}

/// Without the invites and offers that a block has made void.
pub async fn newest(pool: &Pool, user: UserId, which: Which, limit: i64) -> sqlx::Result<Vec<Notification>> {
    let before = if let Which::Before(Some(place)) = which { place } else { i64::MAX };
    let rows = sqlx::query!(
        r#"SELECT n.id, place, kind, game_id, reminder, read, mailed, n.created_at, o.id AS "opponent_id?", o.username, o.bot AS "bot?",
               tournament_id, (SELECT shown_plan(t) ->> 'name' FROM tournaments t WHERE id = tournament_id) AS tournament_name,
               (SELECT invite_code FROM game_invites i WHERE i.game_id = n.game_id AND kind = 'invite') AS invite_code
           FROM notifications n LEFT JOIN LATERAL (
               SELECT users.id, bot, CASE WHEN deleted_at IS NULL THEN username END AS username FROM games JOIN users ON users.id = coalesce(nullif(player1_id, $1), player2_id)
               WHERE games.id = game_id OFFSET 0 -- Keeps to one lookup for each.
           ) AS o ON true
           WHERE user_id = $1 AND place < $2 AND NOT ($3 AND read) AND NOT (kind IN ('invite', 'rematch') AND either_blocks($1, o.id))
           ORDER BY place DESC LIMIT $4"#,
        user as _,
        before,
        which == Which::Unread,
        limit,
    );
    let notifications = rows.fetch_all(pool).await?.into_iter().map(|row| {
        Ok(Notification {
            id: row.id,
            place: row.place,
            kind: parse(&row.kind)?,
            game_id: row.game_id,
            tournament_id: row.tournament_id,
            tournament_name: row.tournament_name,
            opponent: row.username,
            opponent_id: row.opponent_id,
            opponent_is_bot: row.bot == Some(true),
            invite_code: row.invite_code,
            reminder: row.reminder,
            read: row.read,
            mailed: row.mailed,
            created_at: row.created_at,
        })
    });
    notifications.collect()
}

/// The newest 200.
pub async fn unread(pool: &Pool, user: UserId) -> sqlx::Result<Vec<Notification>> {
    newest(pool, user, Which::Unread, 200).await
}

/// Each filter that is `None` lets all through.
pub async fn mark_read(
    pool: &Pool,
    user: UserId,
    ids: Option<&[NotificationId]>,
    game: Option<GameId>,
) -> sqlx::Result<()> {
    let mut tx = pool.begin().await?;
    let mark = sqlx::query!(
        "UPDATE notifications SET read = true
         WHERE user_id = $1 AND NOT read AND ($2::uuid[] IS NULL OR id = ANY($2)) AND ($3::uuid IS NULL OR game_id = $3)",
        user as _,
        ids as _,
        game as _,
    );
    if mark.execute(&mut *tx).await?.rows_affected() > 0 {
        Notices::about(CHANGED, [user]).send(&mut *tx).await?;
    }
    tx.commit().await
}
