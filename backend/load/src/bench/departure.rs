//! A player with a long history downloads it and deletes their account.

use anyhow::{Result, ensure};
use reqwest::Method;
use serde::Serialize;
use sneaky_rules::PerSeat;
use tokio::time::Instant;

use super::bystanders::{Beside, Bystanders};
use super::copier::Copier;
use super::target::TargetWithDatabase;
use super::{database, original};
use crate::client::{Guest, Node};

const GAMES: u64 = 5000;
/// Less than a round of 40 moves takes in a download.
const BYTES_PER_GAME: u64 = 4_000;

#[derive(Serialize)]
pub struct Report {
    export: Beside<Took>,
    deletion: Beside<Took>,
}

#[derive(Serialize)]
struct Took {
    ms: u128,
    bytes: u64,
}

pub async fn run(TargetWithDatabase { target, database_url }: TargetWithDatabase) -> Result<Report> {
    let (node, database) = (target.first_node(), database::connect(&database_url).await?);
    let players = [PerSeat::new(Guest::arrive(node).await?, Guest::arrive(node).await?)];
    Copier::new(database, original::play(node, 1).await?, &players).await?.add(GAMES).await?;

    let (mut games, leaver) = (Bystanders::seat(&target, 0).await?, &players[0].player1);
    let export = games.during(time(games.node.clone(), leaver.clone(), Method::GET, "/me/export")).await?;
    ensure!(export.load.bytes > GAMES * BYTES_PER_GAME, "the export is too short to hold every game");
    let deletion = games.during(time(games.node.clone(), leaver.clone(), Method::DELETE, "/me")).await?;
    games.stop().await.map(|()| Report { export, deletion })
}

async fn time(node: Node, caller: Guest, method: Method, route: &str) -> Result<Took> {
    let (began, mut bytes) = (Instant::now(), 0);
    let mut answer = node.call(method, route, Some(&caller), None).await?;
    while let Some(chunk) = answer.chunk().await? {
        bytes += chunk.len() as u64;
    }
    Ok(Took { ms: began.elapsed().as_millis(), bytes })
}
