//! The host's commands about people.

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::Clock;
use crate::accounts::{Accounts, Policy, find_user, stored_signing_key};
use crate::app::Storage;
use crate::db::{Database, Pool};
use crate::hosting::{Desk, Measure, Report, list_reports};
use crate::limits::{Limits, PATIENCE};

#[derive(Subcommand)]
pub enum UserCommand {
    /// Create an account, and print its generated password
    AddUser {
        #[command(flatten)]
        user: Named,
        email: String,
    },
    /// Give an account a generated password, and sign it out everywhere
    ResetPassword(Named),
    /// Sign a user out, resign their games and keep them out
    Ban(Named),
    /// Let a banned user sign in again
    Unban(Named),
    /// Make an account a host of the site
    GrantHost(Named),
    /// Make a host an ordinary player
    RevokeHost(Named),
    /// List the open reports that players have made
    Reports {
        /// List closed reports too
        #[arg(long)]
        all: bool,
        /// Close the report with this number
        #[arg(long, value_name = "NUMBER", conflicts_with = "all")]
        close: Option<i64>,
        #[command(flatten)]
        storage: Storage,
    },
}

#[derive(Args)]
pub struct Named {
    username: String,
    #[command(flatten)]
    storage: Storage,
}

impl UserCommand {
    pub fn storage(&self) -> &Storage {
        match self {
            Self::AddUser { user, .. }
            | Self::ResetPassword(user)
            | Self::Ban(user)
            | Self::Unban(user)
            | Self::GrantHost(user)
            | Self::RevokeHost(user) => &user.storage,
            Self::Reports { storage, .. } => storage,
        }
    }

    /// Gives what to print.
    pub async fn run(&self, storage: &Storage) -> Result<String> {
        let is_first_step = matches!(self, Self::AddUser { .. });
        let postgres =
            if is_first_step { storage.join_or_start().await? } else { storage.existing().await? };
        let database = Database::open(postgres, 2, PATIENCE).await?;
        let output = self.carry_out(&database.pool).await;
        database.close().await;
        output
    }

    async fn carry_out(&self, pool: &Pool) -> Result<String> {
        let limits = Limits { enforced: false, clock: Clock::running(), patience: PATIENCE };
        let accounts =
            Accounts::new(pool.clone(), &limits, &stored_signing_key(pool).await?, Policy::default())?;
        let mut desk = Desk::open(pool, None, limits.clock.now()).await?;
        let mut take = async |measure, named: &Named, outcome| {
            let user = find_user(pool, &named.username).await?;
            desk.take(measure, &user).await?;
            anyhow::Ok(format!("{} is {outcome}.", user.username))
        };
        let output = match self {
            Self::Ban(named) => take(Measure::Banned(true), named, "banned").await?,
            Self::Unban(named) => take(Measure::Banned(false), named, "not banned").await?,
            Self::GrantHost(named) => take(Measure::Host(true), named, "a host").await?,
            Self::RevokeHost(named) => take(Measure::Host(false), named, "not a host").await?,
            Self::AddUser { user, email } => {
                let password = desk.add_user(&accounts, &user.username, email).await?;
                format!("{} has the password {password}", user.username.trim())
            }
            Self::ResetPassword(named) => {
                let user = find_user(pool, &named.username).await?;
                format!("{} has the password {}", user.username, desk.reset_password(&accounts, &user).await?)
            }
            Self::Reports { close: Some(number), .. } => {
                desk.close_report(*number).await?;
                format!("Report {number} is closed.")
            }
            Self::Reports { all, .. } => {
                let reports = list_reports(pool, (!all).then_some(false), i64::MAX, i64::MAX).await?;
                let reports: Vec<String> = reports.iter().rev().map(describe).collect();
                if reports.is_empty() {
                    "There are no open reports.".to_owned()
                } else {
                    reports.join("\n\n")
                }
            }
        };
        desk.commit().await?;
        Ok(output)
    }
}

/// What users wrote is quoted and escaped, so that it cannot pass for another line.
fn describe(report: &Report) -> String {
    let (number, reported, when) =
        (report.number, &report.reported.username, report.created_at.format("%F %R UTC"));
    let reporter = report.reporter.as_ref().map_or("a deleted user", |user| &user.username);
    let state = if report.closed { " (closed)" } else { "" };
    let mut lines = vec![
        format!("Report {number}{state}: {reported}, by {reporter}, {when}"),
        format!("  reason: {:?}", report.reason),
    ];
    lines.extend(report.game_id.map(|game| format!("  game: {game}")));
    lines.extend(report.display_name.iter().map(|name| format!("  display name: {name:?}")));
    lines.extend(report.shared.iter().map(|text| format!("  shared: {text:?}")));
    lines.extend(report.messages.iter().map(|message| format!("  said: {message:?}")));
    lines.join("\n")
}
