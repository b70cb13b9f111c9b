//! Keeps Postgres away for a while, and sees how the nodes answer meanwhile.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use reqwest::{Method, StatusCode};
use tokio::time::{Instant, sleep, sleep_until};

use super::clocks::{Reading, send_stale_move};
use crate::client::Node;
use crate::drill::database::Shutdown;
use crate::drill::findings::Check;
use crate::drill::site::Site;

/// Well over what a clock may lose, so that giving nothing back cannot pass.
const AWAY_FOR: Duration = Duration::from_secs(3);
const PROBES: usize = 7;
const PROBE_EVERY: Duration = Duration::from_millis(200);
/// For the median, which a busy machine does not spoil.
const QUICK: Duration = Duration::from_secs(1);

pub async fn strike(site: &mut Site, shutdown: Shutdown) -> Result<()> {
    let before = Reading::take(site).await?;
    site.database.stop(shutdown).await?;
    let stopped = Instant::now();
    let probes = site.servers.iter().map(|server| probe(site, &server.life.node));
    site.scene.findings.note(Check::Quick503, try_join_all(probes).await);
    sleep_until(stopped + AWAY_FOR).await;
    let away = stopped.elapsed();
    site.database.start().await?;

    for server in &site.servers {
        site.patience.until(async || expect(&server.life.node, "/readyz", StatusCode::OK).await).await?;
    }
    site.scene.findings.note(Check::TimeGivenBack, before.check_given_back(site, away).await);
    Ok(())
}

async fn probe(site: &Site, node: &Node) -> Result<()> {
    let mut waits = Vec::new();
    for _ in 0..PROBES {
        let asked = Instant::now();
        let status = send_stale_move(&site.untouched, node).await?;
        ensure!(status == StatusCode::SERVICE_UNAVAILABLE, "with Postgres away, a move got {status}");
        waits.push(asked.elapsed());
        sleep(PROBE_EVERY).await;
    }
    waits.sort_unstable();
    ensure!(waits[PROBES / 2] <= QUICK, "with Postgres away, moves waited {waits:.1?}");
    site.patience.until(async || expect(node, "/readyz", StatusCode::SERVICE_UNAVAILABLE).await).await?;
    let stored_moves = format!("/api/v1/games/{}/rounds/1/moves", site.untouched.game);
    expect(node, &stored_moves, StatusCode::SERVICE_UNAVAILABLE).await?;
    expect(node, "/healthz", StatusCode::OK).await
}

async fn expect(node: &Node, path: &str, due: StatusCode) -> Result<()> {
    let status = node.send(Method::GET, path, None, None).await?.status();
    ensure!(status == due, "{path} got {status}, not {due}");
    Ok(())
}
