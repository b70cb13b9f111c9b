//! Games that go on beside some other load, and show whether it holds them up.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tokio::runtime::Runtime;

use super::figures::Latency;
use super::target::Target;
use crate::client::Node;
use crate::crowd::{Crowd, Plan};
use crate::host::allow_sockets;

const GAMES: Plan = Plan { games: 200, think: Duration::from_millis(1000), timed: true, watchers: 0 };

pub struct Bystanders {
    crowd: Crowd,
    /// On the games' thread, the visitors' own work would count as the games' latency.
    visitors: Option<Runtime>,
    /// With connections of its own, for that other thread.
    pub node: Node,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Beside<T> {
    #[serde(flatten)]
    pub load: T,
    pub other_games: Latency,
}

impl Bystanders {
    /// `sockets` is how many the other load will open.
    pub async fn seat(target: &Target, sockets: u64) -> Result<Self> {
        allow_sockets(GAMES.sockets() + sockets)?;
        let mut crowd = Crowd::seat(&target.nodes, GAMES).await?;
        crowd.warm_up(Duration::ZERO).await?;
        let visitors = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        Ok(Self { crowd, visitors: Some(visitors), node: target.first_node().to_string().parse()? })
    }

    /// Does the visitors' work, unmeasured.
    pub async fn prepare<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        self.visitors.as_ref().context("the visitors have left")?.spawn(work).await?
    }

    /// Measures the games for as long as the work takes, and for at least a move of each.
    pub async fn during<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<Beside<T>> {
        let working = self.visitors.as_ref().context("the visitors have left")?.spawn(work);
        let mut latencies = self.crowd.measure(GAMES.think).await?.latencies;
        while !working.is_finished() {
            latencies.extend(self.crowd.measure(Duration::from_millis(100)).await?.latencies);
        }
        Ok(Beside {
            load: working.await??,
            other_games: Latency::of(&mut latencies).context("no move arrived")?,
        })
    }

    /// Fails if a game has stalled.
    pub async fn stop(mut self) -> Result<()> {
        self.crowd.stop().await
    }
}

impl Drop for Bystanders {
    fn drop(&mut self) {
        self.visitors.take().into_iter().for_each(Runtime::shutdown_background);
    }
}
