//! A bare one-row commit: the yardstick for the latency of a lone move.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use sqlx::{AssertSqlSafe, SqlSafeStr};
use uuid::Uuid;

use super::figures::Timing;
use super::{database, positive_seconds};

#[derive(clap::Args)]
pub struct Options {
    /// The Postgres to time; a table is made there and dropped again
    #[arg(long, value_name = "URL")]
    database_url: String,

    /// How long to measure
    #[arg(long, value_name = "S", default_value = "5", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    commits: Timing,
    fsync: String,
    synchronous_commit: String,
}

pub async fn run(options: Options) -> Result<Report> {
    let mut database = database::connect(&options.database_url).await?;
    let settings = sqlx::query_as("SELECT current_setting('fsync'), current_setting('synchronous_commit')");
    let (fsync, synchronous_commit) = settings.fetch_one(&mut database).await?;

    // Not a temporary table, whose commits would never wait for the disk.
    let table = format!("bare_commits_{}", Uuid::new_v4().simple());
    let [create, insert, drop] = [
        format!("CREATE TABLE {table} (n integer)"),
        format!("INSERT INTO {table} VALUES (1)"),
        format!("DROP TABLE {table}"),
    ]
    .map(|statement| AssertSqlSafe(statement).into_sql_str());

    sqlx::query(create).execute(&mut database).await?;
    let commit = async || Ok(sqlx::query(insert.clone()).execute(&mut database).await.map(|_| ())?);
    let commits = Timing::of(options.seconds, commit).await;
    sqlx::query(drop).execute(&mut database).await?;
    Ok(Report { commits: commits?, fsync, synchronous_commit })
}
