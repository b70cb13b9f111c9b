//! Plays games on two nodes through a seeded series of faults, and then checks that nothing was lost.

mod audit;
mod client;
mod database;
mod faults;
mod findings;
mod ledger;
mod lull;
mod nginx;
mod patience;
mod port;
mod postmaster;
mod program;
mod relay;
mod scene;
mod season;
mod server;
mod site;
mod standby;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ValueEnum, value_parser};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::host::allow_sockets;
use faults::Fault;
use findings::Check;
use patience::Patience;
use site::Site;

const CALM_BEFORE_A_FAULT_MS: std::ops::Range<u64> = 200..1200;

/// Plays games and tournaments on two nodes through a series of faults, and checks that nothing was lost
///
/// It starts its own Postgres and servers. Unless told otherwise it causes the quick faults, which are
/// those from kill-node to restart-behind-nginx.
#[derive(clap::Parser)]
#[command(name = "sneaky-drill", version)]
pub struct Options {
    /// Fixes the order of the faults and whom they hit, though not their timing [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,

    /// Cause every kind of fault
    #[arg(long, conflicts_with = "only")]
    all: bool,

    /// Cause these kinds of fault
    #[arg(long, value_name = "FAULT,...", value_delimiter = ',')]
    only: Vec<Fault>,

    /// How many faults; each kind comes once before any comes again [default: one of each]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=300))]
    faults: Option<u16>,

    /// Games in play at once, each with a watcher; every four have one of each kind
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..=1000))]
    games: u16,

    /// The server to run [default: the sneaky-town beside this program]
    #[arg(long, value_name = "FILE")]
    server_bin: Option<PathBuf>,

    /// How long a recovery may take before it counts as failed
    #[arg(long, value_name = "S", default_value_t = 60, value_parser = value_parser!(u64).range(1..=500))]
    patience_seconds: u64,
}

impl Options {
    fn kinds(&self) -> &[Fault] {
        match &self.only[..] {
            [] if self.all => Fault::value_variants(),
            [] => &Fault::QUICK,
            chosen => chosen,
        }
    }

    fn fault_count(&self) -> usize {
        self.faults.map_or(self.kinds().len(), usize::from)
    }
}

#[derive(Serialize)]
pub struct Report {
    seed: u32,
    faults: usize,
    seconds: u64,
    #[serde(flatten)]
    coverage: audit::Coverage,
}

pub async fn run(options: Options) -> Result<Report> {
    let (began, seed) = (Instant::now(), options.seed.unwrap_or_else(rand::random));
    let binary = options.server_bin.clone().unwrap_or(std::env::current_exe()?.with_file_name("sneaky-town"));
    ensure!(binary.is_file(), "there is no server at {}; build it, or give --server-bin", binary.display());
    allow_sockets(4 * u64::from(options.games))?;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);

    // Under /tmp, because the path of a socket is limited to about 100 bytes.
    let folder = tempfile::Builder::new().prefix("sneaky-drill-").tempdir_in("/tmp")?;
    eprintln!("seed {seed}, in {}", folder.path().display());
    let outcome = tokio::select! {
        outcome = start_and_drill(&options, seed, &binary, folder.path()) => outcome,
        _ = terminate.recv() => return Err(anyhow!("terminated")),
        _ = interrupt.recv() => return Err(anyhow!("interrupted")),
    };
    let coverage = outcome.map_err(|error| {
        anyhow!("{error:#}; seed {seed}; the logs and data are in {}", folder.keep().display())
    })?;
    Ok(Report { seed, faults: options.fault_count(), seconds: began.elapsed().as_secs(), coverage })
}

async fn start_and_drill(
    options: &Options,
    seed: u32,
    binary: &Path,
    folder: &Path,
) -> Result<audit::Coverage> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    let schedule = Fault::schedule(options.kinds(), options.fault_count(), &mut rng);
    let mut site =
        Site::start(folder, binary, Patience(Duration::from_secs(options.patience_seconds))).await?;
    let mut tasks = JoinSet::new();
    site.clients = client::seat_clients(&site.scene, options.games.into(), &mut rng, &mut tasks).await?;
    tasks.spawn_local(site.season.clone().play(site.scene.clone()));
    let outcome = tokio::select! {
        outcome = drill(&mut site, &schedule, &mut rng) => outcome,
        Some(ended) = tasks.join_next() => ended?.and(Err(anyhow!("it ended"))).context("a client failed"),
    };
    tasks.shutdown().await;
    site.stop().await?;
    outcome
}

async fn drill(site: &mut Site, schedule: &[Fault], rng: &mut ChaCha8Rng) -> Result<audit::Coverage> {
    let survived = survive(site, schedule, rng).await;
    site.scene.findings.note(Check::NotStuck, survived);
    site.scene.is_over.set(true);
    eprintln!("checking the stored games");
    let coverage = audit::run(site).await;
    site.scene.findings.verdict().and(coverage)
}

async fn survive(site: &mut Site, schedule: &[Fault], rng: &mut ChaCha8Rng) -> Result<()> {
    site.see_play_go_on().await.context("before any fault")?;
    for (number, fault) in (1..).zip(schedule) {
        sleep(Duration::from_millis(rng.random_range(CALM_BEFORE_A_FAULT_MS))).await;
        eprintln!("fault {number} of {}: {fault}", schedule.len());
        fault.strike(site, rng).await.context(*fault)?;
    }
    Ok(())
}
