//! A large Swiss and a large arena, and what they do to other games.

mod arena;
mod swiss;

use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;

use super::bystanders::Bystanders;
use super::figures::Latency;
use super::positive_seconds;
use super::target::Target;
use crate::client::Guest;
use arena::Arena;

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

pub async fn run(Options { target, entrants, viewers, seconds }: Options) -> Result<Report> {
    let node = target.first_node();
    let (organiser, mut guests) = (Guest::register(node).await?, Vec::new());
    for _ in 0..entrants {
        guests.push(Guest::arrive(node).await?);
    }
    let swiss_stage_ms = swiss::time_stages(node, &organiser, &guests).await?;

    let mut games = Bystanders::seat(&target, (entrants + viewers).into()).await?;
    let arena = games.prepare(Arena::gather(games.node.clone(), organiser, guests, viewers)).await?;
    let arena = games.during(arena.run(seconds)).await?;
    games.stop().await?;
    Ok(Report { swiss_stage_ms, arena: arena.load, games_beside_arena: arena.other_games })
}
