//! Waves of games that are played and ended, with the server's memory read during and after each.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use serde::Serialize;
use tokio::time::sleep;

use super::figures::mib;
use super::seconds;
use super::target::Target;
use crate::crowd::{Crowd, Plan};
use crate::host::allow_sockets;

/// A small first wave pages in the code and opens the database connections. That is the level.
const LEVEL_GAMES: u32 = 20;
/// An allocator keeps some of what is freed.
const TOLERANCE: f64 = 1.25;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// Timed games in each wave
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..=500_000))]
    games: u32,

    /// Waves; a leak shows as growth from each to the next
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=100))]
    waves: u32,

    /// The wait after a wave, before memory is read
    #[arg(long, value_name = "S", default_value = "15", value_parser = seconds)]
    settle_seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    games_per_wave: u32,
    #[serde(rename = "levelRssMiB")]
    level_rss_mib: f64,
    waves: Vec<Wave>,
    /// After the last wave, to within a quarter.
    returned_to_level: bool,
}

#[derive(Serialize)]
struct Wave {
    #[serde(rename = "playingRssMiB")]
    playing_rss_mib: f64,
    #[serde(rename = "endedRssMiB")]
    ended_rss_mib: f64,
}

pub async fn run(options: Options) -> Result<Report> {
    let plan = |games| Plan { games, timed: true, ..Plan::default() };
    allow_sockets(plan(options.games.max(LEVEL_GAMES)).sockets())?;
    let level_rss_mib = wave(&options, plan(LEVEL_GAMES)).await?.ended_rss_mib;
    let mut waves = Vec::new();
    for _ in 0..options.waves {
        waves.push(wave(&options, plan(options.games)).await?);
    }
    let returned_to_level = waves.last().is_some_and(|last| last.ended_rss_mib <= level_rss_mib * TOLERANCE);
    Ok(Report { games_per_wave: options.games, level_rss_mib, waves, returned_to_level })
}

async fn wave(Options { target, settle_seconds, .. }: &Options, plan: Plan) -> Result<Wave> {
    let mut crowd = Crowd::seat(&target.nodes, plan).await?;
    let processes = target.processes();
    let rss_mib =
        || processes.server_rss_kib().map(mib).context("cannot find the server's process; give --server-pid");
    crowd.warm_up(Duration::ZERO).await?;
    crowd.stop().await?;
    let playing_rss_mib = rss_mib()?;

    crowd.resign(target.first_node()).await?;
    eprintln!("the games have ended; waiting {settle_seconds:?}");
    sleep(*settle_seconds).await;
    Ok(Wave { playing_rss_mib, ended_rss_mib: rss_mib()? })
}
