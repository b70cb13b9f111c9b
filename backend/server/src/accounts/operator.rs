//! What the host does to accounts from the command line.

use rand::distr::{Alphanumeric, SampleString};

use super::change::take_back;
use super::fields::Registration;
use super::{Accounts, Role, User};
use crate::error::{General, Result};

impl Accounts {
    /// Gives the new account's password.
    pub async fn add_user(&self, username: &str, email: &str) -> Result<String> {
        let form = Registration::parse(username, email, generated_password(), None)?;
        self.add_account(&form, &self.passwords.hash(form.password.clone()).await?).await?;
        Ok(form.password)
    }

    pub async fn set_role(&self, user: &User, role: Role) -> Result<()> {
        if !user.is_registered() {
            return Err(General::Invalid
                .because(format!("{} is not a registered account, and cannot be a host.", user.username)));
        }
        let update =
            sqlx::query!("UPDATE users SET role = $2 WHERE id = $1", user.id as _, <&str>::from(role));
        Ok(update.execute(&self.pool).await.map(drop)?)
    }

    /// Signs the user out everywhere, and gives their new password.
    pub async fn reset_password(&self, user: &User) -> Result<String> {
        if !user.is_registered() {
            return Err(General::Invalid
                .because(format!("{} is not a registered account, and has no password.", user.username)));
        }
        let password = generated_password();
        let hash = self.passwords.hash(password.clone()).await?;
        let mut tx = self.pool.begin().await?;
        take_back(&mut tx, user.id, &hash).await?;
        tx.commit().await?;
        Ok(password)
    }
}

/// Generated, so that none is typed where a shell's history keeps it.
fn generated_password() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 16)
}
