//! What a host does to accounts. Each works inside the transaction that records it.

use chrono::TimeDelta;
use rand::distr::{Alphanumeric, SampleString};
use uuid::Uuid;

use super::change::take_back;
use super::fields::Registration;
use super::{Accounts, Role};
use crate::db::Tx;
use crate::error::Result;
use crate::ids::UserId;
use crate::secret::{hash_of, new_secret};

/// Longer than a mailed one, since the host has to pass it on.
const RESET_LINK_LIFE: TimeDelta = TimeDelta::days(1);

impl Accounts {
    /// Gives the new account's id and password.
    pub async fn add_user(&self, tx: &mut Tx, username: &str, email: &str) -> Result<(UserId, String)> {
        let form = Registration::parse(username, email, generated_password(), None)?;
        let id = self.add_account(tx, &form, &self.passwords.hash(form.password.clone()).await?).await?;
        Ok((id, form.password))
    }

    /// Signs the user out everywhere, and gives their new password.
    pub async fn reset_password(&self, tx: &mut Tx, user: UserId) -> Result<String> {
        let password = generated_password();
        take_back(tx, user, &self.passwords.hash(password.clone()).await?).await?;
        Ok(password)
    }

    /// Gives a token that works as a mailed reset's does, and ends any that a host made before.
    pub async fn make_reset_token(&self, tx: &mut Tx, user: UserId) -> sqlx::Result<String> {
        let token = new_secret();
        let insert = sqlx::query!(
            "WITH earlier AS (DELETE FROM mail_links WHERE user_id = $2 AND email_lower IS NULL)
             INSERT INTO mail_links (id, user_id, purpose, token_hash, expires_at) VALUES ($1, $2, 'reset', $3, $4)",
            Uuid::new_v4(),
            user as _,
            hash_of(&token),
            self.clock.now() + RESET_LINK_LIFE,
        );
        insert.execute(&mut **tx).await?;
        Ok(token)
    }
}

/// It ends the links that would get round it: the one printed for a first host, a reset for this user, and
/// any reset that a departing host may have kept.
pub async fn set_role(tx: &mut Tx, user: UserId, role: Role) -> sqlx::Result<()> {
    let update = sqlx::query!(
        "WITH printed AS (DELETE FROM join_links WHERE makes_host AND $2 = 'host'),
             handed_over AS (DELETE FROM mail_links WHERE email_lower IS NULL AND (user_id = $1 OR $2 = 'player'))
         UPDATE users SET role = $2 WHERE id = $1",
        user as _,
        <&str>::from(role),
    );
    update.execute(&mut **tx).await.map(drop)
}

/// Generated, so that none is typed where a shell's history keeps it.
fn generated_password() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 16)
}
