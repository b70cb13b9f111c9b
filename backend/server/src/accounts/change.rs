use serde::Deserialize;
use serde_with::rust::double_option;
use utoipa::ToSchema;

use super::email::Email;
use super::fields::{DISPLAY_NAME, parse_password};
use super::sessions::session_owner;
use super::sign_out::end_sessions;
use super::user::{InvitesFrom, Me};
use super::{Accounts, Identity, taken_or_failed};
use crate::client_address::ClientAddress;
use crate::db::Tx;
use crate::error::{Error, Result};
use crate::ids::{SessionId, UserId};
use crate::language::Language;
use crate::live::{Notice, Notices};

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AccountChanges {
    /// `null` removes it.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    display_name: Option<Option<String>>,
    invites_from: Option<InvitesFrom>,
    language: Option<Language>,
    email: Option<String>,
    #[schema(min_length = 8, max_length = 256)]
    password: Option<String>,
    /// Needed with `email` or `password`, if the account has a password.
    current_password: Option<String>,
}

impl Accounts {
    pub(super) async fn change(
        &self,
        caller: &Identity,
        changes: AccountChanges,
        address: ClientAddress,
    ) -> Result<Me> {
        let display_name =
            changes.display_name.map(|name| DISPLAY_NAME.parse_optional(name.as_deref())).transpose()?;
        let display_name = display_name.filter(|name| *name != caller.user().display_name);
        let email = changes.email.as_deref().map(Email::parse).transpose()?;
        let password = changes.password.map(parse_password).transpose()?;
        if let Some(field) = email.as_ref().map(|_| "email").or(password.as_ref().map(|_| "password")) {
            if caller.user().guest {
                return Err(Error::invalid(
                    field,
                    "A guest has no email address or password. Register first.",
                ));
            }
            self.confirm_password(caller, changes.current_password, "currentPassword", address).await?;
        }
        if display_name.as_ref().is_some_and(Option::is_some) {
            caller.check_may_speak()?;
        }
        if display_name.is_some() {
            self.new_names.spend(&caller.user_id())?;
        }
        let hash = match password {
            Some(password) => Some(self.passwords.hash(password).await?),
            None => None,
        };

        let mut tx = self.pool.begin().await?;
        sqlx::query!(
            "UPDATE users SET display_name = CASE WHEN $2 THEN $3 ELSE display_name END, email = coalesce($4, email),
                 email_lower = coalesce($5, email_lower), email_verified = email_verified AND email_lower = coalesce($5, email_lower),
                 invites_from = coalesce($6, invites_from), language = coalesce($7, language)
             WHERE id = $1 AND deleted_at IS NULL",
            caller.user_id() as _,
            display_name.is_some(),
            display_name.clone().flatten(),
            email.as_ref().map(|email| &email.as_typed),
            email.as_ref().map(|email| &email.key),
            changes.invites_from.map(<&str>::from),
            changes.language.map(<&str>::from),
        )
        .execute(&mut *tx)
        .await
        .map_err(taken_or_failed)?;
        if let Some(hash) = hash {
            replace_password(&mut tx, caller.user_id(), &hash, Some(caller.viewer.session_id)).await?;
        }
        Notices::about(Notice::USER_CHANGED, display_name.map(|_| caller.user_id())).send(&mut *tx).await?;
        let (me, _) = session_owner(&mut *tx, caller.viewer).await?;
        if let Some(email) = email.filter(|_| !me.email_verified) {
            self.ask_to_verify(&mut tx, caller.user_id(), &email).await?;
        }
        tx.commit().await?;
        Ok(me)
    }
}

/// Also ends every link to reset it, and every session but the one to `keep`.
async fn replace_password(
    tx: &mut Tx,
    user: UserId,
    hash: &str,
    keep: Option<SessionId>,
) -> sqlx::Result<()> {
    sqlx::query!("UPDATE users SET password_hash = $2 WHERE id = $1 AND deleted_at IS NULL", user as _, hash)
        .execute(&mut **tx)
        .await?;
    sqlx::query!("DELETE FROM mail_links WHERE user_id = $1 AND purpose = 'reset'", user as _)
        .execute(&mut **tx)
        .await?;
    end_sessions(tx, user, keep).await
}

/// For an owner who has lost the account. Whoever had the old password may have linked an identity of their own.
pub(super) async fn take_back(tx: &mut Tx, user: UserId, password_hash: &str) -> sqlx::Result<()> {
    replace_password(tx, user, password_hash, None).await?;
    sqlx::query!("DELETE FROM oidc_identities WHERE user_id = $1", user as _)
        .execute(&mut **tx)
        .await
        .map(drop)
}
