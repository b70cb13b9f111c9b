//! Many rated games end at once, as at the close of an arena, while a crowd follows the public lists.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::Method;
use serde::Serialize;
use serde_json::json;
use sneaky_rules::{PerSeat, Seat, TimeControl};
use tokio::time::{Instant, sleep};

use super::bystanders::{Beside, Bystanders};
use super::database;
use super::figures::Latency;
use super::target::TargetWithDatabase;
use crate::client::{Guest, Node, Socket, Table};

const GAMES: usize = 500;
const LIST_SOCKETS: usize = 3000;
const PUBLIC_TOPICS: [&str; 3] = ["lobby", "boards", "tictactoe"];
const PUBLIC_ROUTES: [&str; 3] = ["/leaderboard", "/live-games?limit=20", "/challenges"];
const ASK_EVERY: Duration = Duration::from_millis(10);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    all_ended_ms: u128,
    /// Of a visitor who reads the public lists meanwhile.
    rest: Latency,
}

pub async fn run(TargetWithDatabase { target, database_url }: TargetWithDatabase) -> Result<Beside<Report>> {
    let mut games = Bystanders::seat(&target, (3 * GAMES + LIST_SOCKETS) as u64).await?;
    let tables = games.prepare(gather(games.node.clone(), database_url)).await?;
    let report = games.during(end_all(games.node.clone(), tables)).await?;
    games.stop().await.map(|()| report)
}

async fn gather(node: Node, database_url: String) -> Result<Vec<Table>> {
    eprintln!("seating {GAMES} rated games and {LIST_SOCKETS} sockets");
    let pair = async |_| anyhow::Ok(PerSeat::new(Guest::arrive(&node).await?, Guest::arrive(&node).await?));
    let pairs: Vec<_> = stream::iter(0..GAMES).map(pair).buffered(8).try_collect().await?;
    // Registering them would spend a minute on hashing passwords.
    let ids: Vec<_> = pairs.iter().flat_map(|pair| [pair.player1.id, pair.player2.id]).collect();
    let promote = sqlx::query("UPDATE users SET guest = false WHERE id = ANY($1)").bind(ids);
    promote.execute(&mut database::connect(&database_url).await?).await?;

    let settings = json!({
        "rated": true,
        "timeControl": TimeControl::from_seconds(10_800, 10, 600),
        "winCondition": {"type": "firstToN", "targetWins": 1},
    });
    let mut tables = Vec::new();
    for players in pairs {
        let table = Table::between(PerSeat::new(&node, &node), players, settings.clone()).await?;
        for seat in Seat::BOTH {
            let mut socket = Socket::following(&node, Some(&table.players[seat]), table.game).await?;
            socket.follow("me").await?;
            tokio::spawn(socket.ignore_frames());
        }
        tables.push(table);
    }
    for topic in PUBLIC_TOPICS.into_iter().cycle().take(LIST_SOCKETS) {
        let mut socket = Socket::open(&node, None).await?;
        socket.follow(topic).await?;
        tokio::spawn(socket.ignore_frames());
    }
    Ok(tables)
}

async fn end_all(node: Node, tables: Vec<Table>) -> Result<Report> {
    let (began, mut waits) = (Instant::now(), Vec::new());
    let ending =
        try_join_all(tables.iter().map(|table| table.post(&node, Seat::Player1, "resign", json!({}))));
    let reading = async {
        for route in PUBLIC_ROUTES.into_iter().cycle() {
            let asked = Instant::now();
            node.call(Method::GET, route, None, None).await?.bytes().await?;
            waits.push(asked.elapsed());
            sleep(ASK_EVERY).await;
        }
        Ok(Vec::new())
    };
    let ended = tokio::select! { ended = ending => ended, failed = reading => failed }?;
    ensure!(ended.iter().all(|game| game["ratingChange"].is_object()), "a game changed no rating");
    Ok(Report {
        all_ended_ms: began.elapsed().as_millis(),
        rest: Latency::of(&mut waits).context("no list was read")?,
    })
}
