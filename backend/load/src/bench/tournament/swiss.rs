use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::client::{Guest, Node, Tournament, seated};

const STAGES: usize = 8;
const LOOK_EVERY: Duration = Duration::from_millis(20);
const STAGE_WITHIN: Duration = Duration::from_secs(60);

/// Each game is resigned by either player, at random.
pub async fn time_stages(node: &Node, organiser: &Guest, entrants: &[Guest]) -> Result<Vec<u128>> {
    let plan = json!({"format": "swiss", "stages": STAGES, "breakSeconds": 0});
    let swiss = Tournament::organise(node, organiser, plan, entrants).await?;
    let (mut times, mut paired, mut since) = (Vec::new(), 0, Instant::now());
    swiss.start(node).await?;
    for stage in 1..=STAGES {
        // A stage is committed together with its games.
        while swiss.state(node).await?["stage"] != stage {
            ensure!(since.elapsed() < STAGE_WITHIN, "stage {stage} did not start");
            sleep(LOOK_EVERY).await;
        }
        times.push(since.elapsed().as_millis());
        let pairings = swiss.pairings(node, paired).await?;
        paired += pairings.len();
        for pairing in pairings.iter().filter(|pairing| pairing["finished"] == false) {
            let loser = seated(entrants, pairing, if rand::random() { "player1" } else { "player2" })?;
            let game = pairing["gameId"].as_str().context("a pairing has no game")?;
            node.post(&format!("/games/{game}/resign"), Some(loser), json!({})).await?;
        }
        since = Instant::now();
    }
    Ok(times)
}
