use serde::Serialize;
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::{Oidc, Refusal};
use crate::accounts::email::Email;
use crate::accounts::fields::Username;
use crate::accounts::sessions::Credentials;
use crate::accounts::sign_up::NewAccount;
use crate::accounts::{self, Identity};
use crate::db::{Pool, violated_constraint};
use crate::error::Result;
use crate::ids::UserId;

#[derive(Serialize, ToSchema)]
pub struct OidcIdentity {
    issuer: String,
    subject: String,
}

pub async fn of_user(pool: &Pool, user: UserId) -> sqlx::Result<Vec<OidcIdentity>> {
    let identities = sqlx::query_as!(
        OidcIdentity,
        "SELECT issuer, subject FROM oidc_identities WHERE user_id = $1",
        user as _
    );
    identities.fetch_all(pool).await
}

impl Oidc {
    /// `None` if no account has this identity.
    pub(super) async fn sign_in(&self, subject: &str) -> Result<Option<Credentials>> {
        let account = sqlx::query!(
            r#"SELECT users.id, password_hash, banned_at IS NOT NULL AS "banned!" FROM oidc_identities JOIN users ON id = user_id
               WHERE issuer = $1 AND subject = $2"#,
            self.issuer()?,
            subject,
        );
        match account.fetch_optional(&self.accounts.pool).await? {
            None => Ok(None),
            Some(account) if account.banned => Err(accounts::Refusal::Banned.into()),
            Some(account) => {
                self.accounts.open_session(account.id, account.password_hash.as_deref()).await.map(Some)
            }
        }
    }

    /// The account gets the address that the provider has verified, unless another account has it.
    pub(super) async fn sign_up(
        &self,
        flow: &str,
        username: &Username,
        join_code: Option<&str>,
        caller: Option<Identity>,
    ) -> Result<Credentials> {
        let mut tx = self.accounts.pool.begin().await?;
        let person = self.take_newcomer(&mut tx, flow).await?;
        let email = person.verified_email.and_then(|email| Email::parse(&email).ok());
        let holder =
            sqlx::query!("SELECT FROM users WHERE email_lower = $1", email.as_ref().map(|email| &email.key));
        let is_free = holder.fetch_optional(&mut *tx).await?.is_none();
        let email = email.as_ref().filter(|_| is_free);
        let new = NewAccount {
            username,
            display_name: None,
            email,
            email_verified: email.is_some(),
            password_hash: None,
            language: None,
        };
        let id = self.accounts.save_account(&mut tx, new, caller.as_ref()).await?;
        self.accounts.let_in(&mut tx, id, join_code).await?;
        self.link(&mut *tx, id, &person.subject).await?;
        tx.commit().await?;
        self.accounts.session_for_new_account(id, None, caller).await
    }

    pub(super) async fn link(
        &self,
        executor: impl PgExecutor<'_>,
        user: UserId,
        subject: &str,
    ) -> Result<()> {
        let link = sqlx::query!(
            "INSERT INTO oidc_identities (issuer, subject, user_id) VALUES ($1, $2, $3)",
            self.issuer()?,
            subject,
            user as _,
        );
        link.execute(executor).await.map(drop).map_err(|error| match violated_constraint(&error) {
            Some("oidc_identities_pkey") => Refusal::IdentityTaken.into(),
            Some("oidc_identities_by_user") => Refusal::AlreadyLinked.into(),
            _ => error.into(),
        })
    }

    pub(super) async fn is_linked(&self, user: UserId) -> Result<bool> {
        let identities = of_user(&self.accounts.pool, user).await?;
        Ok(self.issuer().is_ok_and(|issuer| identities.iter().any(|identity| identity.issuer == issuer)))
    }

    pub(super) async fn unlink(&self, caller: &Identity) -> Result<()> {
        if !caller.me.has_password && !caller.user().guest {
            return Err(Refusal::LastWayIn.into());
        }
        let unlink = sqlx::query!("DELETE FROM oidc_identities WHERE user_id = $1", caller.user_id() as _);
        Ok(unlink.execute(&self.accounts.pool).await.map(drop)?)
    }

    fn issuer(&self) -> Result<&str> {
        Ok(self.provider()?.issuer.as_str())
    }
}
