use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use tokio::sync::Semaphore;

use crate::cores::half_the_cores;
use crate::error::{Error, General, Result};
use crate::limits::Limits;

/// A class that signs in together waits its turn. A flood is refused at once.
const MAX_WAITING: usize = 100;
/// Each hash takes 19 MiB.
const MAX_WORKERS: usize = 4;

/// Hashes off the async threads and on at most half the cores, so that sign-ins never stall moves.
pub struct Passwords {
    admitted: Semaphore,
    working: Arc<Semaphore>,
    longest_wait: Duration,
}

impl Passwords {
    pub fn new(limits: &Limits) -> Self {
        let workers = half_the_cores().min(MAX_WORKERS);
        let admitted = if limits.enforced { workers + MAX_WAITING } else { Semaphore::MAX_PERMITS };
        Self {
            admitted: Semaphore::new(admitted),
            working: Arc::new(Semaphore::new(workers)),
            longest_wait: limits.longest_wait(),
        }
    }

    pub async fn hash(&self, password: String) -> Result<String> {
        let hash = self.run(move || Argon2::default().hash_password(composed(&password).as_bytes())).await?;
        Ok(hash.map_err(Error::internal)?.to_string())
    }

    /// Takes as long with no hash as with one, so the time does not tell which addresses have accounts.
    pub async fn verify(&self, password: String, hash: Option<String>) -> Result<bool> {
        self.run(move || {
            let hash = hash.as_deref().and_then(|hash| PasswordHash::new(hash).ok());
            spellings(&password).iter().any(|password| match &hash {
                Some(hash) => Argon2::default().verify_password(password.as_bytes(), hash).is_ok(),
                None => {
                    std::hint::black_box(Argon2::default().hash_password(password.as_bytes())).ok();
                    false
                }
            })
        })
        .await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let busy = || {
            let detail = "Too many people are signing in at once. Try again in a moment.";
            General::RateLimited.because(detail).retry_after(Duration::from_secs(2))
        };
        let _admitted = self.admitted.try_acquire().map_err(|_| busy())?;
        // The thread holds the permit, since it works on even if the caller leaves.
        let permit = tokio::time::timeout(self.longest_wait, self.working.clone().acquire_owned());
        let permit = permit.await.map_err(|_| busy())?.map_err(Error::internal)?;
        let working = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        working.await.map_err(Error::internal)
    }
}

/// Keyboards differ in whether `é` is one code point or two.
fn composed(password: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(password)
}

/// Release 0.1.0 hashed a password as it was typed, so its other spellings are tried too.
fn spellings(password: &str) -> Vec<Cow<'_, str>> {
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(password);
    let mut spellings = vec![composed(password), password.into(), decomposed];
    spellings.dedup();
    spellings
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::clock::Clock;

    fn passwords(patience: Duration) -> Passwords {
        Passwords::new(&Limits { enforced: true, clock: Clock::running(), patience })
    }

    #[tokio::test]
    async fn hashes_wait_off_the_async_thread_and_a_flood_is_refused_at_once() {
        let passwords = passwords(Duration::from_secs(600));
        let gate = Arc::new(parking_lot::RwLock::new(()));
        let mut admitted = Vec::new();
        {
            let _closed = gate.write();
            for _ in 0..half_the_cores().min(MAX_WORKERS) + MAX_WAITING {
                let gate = gate.clone();
                let mut hash = Box::pin(tokio::task::unconstrained(passwords.run(move || drop(gate.read()))));
                assert!((&mut hash).now_or_never().is_none());
                admitted.push(hash);
            }
            assert!(passwords.run(|| ()).now_or_never().unwrap().unwrap_err().is(General::RateLimited));
        }
        futures_util::future::try_join_all(admitted).await.unwrap();
    }

    #[tokio::test]
    async fn too_long_a_wait_is_not_blamed_on_the_database() {
        let passwords = passwords(Duration::ZERO);
        passwords.working.forget_permits(MAX_WORKERS);
        assert!(passwords.run(|| ()).await.unwrap_err().is(General::RateLimited));
    }
}
