use super::sessions::Credentials;
use super::{Accounts, Refusal};
use crate::http::{ApiError, ApiResult, ClientAddress};

/// Longer than any email address. It bounds what the limiter remembers.
const MAX_LOGIN_BYTES: usize = 320;

impl Accounts {
    /// `login` is a username or an email address, in any case.
    pub(super) async fn sign_in(
        &self,
        login: &str,
        password: String,
        address: ClientAddress,
    ) -> ApiResult<Credentials> {
        let login = login.trim().to_lowercase();
        if login.len() > MAX_LOGIN_BYTES || login.chars().any(char::is_control) {
            return Err(ApiError::invalid(
                "login",
                "That is too long for a username or email address, or has a control character.",
            ));
        }
        let attempt = (address, login);
        self.failures_per_address.check_failures(&address)?;
        self.failures_per_login.check_failures(&attempt)?;

        let account = sqlx::query!(
            "SELECT id, password_hash FROM users WHERE username_lower = $1 OR email_lower = $1",
            attempt.1
        );
        let (id, hash) =
            account.fetch_optional(&self.pool).await?.map(|row| (row.id, row.password_hash)).unzip();
        let matches = self.passwords.verify(password, hash.flatten()).await?;
        // Guesses that were sent together all passed the check above.
        self.failures_per_login.check_failures(&attempt)?;
        match id {
            Some(id) if matches => self.open_session(id).await,
            _ => {
                self.failures_per_address.record_failure(&address);
                self.failures_per_login.record_failure(&attempt);
                Err(Refusal::BadCredentials.into())
            }
        }
    }
}
