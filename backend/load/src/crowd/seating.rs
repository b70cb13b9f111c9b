use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, stream};
use serde_json::json;
use sneaky_rules::{PerSeat, Seat, TimeControl};
use tokio::task::JoinSet;
use tokio::time::Instant;

use super::follower::Follower;
use super::pace::Pace;
use super::{Crowd, Pair, Run};
use crate::client::{Node, Socket, Table};

const REQUESTS_AT_ONCE: usize = 16;
const REPORT_EVERY_GAMES: usize = 1000;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub games: u32,
    /// The time from each move of a game to its next.
    pub think: Duration,
    pub timed: bool,
    /// They all follow the first game.
    pub watchers: u32,
}

impl Plan {
    pub fn sockets(self) -> u64 {
        2 * u64::from(self.games) + u64::from(self.watchers)
    }
}

impl Crowd {
    /// Starts the games and opens their sockets. Nobody moves yet.
    pub async fn seat(nodes: &[Node], plan: Plan) -> Result<Self> {
        eprintln!("seating {} players", 2 * plan.games);
        let mut crowd = Self { run: Rc::new(Run::new()?), pairs: Vec::new(), clients: JoinSet::new(), plan };
        let origin = Instant::now();
        let mut seated = stream::iter(0..plan.games)
            .map(|index| seat_pair(nodes, index as usize, plan.timed))
            .buffer_unordered(REQUESTS_AT_ONCE);
        for index in 0.. {
            let Some((table, sockets)) = seated.next().await.transpose()? else { break };
            let pace = Pace::spread(origin, plan.think, index, plan.games);
            let pair = Rc::new(Pair::new(table, index, pace, if index == 0 { plan.watchers } else { 0 }));
            for (seat, socket) in Seat::BOTH.into_iter().zip(sockets) {
                crowd.admit(&pair, Follower::new(crowd.run.clone(), pair.clone(), socket).play(seat));
            }
            for (place, node) in (0..pair.seen_by_watchers.len()).zip(nodes.iter().cycle()) {
                let socket = Socket::following(node, None, pair.table.game).await?;
                crowd.admit(&pair, Follower::new(crowd.run.clone(), pair.clone(), socket).watch(place));
            }
            crowd.pairs.push(pair);
            if crowd.pairs.len().is_multiple_of(REPORT_EVERY_GAMES) {
                eprintln!("seated {}", 2 * crowd.pairs.len());
            }
        }
        Ok(crowd)
    }

    /// Ends every game and closes its sockets.
    pub async fn resign(mut self, node: &Node) -> Result<()> {
        self.clients.shutdown().await;
        let mut answers = stream::iter(&self.pairs)
            .map(|pair| pair.table.post(node, Seat::Player1, "resign", json!({})))
            .buffer_unordered(REQUESTS_AT_ONCE);
        while answers.next().await.transpose()?.is_some() {}
        Ok(())
    }

    fn admit(&mut self, pair: &Pair, client: impl Future<Output = Result<()>> + 'static) {
        let game = pair.table.game;
        self.clients.spawn_local(async move { client.await.with_context(|| format!("game {game}")) });
    }
}

/// Given several nodes, the two players are on different ones.
async fn seat_pair(nodes: &[Node], index: usize, timed: bool) -> Result<(Table, [Socket; 2])> {
    let homes = PerSeat::new(&nodes[index % nodes.len()], &nodes[(index + 1) % nodes.len()]);
    // Long enough that no clock runs out during a run.
    let time_control = TimeControl::from_seconds(10_800, 10, 600).filter(|_| timed);
    let table = Table::seat(homes, json!({"timeControl": time_control})).await?;
    let follow = |seat| Socket::following(homes[seat], Some(&table.players[seat]), table.game);
    let sockets = [follow(Seat::Player1).await?, follow(Seat::Player2).await?];
    Ok((table, sockets))
}
