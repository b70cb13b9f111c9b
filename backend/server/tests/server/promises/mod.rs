//! Programs written against a release keep working, and its data opens whole. Each release has a
//! folder under `tests/releases`.

mod contract;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases");
const OPENAPI: &str = include_str!("../../../../../docs/openapi.json");

fn releases() -> Vec<PathBuf> {
    let entries = fs::read_dir(RELEASES).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<PathBuf> = entries.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

fn read<T: serde::de::DeserializeOwned>(file: PathBuf) -> T {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[tokio::test]
async fn the_data_of_every_release_migrates_and_reads_the_same() {
    for release in releases() {
        let site = Site::without_nodes(false).await;
        site.command(&["restore", release.join("database.dump").to_str().unwrap()]).await.unwrap();
        read::<Snapshot>(release.join("answers.json")).check(site).await;
    }
}

#[test]
fn the_api_keeps_all_that_every_release_offered() {
    let today = serde_json::from_str(OPENAPI).unwrap();
    for release in releases() {
        assert_eq!(contract::breaks(&read(release.join("openapi.json")), &today), [] as [&str; 0]);
    }
}

#[test]
fn no_landed_migration_has_changed() {
    let migrator = sqlx::migrate!("../../migrations");
    let line = |migration: &sqlx::migrate::Migration| {
        let checksum: String = migration.checksum.iter().map(|byte| format!("{byte:02x}")).collect();
        format!("{} {checksum}\n", migration.version)
    };
    assert_eq!(
        migrator.iter().map(line).collect::<String>(),
        fs::read_to_string(Path::new(RELEASES).join("migrations.txt")).unwrap(),
        "never edit a migration: add a new one, and its line to tests/releases/migrations.txt"
    );
}

#[tokio::test]
#[ignore = "run by hand, once for each release"]
async fn record_this_release() {
    let release = Path::new(RELEASES).join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&release).expect("this version is already recorded");
    let (site, snapshot) = Snapshot::take().await;
    site.command(&["backup", release.join("database.dump").to_str().unwrap()]).await.unwrap();
    fs::write(release.join("answers.json"), serde_json::to_string(&snapshot).unwrap()).unwrap();
    fs::write(release.join("openapi.json"), serde_json::from_str::<Value>(OPENAPI).unwrap().to_string())
        .unwrap();
}
