//! A large Swiss and a large arena, and what they do to other games.

mod arena;
mod swiss;

use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use serde::Serialize;
use tokio::runtime::Runtime;

use super::figures::Latency;
use super::positive_seconds;
use super::target::Target;
use crate::client::{Guest, Node};
use crate::crowd::{Crowd, Plan};
use crate::host::allow_sockets;
use arena::Arena;

const GAMES: Plan = Plan { games: 200, think: Duration::from_millis(1000), timed: true, watchers: 0 };

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// Entrants of each tournament
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = value_parser!(u16).range(16..=256))]
    entrants: u16,

    /// Sockets that follow the arena
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u16).range(..=20_000))]
    viewers: u16,

    /// How long to measure the arena, from its start
    #[arg(long, value_name = "S", default_value = "45", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// For each stage, from the start or the last result until its games are in play.
    swiss_stage_ms: Vec<u128>,
    #[serde(flatten)]
    arena: arena::Report,
    games_beside_arena: Latency,
}

pub async fn run(options: Options) -> Result<Report> {
    allow_sockets(GAMES.sockets() + u64::from(options.entrants + options.viewers))?;
    // On the games' thread, the visitors' own work would count as the games' latency.
    let visitors = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let report = measure(options, &visitors).await;
    visitors.shutdown_background();
    report
}

async fn measure(
    Options { target, entrants, viewers, seconds }: Options,
    visitors: &Runtime,
) -> Result<Report> {
    let node = target.first_node();
    let (organiser, mut guests) = (Guest::register(node).await?, Vec::new());
    for _ in 0..entrants {
        guests.push(Guest::arrive(node).await?);
    }
    let swiss_stage_ms = swiss::time_stages(node, &organiser, &guests).await?;

    let their_node: Node = node.to_string().parse()?;
    let arena = visitors.spawn(Arena::gather(their_node, organiser, guests, viewers)).await??;
    let mut crowd = Crowd::seat(&target.nodes, GAMES).await?;
    crowd.warm_up(Duration::from_secs(3)).await?;
    let running = visitors.spawn(arena.run(seconds));
    let games_beside_arena =
        Latency::of(&mut crowd.measure(seconds).await?.latencies).context("no move arrived")?;
    let arena = running.await??;
    crowd.stop().await?;
    Ok(Report { swiss_stage_ms, arena, games_beside_arena })
}
