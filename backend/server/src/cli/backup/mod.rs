//! Backups, in the custom format of Postgres's own `pg_dump`.

mod archive;
mod dump;
mod history;
mod load;
mod tables;
mod tool;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::Connection;

use crate::app::Storage;
use crate::db::Postgres;
use archive::Archive;
use history::History;

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

/// Of one moment, even while games go on. It does not migrate, so a new binary can back up old data.
pub async fn backup(storage: &Storage, file: &Path) -> Result<String> {
    let unwritable = || format!("cannot write {}", file.display());
    ensure!(!file.exists(), "{} already exists; choose another name", file.display());
    let folder = std::path::absolute(file).with_context(unwritable)?.with_file_name("");
    // Readable by its owner alone, since it holds every rack and the key that signs tokens.
    let partial = tempfile::NamedTempFile::new_in(folder)
        .map_err(|error| std::io::Error::from(error.kind()))
        .with_context(unwritable)?;
    let output = partial.reopen().with_context(unwritable)?;

    let postgres = storage.existing().await?;
    let backed_up = async {
        dump::dump(&postgres, storage.postgres_bin.as_deref(), output).await?;
        partial.as_file().sync_all().with_context(unwritable)?;
        partial.persist_noclobber(file).with_context(unwritable)?;
        // An older site has no such table, and a standby takes no writes. The backup is good either way.
        note_backup(&postgres).await.ok();
        anyhow::Ok(())
    };
    let backed_up = backed_up.await;
    postgres.stop().await;
    backed_up?;
    Ok(format!("Backed up to {}", file.display()))
}

/// For the host's pages.
async fn note_backup(postgres: &Postgres) -> Result<()> {
    let mut connection = postgres.connect().await?;
    sqlx::query!("UPDATE site SET backed_up_at = now()").execute(&mut connection).await?;
    Ok(connection.close().await?)
}

/// All or nothing, and never over existing data.
pub async fn restore(storage: &Storage, file: &Path) -> Result<String> {
    let archive = Archive::open(file, storage.postgres_bin.as_deref())?;
    let sites = History::all_in(&archive).await?;

    let postgres = storage.join_or_start().await?;
    let restored = async {
        let left_out = load::load(&postgres, &archive, &sites).await?;
        postgres.migrate().await.context("the data is restored, but is not up to date")?;
        anyhow::Ok(left_out)
    };
    let restored = restored.await;
    postgres.stop().await;
    Ok(match restored?.join(", ").as_str() {
        "" => format!("Restored {}", file.display()),
        tables => {
            format!("Restored {}, without these tables that are not the site's: {tables}", file.display())
        }
    })
}
