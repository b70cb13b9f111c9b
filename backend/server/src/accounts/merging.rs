//! A guest who signs in to an account can bring what they have along.

use sqlx::AssertSqlSafe;

use super::{Accounts, Identity, ME, User};
use crate::error::Result;
use crate::feature::{Feature, Holding};
use crate::live::{Notice, Notices};

const KEEP_SILENCE: &str =
    "UPDATE users SET silenced = true WHERE id = $2 AND (SELECT silenced FROM users WHERE id = $1)";

/// Every feature's statements, in the order of the features. So games move before what follows them.
pub struct Merging(Vec<String>);

impl Merging {
    pub fn new(features: &[Feature]) -> Self {
        let locks = features.iter().flat_map(|feature| feature.first_in_merge).map(|&lock| lock.to_owned());
        let moves =
            features.iter().flat_map(|feature| feature.holdings).flat_map(Holding::statements_for_merge);
        Self(locks.chain(moves).chain([KEEP_SILENCE.to_owned()]).collect())
    }

    /// The guest remains, with any game against the account. It does nothing if the caller is no guest, or
    /// the account is a bot, which could otherwise reach people who did not choose to play one.
    pub(super) async fn bring_along(
        &self,
        accounts: &Accounts,
        caller: Option<&Identity>,
        account: &User,
    ) -> Result<()> {
        let Some(guest) = caller.filter(|caller| caller.user().guest && !account.bot).map(Identity::user_id)
        else {
            return Ok(());
        };
        let (account, mut tx) = (account.id, accounts.pool.begin().await?);
        for statement in &self.0 {
            sqlx::query(AssertSqlSafe(statement.clone())).bind(guest).bind(account).execute(&mut *tx).await?;
        }
        let mut notices = Notices::about(ME, [guest, account]);
        notices.add(Notice::USER_CHANGED, guest, "");
        notices.add(Notice::USER_CHANGED, account, "");
        notices.send(&mut *tx).await?;
        Ok(tx.commit().await?)
    }
}
