use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use tokio::time::{Instant, sleep};

use super::figures::{mib, rounded};
use super::target::Target;
use crate::crowd::{Crowd, Plan};

const PRIMING_GAMES: u32 = 10;

#[derive(Serialize)]
pub struct Report {
    #[serde(rename = "idlePlayers")]
    players: u32,
    #[serde(rename = "emptyRssMiB")]
    empty_rss_mib: Option<f64>,
    #[serde(rename = "seatedRssMiB")]
    seated_rss_mib: Option<f64>,
    #[serde(rename = "rssKiBPerIdlePlayer")]
    rss_kib_per_player: Option<f64>,
}

/// Seats players who only answer pings, and who stay until the crowd is dropped. Each reading of
/// the server's memory comes after `settle`.
pub async fn measure(target: &Target, plan: Plan, settle: Duration) -> Result<(Report, Crowd)> {
    let processes = target.processes();
    // A server that has done nothing yet still holds the garbage of its start, which would hide growth.
    Crowd::seat(&target.nodes, Plan { games: PRIMING_GAMES, ..plan })
        .await?
        .resign(target.first_node())
        .await?;
    eprintln!("letting the empty server settle for {settle:?}");
    sleep(settle).await;
    let empty = processes.server_rss_kib();

    let mut crowd = Crowd::seat(&target.nodes, plan).await?;
    eprintln!("sitting idle for {settle:?}");
    crowd.sit_until(Instant::now() + settle).await?;
    let seated = processes.server_rss_kib();

    let players = 2 * plan.games;
    let growth = empty.zip(seated).map(|(empty, seated)| seated - empty);
    let report = Report {
        players,
        empty_rss_mib: empty.map(mib),
        seated_rss_mib: seated.map(mib),
        rss_kib_per_player: growth.map(|kib| rounded(kib / f64::from(players), 1)),
    };
    Ok((report, crowd))
}
