use chrono::TimeDelta;
use serde::Serialize;
use sqlx::PgExecutor;
use utoipa::ToSchema;
use uuid::Uuid;

use super::identity::{Credential, Rights, Role};
use super::personal_tokens::personal_id;
use super::user::{Me, User};
use super::{Accounts, Identity, Refusal};
use crate::db::parse;
use crate::error::{General, Result};
use crate::ids::UserId;
use crate::live::Viewer;

pub const TOKEN_LIFE: TimeDelta = TimeDelta::days(30);

#[derive(Serialize, ToSchema)]
pub struct Credentials {
    /// Send it as `Authorization: Bearer TOKEN`. It lasts 30 days.
    pub token: String,
    pub user: Me,
}

impl Accounts {
    /// Only if the hash that was checked is still the user's, so that no sign-in outlives a new password.
    pub(super) async fn open_session(
        &self,
        user_id: UserId,
        password_hash: Option<&str>,
    ) -> Result<Credentials> {
        let viewer = Viewer { user_id, session_id: Uuid::new_v4().into() };
        let opening = sqlx::query!(
            "INSERT INTO sessions (id, user_id, expires_at)
             SELECT $1, id, $3 FROM users WHERE id = $2 AND password_hash IS NOT DISTINCT FROM $4 FOR SHARE",
            viewer.session_id as _,
            user_id as _,
            self.clock.now() + TOKEN_LIFE,
            password_hash,
        );
        if opening.execute(&self.pool).await?.rows_affected() == 0 {
            return Err(Refusal::BadCredentials.into());
        }
        self.credentials(viewer).await
    }

    /// A new token for the same session, so that one sign-out ends the old token too.
    pub(super) async fn renew_session(&self, viewer: Viewer) -> Result<Credentials> {
        sqlx::query!(
            "UPDATE sessions SET expires_at = $2 WHERE id = $1",
            viewer.session_id as _,
            self.clock.now() + TOKEN_LIFE
        )
        .execute(&self.pool)
        .await?;
        self.credentials(viewer).await
    }

    pub(super) async fn identify(&self, token: &str, credential: Credential) -> Result<Identity> {
        let (viewer, expires_at, limited_rights) =
            match personal_id(token).filter(|_| credential == Credential::Bearer) {
                Some(id) => {
                    self.use_personal_token(id).await.map(|(viewer, rights)| (viewer, None, Some(rights)))?
                }
                None => self
                    .tokens
                    .verify(token, self.clock.now())
                    .map(|(viewer, expiry)| (viewer, Some(expiry), None))?,
            };
        let (me, role) = session_owner(&self.pool, viewer).await?;
        let rights = limited_rights.unwrap_or(Rights::of_session(credential, role));
        self.recent_callers.lock().extend(rights.may_play().then_some(viewer.user_id));
        Ok(Identity { viewer, me, rights, expires_at })
    }

    /// The users who have made a request of this node since the last call.
    pub fn take_recent_callers(&self) -> Vec<UserId> {
        std::mem::take(&mut *self.recent_callers.lock()).into_iter().collect()
    }

    async fn credentials(&self, viewer: Viewer) -> Result<Credentials> {
        let now = self.clock.now();
        Ok(Credentials {
            token: self.tokens.sign(viewer, now, now + TOKEN_LIFE)?,
            user: session_owner(&self.pool, viewer).await?.0,
        })
    }
}

pub(super) async fn session_owner(executor: impl PgExecutor<'_>, viewer: Viewer) -> Result<(Me, Role)> {
    let owner = sqlx::query!(
        r#"SELECT public_part(users) AS "user!: User", email, email_verified, password_hash IS NOT NULL AS "has_password!",
               in_queue, invites_from, language, role, silenced
           FROM sessions JOIN users ON users.id = user_id
           WHERE sessions.id = $1 AND user_id = $2 AND banned_at IS NULL AND deleted_at IS NULL"#,
        viewer.session_id as _,
        viewer.user_id as _,
    );
    let signed_out = || General::Unauthorized.because("That token was signed out. Sign in again.");
    let owner = owner.fetch_optional(executor).await?.ok_or_else(signed_out)?;
    let role = parse(&owner.role)?;
    Ok((
        Me {
            user: owner.user,
            email: owner.email,
            email_verified: owner.email_verified,
            has_password: owner.has_password,
            in_queue: owner.in_queue,
            invites_from: parse(&owner.invites_from)?,
            language: parse(&owner.language)?,
            host: role == Role::Host,
            silenced: owner.silenced,
        },
        role,
    ))
}
