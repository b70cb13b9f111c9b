use std::sync::Arc;

use chrono::TimeDelta;
use sneaky_rules::Settings;
use uuid::Uuid;

use super::{Invites, Refusal, code};
use crate::accounts::{User, notify_users};
use crate::games::{GameRecord, InviteType, PendingInvite, Terms};
use crate::http::ApiResult;
use crate::moderation::check_not_blocked;

const LIFE: TimeDelta = TimeDelta::hours(24);
/// Enough to invite a whole class.
pub const MAX_OPEN_INVITES: i64 = 50;

impl Invites {
    /// Creates a pending game with its invite: for `target`, or else for whoever has the link.
    pub async fn create(
        &self,
        creator: &User,
        target: Option<User>,
        settings: Settings,
        terms: Terms,
    ) -> ApiResult<GameRecord> {
        if let Some(target) = &target {
            check_not_blocked(&self.pool, creator.id, target.id).await?;
        }
        let moment = self.games.uptime.moment().await?;
        let expires_at = moment.now + LIFE;
        let mut tx = self.pool.begin().await?;
        if self.limited {
            // The lock keeps invites that are sent together from all passing the count.
            sqlx::query!("SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE", creator.id)
                .execute(&mut *tx)
                .await?;
            let open = sqlx::query_scalar!(
                r#"SELECT count(*) AS "open!" FROM game_invites WHERE created_by_user_id = $1 AND status = 'pending'"#,
                creator.id,
            );
            if open.fetch_one(&mut *tx).await? >= MAX_OPEN_INVITES {
                return Err(Refusal::TooManyInvites.into());
            }
        }
        let game = self
            .games
            .create(&mut tx, Arc::new(creator.clone()), settings, terms, expires_at, moment)
            .await?;
        let code = loop {
            let inserted = sqlx::query_scalar!(
                "INSERT INTO game_invites (id, game_id, invite_code, invite_type, created_by_user_id, created_by_player,
                     target_username, created_at, expires_at)
                 VALUES ($1, $2, $3, $4, $5, 'player1', (SELECT username_lower FROM users WHERE id = $6), $7, $8)
                 ON CONFLICT (invite_code) DO NOTHING RETURNING invite_code",
                Uuid::now_v7(),
                game.id,
                code::generate(),
                <&str>::from(InviteType::for_target(&target)),
                creator.id,
                target.as_ref().map(|target| target.id),
                moment.now,
                expires_at,
            );
            if let Some(code) = inserted.fetch_optional(&mut *tx).await? {
                break code;
            }
        };
        notify_users(target.iter().chain([creator]).map(|user| user.id)).send(&mut *tx).await?;
        tx.commit().await?;
        let invite = PendingInvite { code, target_username: target.map(|target| target.username) };
        Ok(GameRecord { invite: Some(Arc::new(invite)), ..game })
    }
}
