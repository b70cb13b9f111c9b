//! Tokens for programs. Each is a session, so whatever ends a user's sessions ends these too, and closes
//! their sockets.

mod routes;

use chrono::TimeDelta;
use uuid::Builder;

pub use routes::{routes, tokens_of};

use crate::accounts::{Accounts, Rights};
use crate::error::{General, Result};
use crate::ids::SessionId;
use crate::live::Viewer;
use crate::secret::hash_of;

/// Tells it from a session's token, and lets a scanner find one that has leaked.
const PREFIX: &str = "sneaky_";
/// So that most requests write nothing.
const LAST_USE_EXACT_TO: TimeDelta = TimeDelta::minutes(1);

/// The id is a hash of the token, and is all that is stored. `None` if it is no personal token.
pub(super) fn personal_id(token: &str) -> Option<SessionId> {
    let hash = token.starts_with(PREFIX).then(|| hash_of(token))?;
    Some(Builder::from_random_bytes(*hash.first_chunk()?).into_uuid().into())
}

impl Accounts {
    pub(super) async fn use_personal_token(&self, id: SessionId) -> Result<(Viewer, Rights)> {
        let now = self.clock.now();
        let token = sqlx::query!(
            r#"SELECT user_id, 'play' = ANY(scopes) AS "may_play!", last_used_at FROM personal_tokens JOIN sessions USING (id) WHERE id = $1"#,
            id as _,
        );
        let revoked = || General::Unauthorized.because("That personal token is unknown, or was revoked.");
        let token = token.fetch_optional(&self.pool).await?.ok_or_else(revoked)?;
        if token.last_used_at.is_none_or(|last| now - last >= LAST_USE_EXACT_TO) {
            // Reading must go on when the disk is full.
            sqlx::query!("UPDATE personal_tokens SET last_used_at = $2 WHERE id = $1", id as _, now)
                .execute(&self.pool)
                .await
                .ok();
        }
        Ok((Viewer { user_id: token.user_id, session_id: id }, Rights::of_personal_token(token.may_play)))
    }
}
