use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

use crate::http::{ApiError, ApiResult, General, Limits};

/// A class that signs in together waits its turn. A flood is refused at once.
const MAX_WAITING: usize = 100;

/// Hashes off the async threads and on at most half the cores, so that sign-ins never stall moves.
pub struct Passwords {
    admitted: Semaphore,
    working: Arc<Semaphore>,
}

impl Passwords {
    pub fn new(limits: &Limits) -> Self {
        let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2).clamp(1, 4);
        let admitted = if limits.enforced { workers + MAX_WAITING } else { Semaphore::MAX_PERMITS };
        Self { admitted: Semaphore::new(admitted), working: Arc::new(Semaphore::new(workers)) }
    }

    pub async fn hash(&self, password: String) -> ApiResult<String> {
        let hash = self.run(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(ApiError::internal)?.to_string())
    }

    /// Takes as long with no hash as with one, so the time does not tell which addresses have accounts.
    pub async fn verify(&self, password: String, hash: Option<String>) -> ApiResult<bool> {
        self.run(move || match hash.as_deref().map(PasswordHash::new) {
            Some(Ok(hash)) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            _ => {
                std::hint::black_box(Argon2::default().hash_password(password.as_bytes())).ok();
                false
            }
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> ApiResult<T> {
        let _admitted = self.admitted.try_acquire().map_err(|_| {
            let detail = "Too many people are signing in at once. Try again in a moment.";
            General::RateLimited.because(detail).retry_after(Duration::from_secs(2))
        })?;
        // The thread holds the permit, since it works on even if the caller leaves.
        let permit = self.working.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let working = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        working.await.map_err(ApiError::internal)
    }
}
