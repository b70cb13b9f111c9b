use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tokio::time::Instant;

use super::figures::{Latency, mib, rounded};
use super::target::Target;
use crate::crowd::{Crowd, Plan};

/// Set-up between rounds is outside latency, but inside the window and the CPU figures.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    games: u32,
    seconds: f64,
    moves: usize,
    moves_per_second: f64,
    #[serde(flatten)]
    latency: Latency,
    /// Well below `games`, games were thinking or in set-up.
    mean_moves_in_flight: f64,
    server_cpu_us_per_move: Option<f64>,
    postgres_cpu_us_per_move: Option<f64>,
    generator_cpu_us_per_move: Option<f64>,
    #[serde(rename = "serverRssMiB")]
    server_rss_mib: Option<f64>,
    watched_game: Option<WatchedGame>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct WatchedGame {
    watchers: u32,
    moves: usize,
    /// Between its players.
    #[serde(flatten)]
    latency: Option<Latency>,
    watcher_states_per_second: f64,
}

pub async fn measure(target: &Target, plan: Plan, warm_up: Duration, window: Duration) -> Result<Report> {
    let processes = target.processes();
    let mut crowd = Crowd::seat(&target.nodes, plan).await?;
    crowd.warm_up(warm_up).await?;

    let (before, opened) = (processes.cpu_times(), Instant::now());
    let mut samples = crowd.measure(window).await?;
    let (seconds, after) = (opened.elapsed().as_secs_f64(), processes.cpu_times());
    let rss_kib = processes.server_rss_kib();
    crowd.stop().await?;

    let moves = samples.latencies.len();
    let per_second = |amount: f64| rounded(amount / seconds, 1);
    let us_per_move = |before: Option<Duration>, after: Option<Duration>| {
        Some(rounded(after?.checked_sub(before?)?.as_secs_f64() * 1e6 / moves as f64, 1))
    };
    Ok(Report {
        games: plan.games,
        seconds: window.as_secs_f64(),
        moves,
        moves_per_second: per_second(moves as f64),
        latency: Latency::of(&mut samples.latencies).context("no move arrived; give more --seconds")?,
        mean_moves_in_flight: per_second(samples.latencies.iter().sum::<Duration>().as_secs_f64()),
        server_cpu_us_per_move: us_per_move(before.server, after.server),
        postgres_cpu_us_per_move: us_per_move(before.postgres, after.postgres),
        generator_cpu_us_per_move: us_per_move(before.generator, after.generator),
        server_rss_mib: rss_kib.map(mib),
        watched_game: (plan.watchers > 0).then(|| WatchedGame {
            watchers: plan.watchers,
            moves: samples.watched_latencies.len(),
            latency: Latency::of(&mut samples.watched_latencies),
            watcher_states_per_second: per_second(samples.watcher_states as f64),
        }),
    })
}
