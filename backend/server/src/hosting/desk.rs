//! What a host does to people, and its record.

use sneaky_rules::Timestamp;

use super::Refusal;
use crate::accounts::{Accounts, Caller, Role, ToHost, User, lock_users, set_role};
use crate::db::{Pool, Tx};
use crate::departures::{ban, unban};
use crate::error::{General, Result};
use crate::games::Games;
use crate::host_log::{Deed, HostAction};
use crate::ids::UserId;
use crate::live::{Notice, Notices};

/// One host's transaction. All that is done at it is recorded in the same commit.
pub struct Desk {
    pub(super) tx: Tx,
    /// `None` for the command line.
    host: Option<UserId>,
    pub(super) now: Timestamp,
}

#[derive(Clone, Copy)]
pub enum Measure {
    Banned(bool),
    Silenced(bool),
    OffLeaderboard(bool),
    Host(bool),
    ClearDisplayName,
    ClearUsername,
}

impl Desk {
    pub async fn open(pool: &Pool, host: Option<UserId>, now: Timestamp) -> sqlx::Result<Self> {
        Ok(Self { tx: pool.begin().await?, host, now })
    }

    pub(super) async fn of(games: &Games, caller: &Caller<ToHost>) -> sqlx::Result<Self> {
        Self::open(&games.pool, Some(caller.user_id()), games.clock.now()).await
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.tx.commit().await
    }

    pub(super) async fn record(
        &mut self,
        action: HostAction,
        user: Option<UserId>,
        detail: Option<&str>,
    ) -> sqlx::Result<()> {
        Deed { host: self.host, action, user, detail }.record(&mut self.tx, self.now).await
    }

    /// One that changes nothing is not recorded.
    pub async fn take(&mut self, measure: Measure, user: &User) -> Result<()> {
        if user.computer {
            return Err(General::Invalid.because("That cannot be done to the computer."));
        }
        let (id, was) = (user.id, self.lock(user).await?);
        let either = |is_on, on, off| if is_on { on } else { off };
        let (action, detail) = match measure {
            Measure::Banned(banned) if banned != was.banned => {
                if banned {
                    self.check_not_host(&was)?;
                    if was.is_host {
                        set_role(&mut self.tx, id, Role::Player).await?;
                    }
                    ban(&mut self.tx, id, self.now).await?;
                } else {
                    unban(&mut self.tx, id).await?;
                }
                (either(banned, HostAction::Ban, HostAction::Unban), None)
            }
            Measure::Silenced(silenced) if silenced != was.silenced => {
                sqlx::query!("UPDATE users SET silenced = $2 WHERE id = $1", id as _, silenced)
                    .execute(&mut *self.tx)
                    .await?;
                (either(silenced, HostAction::Silence, HostAction::Unsilence), None)
            }
            Measure::OffLeaderboard(off) if off != was.off_leaderboard => {
                sqlx::query!("UPDATE users SET off_leaderboard = $2 WHERE id = $1", id as _, off)
                    .execute(&mut *self.tx)
                    .await?;
                (either(off, HostAction::TakeOffLeaderboard, HostAction::PutOnLeaderboard), None)
            }
            Measure::Host(is_host) if is_host != was.is_host => {
                check_registered(user, "cannot be a host")?;
                set_role(&mut self.tx, id, if is_host { Role::Host } else { Role::Player }).await?;
                (either(is_host, HostAction::GrantHost, HostAction::RevokeHost), None)
            }
            Measure::ClearDisplayName if was.display_name.is_some() => {
                sqlx::query!("UPDATE users SET display_name = NULL WHERE id = $1", id as _)
                    .execute(&mut *self.tx)
                    .await?;
                (HostAction::ClearDisplayName, was.display_name.as_deref())
            }
            Measure::ClearUsername => {
                self.check_not_host(&was)?;
                let name = format!("Player{}", rand::random_range(100_000_000..1_000_000_000));
                sqlx::query!("UPDATE users SET username = $2 WHERE id = $1", id as _, name)
                    .execute(&mut *self.tx)
                    .await?;
                (HostAction::ClearUsername, Some(user.username.as_str()))
            }
            _ => return Ok(()),
        };
        Notices::about(Notice::USER_CHANGED, [id]).send(&mut *self.tx).await?;
        Ok(self.record(action, Some(id), detail).await?)
    }

    /// Gives the new account's password.
    pub async fn add_user(&mut self, accounts: &Accounts, username: &str, email: &str) -> Result<String> {
        let (id, password) = accounts.add_user(&mut self.tx, username, email).await?;
        self.record(HostAction::AddUser, Some(id), None).await?;
        Ok(password)
    }

    /// Gives their new password.
    pub async fn reset_password(&mut self, accounts: &Accounts, user: &User) -> Result<String> {
        self.begin_reset(user, HostAction::ResetPassword).await?;
        accounts.reset_password(&mut self.tx, user.id).await
    }

    pub(super) async fn make_reset_token(&mut self, accounts: &Accounts, user: &User) -> Result<String> {
        self.begin_reset(user, HostAction::MakeResetLink).await?;
        Ok(accounts.make_reset_token(&mut self.tx, user.id).await?)
    }

    async fn begin_reset(&mut self, user: &User, action: HostAction) -> Result<()> {
        check_registered(user, "has no password")?;
        let was = self.lock(user).await?;
        self.check_not_host(&was)?;
        Ok(self.record(action, Some(user.id), None).await?)
    }

    async fn lock(&mut self, user: &User) -> sqlx::Result<Before> {
        lock_users(&mut self.tx, &[user.id]).await?;
        let before = sqlx::query_as!(
            Before,
            r#"SELECT banned_at IS NOT NULL AS "banned!", role = 'host' AS "is_host!", silenced, off_leaderboard, display_name
               FROM users WHERE id = $1"#,
            user.id as _,
        );
        before.fetch_one(&mut *self.tx).await
    }

    /// Otherwise one host could lock the others out, or act in their names.
    fn check_not_host(&self, user: &Before) -> Result<(), Refusal> {
        if user.is_host && self.host.is_some() { Err(Refusal::UserIsHost) } else { Ok(()) }
    }
}

struct Before {
    banned: bool,
    is_host: bool,
    silenced: bool,
    off_leaderboard: bool,
    display_name: Option<String>,
}

fn check_registered(user: &User, so: &str) -> Result<()> {
    let refusal =
        || General::Invalid.because(format!("{} is not a registered account, and {so}.", user.username));
    user.is_registered().then_some(()).ok_or_else(refusal)
}
