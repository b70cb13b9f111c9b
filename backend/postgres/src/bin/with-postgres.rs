//! `with-postgres [--migrate DIR] COMMAND...` runs a command with `DATABASE_URL` set to a scratch database.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use sneaky_postgres::EmbeddedPostgres;
use sqlx::migrate::Migrator;
use sqlx::{Connection, PgConnection};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (migrations, command) = match arguments.as_slice() {
        [flag, folder, command @ ..] if flag == "--migrate" => (Some(Path::new(folder)), command),
        command => (None, command),
    };
    let [program, arguments @ ..] = command else {
        bail!("usage: with-postgres [--migrate DIR] COMMAND...");
    };

    let folder = tempfile::tempdir()?;
    let binaries = std::env::var_os("SNEAKY_TOWN_POSTGRES_BIN");
    let postgres = EmbeddedPostgres::start(folder.path(), binaries.as_deref().map(Path::new)).await?;
    if let Some(migrations) = migrations {
        let mut connection = PgConnection::connect_with(&postgres.options()).await?;
        Migrator::new(migrations).await?.run(&mut connection).await?;
        connection.close().await?;
    }
    let status = tokio::process::Command::new(program)
        .args(arguments)
        .env("DATABASE_URL", postgres.url())
        .status()
        .await;
    postgres.stop().await;
    Ok(if status?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
