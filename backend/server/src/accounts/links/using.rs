use super::{Purpose, Refusal};
use crate::accounts::change::take_back;
use crate::accounts::sessions::Credentials;
use crate::accounts::{Accounts, lock_users};
use crate::db::Tx;
use crate::error::Result;
use crate::ids::UserId;
use crate::secret::hash_of;

impl Accounts {
    pub(super) async fn verify_email(&self, token: &str) -> Result<()> {
        let (mut tx, user) = self.spend_link(token, Purpose::Verify).await?;
        sqlx::query!("UPDATE users SET email_verified = true WHERE id = $1", user as _)
            .execute(&mut *tx)
            .await?;
        Ok(tx.commit().await?)
    }

    pub(super) async fn reset_by_link(&self, token: &str, password: String) -> Result<Credentials> {
        // Looked at first, so that a made-up token costs no hashing.
        self.owner_of_link(&self.pool, token, Purpose::Reset).await?;
        let hash = self.passwords.hash(password).await?;
        let (mut tx, user) = self.spend_link(token, Purpose::Reset).await?;
        take_back(&mut tx, user, &hash).await?;
        tx.commit().await?;
        self.open_session(user, Some(&hash)).await
    }

    /// Committing the transaction ends this link and all its owner's others.
    async fn spend_link(&self, token: &str, purpose: Purpose) -> Result<(Tx, UserId)> {
        let user = self.owner_of_link(&self.pool, token, purpose).await?;
        let mut tx = self.pool.begin().await?;
        lock_users(&mut tx, &[user]).await?;
        // Someone else may have used it during the wait for the lock.
        self.owner_of_link(&mut *tx, token, purpose).await?;
        sqlx::query!("DELETE FROM mail_links WHERE user_id = $1", user as _).execute(&mut *tx).await?;
        Ok((tx, user))
    }

    async fn owner_of_link(
        &self,
        executor: impl sqlx::PgExecutor<'_>,
        token: &str,
        purpose: Purpose,
    ) -> Result<UserId> {
        let owner = sqlx::query_scalar!(
            "SELECT u.id FROM mail_links l JOIN users u ON u.id = l.user_id AND (l.email_lower IS NULL OR l.email_lower = u.email_lower)
             WHERE token_hash = $1 AND purpose = $2 AND expires_at > $3 AND banned_at IS NULL",
            hash_of(token),
            <&str>::from(purpose),
            self.clock.now(),
        );
        Ok(owner.fetch_optional(executor).await?.ok_or(Refusal::LinkExpired)?)
    }
}
