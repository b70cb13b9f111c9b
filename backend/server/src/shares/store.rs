use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sneaky_rules::{Color, DaysPerMove, TimeControl, Variant};
use sqlx::PgExecutor;
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Refusal, Shares};
use crate::accounts::User;
use crate::db::parse;
use crate::error::{General, Result};
use crate::games::StoredRound;
use crate::ids::{GameId, ShareId, UserId};
use sneaky_rules::Settings;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Share {
    #[serde(skip)]
    pub(super) id: ShareId,
    #[serde(skip)]
    game_id: GameId,
    code: String,
    /// The page to send to people.
    url: String,
    visibility: Visibility,
    #[schema(required)]
    pub(super) title: Option<String>,
    #[schema(required)]
    pub(super) description: Option<String>,
    pub(super) round_number: i32,
    /// The turn at which the replay opens.
    #[schema(required)]
    pub(super) turn_number: Option<i32>,
    pub(super) created_by: User,
    created_at: DateTime<Utc>,
    pub(super) player1: User,
    pub(super) player2: User,
    player1_color: Color,
    pub(super) game_settings: Variant,
    #[schema(required)]
    time_control: Option<TimeControl>,
    #[schema(required)]
    days_per_move: Option<DaysPerMove>,
    /// In the order of their turns.
    notes: Vec<Note>,
}

/// A public share is listed on its sharer's profile. A private one opens only by its link.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Visibility {
    Public,
    #[default]
    Private,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Note {
    turn_number: i32,
    text: String,
}

/// 128 random bits, in hex.
pub fn new_code() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// One of a user's shares, or all. Only the code is kept, so that its link can say what happened.
pub async fn revoke(executor: impl PgExecutor<'_>, user: UserId, only: Option<ShareId>) -> sqlx::Result<()> {
    let revoking = sqlx::query!("SELECT FROM revoke_shares($1, $2)", user as _, only as _);
    revoking.execute(executor).await.map(drop)
}

impl Shares {
    pub(super) async fn save_note(&self, share: ShareId, turn: i32, text: &str) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query!("SELECT FROM replay_shares WHERE id = $1 FOR NO KEY UPDATE", share as _)
            .execute(&mut *tx)
            .await?;
        let saved = sqlx::query!(
            "INSERT INTO replay_notes (share_id, turn_number, text) SELECT $1, $2::int, $3
             WHERE (SELECT count(*) FROM replay_notes WHERE share_id = $1 AND turn_number <> $2::int) < $4
             ON CONFLICT (share_id, turn_number) DO UPDATE SET text = excluded.text",
            share as _,
            turn,
            text,
            super::MAX_NOTES,
        );
        if saved.execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(Refusal::TooManyNotes.into());
        }
        Ok(tx.commit().await?)
    }

    pub(super) async fn by_code(&self, typed: &str) -> Result<Share> {
        let code = typed.trim().to_ascii_lowercase();
        let unknown = || General::NotFound.because("No replay is shared under that code.");
        if !code.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(unknown());
        }
        let id = sqlx::query_scalar!("SELECT id FROM replay_shares WHERE code = $1", code);
        let id = id.fetch_optional(&self.pool).await?.ok_or_else(unknown)?;
        Ok(self.load(&[id]).await?.pop().ok_or(Refusal::ShareRevoked)?)
    }

    /// Newest first.
    pub async fn of_user(
        &self,
        user: UserId,
        private_too: bool,
        before: Option<ShareId>,
        limit: i64,
    ) -> sqlx::Result<Vec<Share>> {
        let ids = sqlx::query_scalar!(
            "SELECT id FROM replay_shares
             WHERE created_by_user_id = $1 AND id < $3 AND revoked_at IS NULL AND (is_public OR $2) ORDER BY id DESC LIMIT $4",
            user as _,
            private_too,
            before.map_or(Uuid::max(), Uuid::from),
            limit,
        );
        self.load(&ids.fetch_all(&self.pool).await?).await
    }

    pub(super) async fn round_of(&self, share: &Share) -> Result<StoredRound> {
        StoredRound::load(&self.pool, share.game_id, share.round_number).await
    }

    /// Leaves out those that are revoked, and those of a banned user.
    async fn load(&self, ids: &[ShareId]) -> sqlx::Result<Vec<Share>> {
        let rows = sqlx::query!(
            r#"SELECT s.id, s.game_id, s.code, s.is_public, s.title, s.description, s.round_number, s.turn_number, s.created_at,
                   public_part(u) AS "created_by!: User", public_part(u1) AS "player1!: User", public_part(u2) AS "player2!: User",
                   g.player1_color, g.settings AS "settings: Json<Settings>",
                   (SELECT json_agg(json_build_object('turnNumber', n.turn_number, 'text', n.text) ORDER BY n.turn_number)
                    FROM replay_notes n WHERE n.share_id = s.id) AS "notes: Json<Vec<Note>>"
               FROM replay_shares s
               JOIN games g ON g.id = s.game_id
               JOIN users u ON u.id = s.created_by_user_id
               JOIN users u1 ON u1.id = g.player1_id
               JOIN users u2 ON u2.id = g.player2_id
               WHERE s.id = ANY($1) AND s.revoked_at IS NULL AND u.banned_at IS NULL ORDER BY s.id DESC"#,
            ids as _,
        );
        let shares = rows.fetch_all(&self.pool).await?.into_iter().map(|row| {
            Ok(Share {
                id: row.id,
                game_id: row.game_id,
                url: format!("{}/shared/{}", self.site_url, row.code),
                code: row.code,
                visibility: if row.is_public { Visibility::Public } else { Visibility::Private },
                title: row.title,
                description: row.description,
                round_number: row.round_number,
                turn_number: row.turn_number,
                created_by: row.created_by,
                created_at: row.created_at,
                player1: row.player1,
                player2: row.player2,
                player1_color: parse(&row.player1_color)?,
                game_settings: row.settings.variant,
                time_control: row.settings.time_control,
                days_per_move: row.settings.days_per_move,
                notes: row.notes.map(|notes| notes.0).unwrap_or_default(),
            })
        });
        shares.collect()
    }
}
