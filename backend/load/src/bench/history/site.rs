use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::Method;
use serde::Serialize;
use sneaky_rules::PerSeat;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::bench::copier::Copier;
use crate::bench::database;
use crate::bench::figures::{Latency, Timing};
use crate::bench::original::{self, STORED_MOVES_PER_ROUND};
use crate::client::{Guest, Node};
use crate::crowd::{Crowd, Plan};

const ROUNDS: u32 = 5;
/// Few, so that each player's own history grows long, and fills a page from half a million moves on.
const PAIRS: usize = 20;
/// More than a run has time for, so that few replays are of a round already read.
const ROUNDS_SAMPLED: i64 = 50_000;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Costs {
    pub r#move: f64,
    pub my_games: f64,
    pub replay: f64,
}

/// A server whose database is full of finished games.
pub struct Site<'a> {
    node: &'a Node,
    players: Vec<Guest>,
    /// Of rounds from all over the history.
    replays: Vec<String>,
    requests_made: usize,
    pub stored_moves: u64,
    pub games_listed: usize,
}

impl<'a> Site<'a> {
    pub async fn fill(node: &'a Node, database_url: &str, moves: u64) -> Result<Self> {
        let database = database::connect(database_url).await?;
        let mut owners = Vec::new();
        for _ in 0..PAIRS {
            owners.push(PerSeat::new(Guest::arrive(node).await?, Guest::arrive(node).await?));
        }
        let mut copier = Copier::new(database, original::play(node, ROUNDS).await?, &owners).await?;
        let missing = moves.saturating_sub(copier.count("moves").await?);
        copier.add(missing.div_ceil((ROUNDS * STORED_MOVES_PER_ROUND).into())).await?;
        let stored_moves = copier.count("moves").await?;
        let players: Vec<Guest> = owners.into_iter().map(|pair| pair.player1).collect();

        let replays = sample_replays(&mut copier.database, &players).await?;
        let route = replays.first().context("the database already holds more moves than --moves asks for")?;
        let turns = count_items(node, route, None).await?;
        ensure!(
            turns == STORED_MOVES_PER_ROUND as usize + 1,
            "{route} gives {turns} turns, not the whole round"
        );
        let games_listed = count_items(node, "/games", players.first()).await?;
        Ok(Self { node, players, replays, requests_made: 0, stored_moves, games_listed })
    }

    /// The median of each over a window, in milliseconds.
    pub async fn measure(&mut self, window: Duration) -> Result<Costs> {
        let replay =
            self.time_requests(window, |site, n| (&site.replays[n % site.replays.len()], None)).await?;
        let my_games = self.time_requests(window, |site, n| ("/games", site.players.get(n % PAIRS))).await?;
        Ok(Costs { r#move: self.time_moves(window).await?, my_games, replay })
    }

    /// One at a time. Each answer is read to its end, but not parsed.
    async fn time_requests(
        &mut self,
        window: Duration,
        nth: impl for<'s> Fn(&'s Self, usize) -> (&'s str, Option<&'s Guest>),
    ) -> Result<f64> {
        let request = async || {
            self.requests_made += 1;
            let (route, caller) = nth(self, self.requests_made);
            self.node.call(Method::GET, route, caller, None).await?.bytes().await?;
            Ok(())
        };
        Ok(Timing::of(window, request).await?.latency.p50_ms)
    }

    async fn time_moves(&self, window: Duration) -> Result<f64> {
        let mut crowd =
            Crowd::seat(std::slice::from_ref(self.node), Plan { games: 2, ..Plan::default() }).await?;
        crowd.warm_up(window / 5).await?;
        let mut samples = crowd.measure(window).await?;
        crowd.stop().await?;
        Ok(Latency::of(&mut samples.latencies).context("no move arrived; give more --seconds")?.p50_ms)
    }
}

async fn sample_replays(database: &mut PgConnection, players: &[Guest]) -> Result<Vec<String>> {
    let sample = sqlx::query_as(
        "SELECT id, round FROM games, generate_series(1, $2) AS round WHERE player1_id = ANY($1)
         ORDER BY random() LIMIT $3",
    );
    let ids: Vec<Uuid> = players.iter().map(|player| player.id).collect();
    let rounds: Vec<(Uuid, i32)> =
        sample.bind(ids).bind(ROUNDS.cast_signed()).bind(ROUNDS_SAMPLED).fetch_all(database).await?;
    Ok(rounds.iter().map(|(game, round)| format!("/games/{game}/rounds/{round}/turns")).collect())
}

async fn count_items(node: &Node, route: &str, caller: Option<&Guest>) -> Result<usize> {
    let page = node.get(route, caller).await?;
    Ok(page["items"].as_array().with_context(|| format!("{route} gives no list"))?.len())
}
