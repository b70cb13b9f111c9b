use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_rules::{Color, DaysPerMove, Settings, TimeControl, Variant, WinCondition};
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::code;
use crate::accounts::{RatingRange, User};
use crate::db::{Pool, parse};
use crate::error::{General, Result};
use crate::games::{InviteStatus, InviteType, Terms};
use crate::ids::{GameId, UserId};

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invite {
    pub(super) invite_code: String,
    invite_type: InviteType,
    pub status: InviteStatus,
    #[schema(required)]
    target_username: Option<String>,
    target_is_bot: bool,
    #[serde(skip)]
    pub target_id: Option<UserId>,
    expires_at: DateTime<Utc>,
    pub game_id: GameId,
    /// Player 1.
    pub created_by: User,
    #[serde(flatten)]
    terms: Terms,
    player1_color: Color,
    win_condition: WinCondition,
    game_settings: Variant,
    #[schema(required)]
    time_control: Option<TimeControl>,
    #[schema(required)]
    days_per_move: Option<DaysPerMove>,
    /// It is listed as a challenge, under its game's id.
    open: bool,
    #[schema(required)]
    pub(super) rating_range: Option<RatingRange>,
}

/// The invite behind an open game, in any status.
pub async fn open_invite(pool: &Pool, game: GameId) -> sqlx::Result<Option<Invite>> {
    let code =
        sqlx::query_scalar!("SELECT invite_code FROM game_invites WHERE game_id = $1 AND open", game as _);
    Ok(load(pool, code.fetch_optional(pool).await?.as_slice()).await?.pop())
}

pub async fn by_code(pool: &Pool, typed: &str) -> Result<Invite> {
    let code = code::normalise(typed)
        .ok_or_else(|| General::NotFound.because("An invite code is 8 letters and digits."))?;
    load(pool, &[code]).await?.pop().ok_or_else(|| General::NotFound.because("No invite has that code."))
}

/// To and from the user, newest first, for games older than `before`.
pub async fn pending_invites(
    pool: &Pool,
    user: UserId,
    before: Option<GameId>,
    limit: i64,
) -> sqlx::Result<Vec<Invite>> {
    let codes = sqlx::query_scalar!(
        r#"SELECT invite_code AS "code!" FROM (
               SELECT invite_code, game_id FROM game_invites WHERE created_by_user_id = $1 AND status = 'pending'
               UNION ALL
               SELECT invite_code, game_id FROM game_invites
               WHERE target_username = (SELECT username_lower FROM users WHERE id = $1) AND status = 'pending'
                 AND NOT either_blocks($1, created_by_user_id)
               OFFSET 0 -- Keeps the cursor from drawing the plan to the index on game_id.
           ) AS pending
           WHERE game_id < $2 ORDER BY game_id DESC LIMIT $3"#,
        user as _,
        before.map_or(Uuid::max(), Uuid::from),
        limit,
    );
    let mut invites = load(pool, &codes.fetch_all(pool).await?).await?;
    invites.retain(|invite| invite.status == InviteStatus::Pending);
    Ok(invites)
}

async fn load(pool: &Pool, codes: &[String]) -> sqlx::Result<Vec<Invite>> {
    if codes.is_empty() {
        return Ok(Vec::new());
    }
    let rows = sqlx::query!(
        r#"SELECT i.invite_code, i.status, i.expires_at, i.game_id, target.id AS "target_id?", target.username AS "target_username?",
               target.bot IS TRUE AS "target_is_bot!",
               public_part(u) AS "created_by!: User", g.rated, g.unlisted,
               i.open, i.rating_range AS "rating_range: Json<RatingRange>",
               g.player1_color, g.settings AS "settings: Json<Settings>"
           FROM game_invites i
           JOIN games g ON g.id = i.game_id
           JOIN users u ON u.id = i.created_by_user_id
           LEFT JOIN users target ON target.username_lower = i.target_username
           WHERE i.invite_code = ANY($1) ORDER BY i.game_id DESC"#,
        codes,
    );
    let invites = rows.fetch_all(pool).await?.into_iter().map(|row| {
        Ok(Invite {
            invite_code: row.invite_code,
            invite_type: InviteType::for_target(&row.target_id),
            status: parse(&row.status)?,
            target_username: row.target_username,
            target_is_bot: row.target_is_bot,
            target_id: row.target_id,
            expires_at: row.expires_at,
            game_id: row.game_id,
            created_by: row.created_by,
            terms: Terms { rated: row.rated, unlisted: row.unlisted, ..Terms::default() },
            player1_color: parse(&row.player1_color)?,
            win_condition: row.settings.win_condition,
            game_settings: row.settings.variant,
            time_control: row.settings.time_control,
            days_per_move: row.settings.days_per_move,
            open: row.open,
            rating_range: row.rating_range.map(|Json(range)| range),
        })
    });
    invites.collect()
}
