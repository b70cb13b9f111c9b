//! The main benchmark: games in play, idle players, or both.

use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;
use tokio::time::Instant;

use super::target::Target;
use super::{idle, moves, positive_seconds, seconds};
use crate::crowd::Plan;
use crate::host::allow_sockets;

const DEFAULT_GAMES: u32 = 200;
const MAX_SOCKETS: i64 = 1_000_000;
/// A player answers no ping while thinking, and the server waits only so long.
const MAX_THINK_MS: u64 = 20_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// Games in play at once, each on two sockets [default: 200, or none with --idle]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_SOCKETS / 2))]
    games: Option<u32>,

    /// How long to measure
    #[arg(long, value_name = "S", default_value = "15", value_parser = positive_seconds)]
    seconds: Duration,

    /// The least time to play before measuring; with --idle, also the wait before each reading of memory
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    warmup_seconds: Duration,

    /// Each game moves once in this time; with 0, as soon as the last move has arrived
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = value_parser!(u64).range(..=MAX_THINK_MS))]
    think_ms: u64,

    /// Play with clocks
    #[arg(long)]
    timed: bool,

    /// Anonymous subscribers to the first game, whose latency is then also reported apart
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=MAX_SOCKETS))]
    watchers: u32,

    /// Players who sit in started games and only answer pings; reports the server's memory for each
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = even_number)]
    idle: u32,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    moves: Option<moves::Report>,
    #[serde(flatten)]
    idle: Option<idle::Report>,
}

pub async fn run(options: Options) -> Result<Report> {
    let Options { target, seconds, warmup_seconds, timed, watchers, .. } = options;
    let games = options.games.unwrap_or(if options.idle > 0 && watchers == 0 { 0 } else { DEFAULT_GAMES });
    let playing = Plan { games, think: Duration::from_millis(options.think_ms), timed, watchers };
    let sitting = Plan { games: options.idle / 2, timed, ..Plan::default() };
    allow_sockets(playing.sockets() + sitting.sockets())?;

    let (mut report, mut idle_crowd) = (Report { moves: None, idle: None }, None);
    if sitting.games > 0 {
        (report.idle, idle_crowd) = Some(idle::measure(&target, sitting, warmup_seconds).await?).unzip();
    }
    if playing.games > 0 {
        report.moves = Some(moves::measure(&target, playing, warmup_seconds, seconds).await?);
    }
    if let Some(crowd) = &mut idle_crowd {
        // Fails if any of them lost their socket meanwhile.
        crowd.sit_until(Instant::now()).await?;
    }
    Ok(report)
}

fn even_number(text: &str) -> Result<u32, &'static str> {
    let players = text.parse().ok().filter(|players: &u32| players.is_multiple_of(2));
    players.ok_or("expected an even number, since players sit in pairs")
}
