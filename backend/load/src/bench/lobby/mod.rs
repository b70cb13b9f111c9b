//! The lobby under a crowd, and what that does to games in play.

mod rush;
mod viewers;

use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;

use super::bystanders::{Beside, Bystanders};
use super::figures::Latency;
use super::positive_seconds;
use super::target::Target;
use rush::Rush;
use viewers::Viewers;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// Users who join the queue at once, rounded down to a multiple of 40
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(40..=20_000))]
    joiners: u32,

    /// Sockets that follow the lobby
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=20_000))]
    viewers: u32,

    /// How long to measure the lobby after the rush, while it changes ten times a second
    #[arg(long, value_name = "S", default_value = "15", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    rush: rush::Report,
    games_during_rush: Latency,
    #[serde(flatten)]
    viewers: viewers::Report,
    games_beside_lobby: Latency,
}

pub async fn run(Options { target, joiners, viewers, seconds }: Options) -> Result<Report> {
    let mut games = Bystanders::seat(&target, (joiners + viewers).into()).await?;
    let rush = games.prepare(Rush::gather(games.node.clone(), joiners)).await?;
    let viewers = games.prepare(Viewers::arrive(games.node.clone(), viewers)).await?;
    let Beside { load: check, other_games: games_during_rush } = games.during(rush.run()).await?;
    let rush = games.prepare(check).await?;
    let viewers = games.during(viewers.watch(seconds)).await?;
    games.stop().await?;
    Ok(Report { rush, games_during_rush, viewers: viewers.load, games_beside_lobby: viewers.other_games })
}
