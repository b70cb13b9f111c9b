mod clocks;
mod outage;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;
use tokio::time::sleep;

use super::database::Shutdown;
use super::findings::Check;
use super::scene::NODES;
use super::site::Site;

const LISTENER_CUTS: usize = 3;
const SHORTEST_STALL: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, strum::Display)]
pub enum Fault {
    #[strum(to_string = "kill -9 of a node")]
    KillNode,
    #[strum(to_string = "a fast restart of Postgres")]
    RestartPostgres,
    #[strum(to_string = "an immediate restart of Postgres")]
    CrashPostgres,
    #[strum(to_string = "the listeners' connections cut")]
    CutListeners,
    #[strum(to_string = "stalled readers")]
    StallReaders,
    #[strum(to_string = "a rolling restart")]
    RollingRestart,
}

impl Fault {
    /// Every kind comes once before any comes again.
    pub fn schedule(count: usize, rng: &mut ChaCha8Rng) -> Vec<Self> {
        let decks = std::iter::repeat_with(|| {
            let mut deck = Self::VARIANTS.to_vec();
            deck.shuffle(rng);
            deck
        });
        decks.flatten().take(count).collect()
    }

    /// Causes the fault and ends it. An error means that play did not go on.
    pub async fn strike(self, site: &mut Site, rng: &mut ChaCha8Rng) -> Result<()> {
        match self {
            Self::KillNode => kill_node(site, rng.random_range(0..NODES)).await,
            Self::RestartPostgres => outage::strike(site, Shutdown::Fast).await,
            Self::CrashPostgres => outage::strike(site, Shutdown::Immediate).await,
            Self::CutListeners => cut_listeners(site).await,
            Self::StallReaders => stall_readers(site, rng).await,
            Self::RollingRestart => rolling_restart(site).await,
        }?;
        site.see_play_go_on().await
    }
}

async fn kill_node(site: &mut Site, node: usize) -> Result<()> {
    site.servers[node].kill().await?;
    site.see_play_go_on().await.context("with one node dead")?;
    site.start_again(node).await
}

async fn rolling_restart(site: &mut Site) -> Result<()> {
    for node in 0..NODES {
        if node > 0 {
            site.see_play_go_on().await?;
        }
        let stopped = site.servers[node].terminate().await;
        site.scene.findings.note(Check::CleanClose, stopped);
        site.start_again(node).await?;
    }
    Ok(())
}

async fn cut_listeners(site: &Site) -> Result<()> {
    let mut database = site.database.connect().await?;
    let mut cut: Vec<i32> = Vec::new();
    for cuts_done in 0..=LISTENER_CUTS {
        let new_listeners = async || {
            let query =
                "SELECT pid FROM pg_stat_activity WHERE application_name LIKE '%listener' AND pid <> ALL($1)";
            let pids: Vec<i32> = sqlx::query_scalar(query).bind(&cut).fetch_all(&mut database).await?;
            ensure!(pids.len() >= NODES, "only {} of {NODES} nodes listen for changes", pids.len());
            Ok(pids)
        };
        cut = site.patience.until(new_listeners).await?;
        if cuts_done < LISTENER_CUTS {
            let query = sqlx::query("SELECT pg_terminate_backend(pid) FROM unnest($1::int[]) AS pid");
            query.bind(&cut).execute(&mut database).await?;
        }
    }
    Ok(())
}

/// A player, and a watcher on each node. Everyone else must be able to play on.
async fn stall_readers(site: &Site, rng: &mut ChaCha8Rng) -> Result<()> {
    let (players, watchers): (Vec<_>, Vec<_>) = site.clients.iter().partition(|client| client.seat.is_some());
    let mut stalled = Vec::from_iter(players.choose(rng).copied());
    for node in 0..NODES {
        let on_node: Vec<_> = watchers.iter().filter(|watcher| watcher.home == node).collect();
        stalled.extend(on_node.choose(rng).copied());
    }
    stalled.iter().for_each(|client| client.is_stalled.set(true));
    sleep(SHORTEST_STALL).await;
    let others_played = site.see_play_go_on().await;
    stalled.iter().for_each(|client| client.is_stalled.set(false));
    others_played.context("while others were stalled")
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_seed_fixes_an_order_that_begins_with_every_kind() {
        let schedule = |seed| Fault::schedule(14, &mut ChaCha8Rng::seed_from_u64(seed));
        assert_eq!((schedule(1), schedule(1).len()), (schedule(1), 14));
        assert_ne!(schedule(1), schedule(2));
        assert!(Fault::VARIANTS.iter().all(|kind| schedule(1)[..Fault::VARIANTS.len()].contains(kind)));
    }
}
