//! Whether the last page of a long leaderboard costs more than its first.

use std::time::Instant;

use anyhow::{Result, ensure};
use reqwest::Method;
use serde::Serialize;

use super::bystanders::{Beside, Bystanders};
use super::database;
use super::figures::{Latency, rounded};
use super::target::TargetWithDatabase;
use crate::client::Node;

const PLAYERS: u32 = 100_000;
/// Of each page, in turns.
const SAMPLES: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    first_page_ms: f64,
    last_page_ms: f64,
    ratio: f64,
}

pub async fn run(TargetWithDatabase { target, database_url }: TargetWithDatabase) -> Result<Beside<Report>> {
    let mut database = database::connect(&database_url).await?;
    let fill = sqlx::query(
        "INSERT INTO users (id, username, guest, created_at, elo, rating_deviation, rated_opponents, has_proven_opponents)
         SELECT gen_random_uuid(), 'Leader' || n, false, now(), 1000 + 1000 * random(), 50 + 100 * random(), 5, true
         FROM generate_series(1, $1) AS n",
    );
    fill.bind(PLAYERS.cast_signed()).execute(&mut database).await?;
    sqlx::raw_sql("VACUUM ANALYZE users").execute(&mut database).await?;

    let mut games = Bystanders::seat(&target, 0).await?;
    let report = games.during(compare_pages(games.node.clone())).await?;
    games.stop().await.map(|()| report)
}

async fn compare_pages(node: Node) -> Result<Report> {
    let (first, mut last) = ("/leaderboard", "/leaderboard".to_owned());
    let mut page = node.get(first, None).await?;
    while let Some(cursor) = page["nextCursor"].as_str() {
        last = format!("{first}?cursor={cursor}");
        page = node.get(&last, None).await?;
    }
    ensure!(page["items"][99]["rank"] == PLAYERS, "the pages do not hold each of the {PLAYERS} players once");

    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..SAMPLES {
        for (route, samples) in [first, &last].into_iter().zip(&mut samples) {
            let began = Instant::now();
            node.call(Method::GET, route, None, None).await?.bytes().await?;
            samples.push(began.elapsed());
        }
    }
    let [first_page_ms, last_page_ms] =
        samples.map(|mut times| Latency::of(&mut times).map_or(0.0, |all| all.p50_ms));
    Ok(Report { first_page_ms, last_page_ms, ratio: rounded(last_page_ms / first_page_ms, 2) })
}
