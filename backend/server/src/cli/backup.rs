//! Backups, in the custom format of Postgres's own `pg_dump`.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::percent_decode_str;
use sneaky_postgres::find_client;
use sqlx::Connection;
use tokio::process::Command;
use url::Url;

use crate::app::Storage;
use crate::db::Postgres;

const MAGIC: &[u8; 5] = b"PGDMP";
const PORTABLE: [&str; 2] = ["--no-owner", "--no-privileges"];

/// Of one moment, even while games go on. It does not migrate, so a new binary can back up old data.
pub async fn backup(storage: &Storage, file: &Path) -> Result<String> {
    let unwritable = || format!("cannot write {}", file.display());
    ensure!(!file.exists(), "{} already exists; choose another name", file.display());
    let folder = std::path::absolute(file).with_context(unwritable)?.with_file_name("");
    // Readable by its owner alone, since it holds every rack and the key that signs tokens.
    let partial = tempfile::NamedTempFile::new_in(folder)
        .map_err(|error| std::io::Error::from(error.kind()))
        .with_context(unwritable)?;

    let postgres = storage.existing().await?;
    let dumped = async {
        let contents = Contents::of(&postgres).await?;
        ensure!(contents.is_ours, "that database holds no Sneaky Town data");
        let mut dump = tool("pg_dump", storage, &postgres, contents.major)?;
        run(dump.args(["--format=custom", "--no-unlogged-table-data"]).stdout(partial.reopen()?)).await
    };
    let dumped = dumped.await;
    postgres.stop().await;
    dumped?;

    partial.as_file().sync_all().with_context(unwritable)?;
    partial.persist_noclobber(file).with_context(unwritable)?;
    Ok(format!("Backed up to {}", file.display()))
}

/// All or nothing, and never over existing data.
pub async fn restore(storage: &Storage, file: &Path) -> Result<String> {
    let mut archive = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut start = [0; MAGIC.len()];
    let not_ours = || format!("{} is not a Sneaky Town backup", file.display());
    ensure!(archive.read_exact(&mut start).is_ok() && start == *MAGIC, not_ours());

    let postgres = storage.join_or_start().await?;
    let restored = async {
        let contents = Contents::of(&postgres).await?;
        ensure!(
            contents.is_empty,
            "that database is not empty; restore into a new --data-dir or an empty database"
        );
        let pg_restore = || tool("pg_restore", storage, &postgres, contents.major);
        let listing =
            run(pg_restore()?.arg("--list").stdin(File::open(file)?).stdout(Stdio::piped())).await?;
        ensure!(listing.contains(" game_events "), not_ours());
        run(pg_restore()?.arg("--single-transaction").stdin(File::open(file)?)).await?;
        postgres.migrate().await?;
        let mut connection = postgres.connect().await?;
        sqlx::raw_sql("ANALYZE").execute(&mut connection).await?;
        anyhow::Ok(connection.close().await?)
    };
    let restored = restored.await;
    postgres.stop().await;
    restored.map(|()| format!("Restored {}", file.display()))
}

struct Contents {
    major: u32,
    is_empty: bool,
    is_ours: bool,
}

impl Contents {
    async fn of(postgres: &Postgres) -> Result<Self> {
        let mut connection = postgres.connect().await?;
        let row = sqlx::query!(
            r#"SELECT current_setting('server_version_num')::int / 10000 AS "major!",
                   NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema()) AS "is_empty!",
                   to_regclass('game_events') IS NOT NULL AS "is_ours!""#
        );
        let row = row.fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(Self { major: row.major.cast_unsigned(), is_empty: row.is_empty, is_ours: row.is_ours })
    }
}

fn tool(name: &str, storage: &Storage, postgres: &Postgres, major: u32) -> Result<Command> {
    let mut command = Command::new(find_client(name, storage.postgres_bin.as_deref(), major)?);
    let mut url = Url::parse(&postgres.url)?;
    // Anyone on the machine can read a program's arguments.
    let (passwords, others): (Vec<_>, Vec<_>) =
        url.query().unwrap_or_default().split('&').partition(|pair| pair.starts_with("password="));
    if let Some(password) =
        passwords.iter().find_map(|pair| pair.strip_prefix("password=")).or(url.password())
    {
        command.env("PGPASSWORD", &*percent_decode_str(password).decode_utf8_lossy());
    }
    let query = others.join("&");
    url.set_query(Some(&*query).filter(|query| !query.is_empty()));
    url.set_password(None).ok();
    command.args(PORTABLE).args(["--no-password", "--dbname", url.as_str()]).kill_on_drop(true);
    Ok(command)
}

/// Gives what it printed, if that was piped.
async fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::piped()).spawn()?.wait_with_output().await?;
    if !output.status.success() {
        // The lines after the error quote the row at fault, which may hold a rack.
        let log = String::from_utf8_lossy(&output.stderr);
        bail!(
            "{}",
            log.lines()
                .find(|line| line.contains("error"))
                .unwrap_or("Postgres's tool failed without a word")
        );
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
