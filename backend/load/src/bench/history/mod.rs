//! Whether a move, my games and a replay cost more as stored games pile up.

mod copier;
mod original;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use reqwest::Method;
use serde::Serialize;
use sneaky_rules::PerSeat;
use sqlx::PgConnection;
use uuid::Uuid;

use super::figures::{Latency, Timing, rounded};
use super::target::Target;
use super::{database, moves, positive_seconds};
use crate::client::{Guest, Node};
use crate::crowd::Plan;
use copier::Copier;
use original::{ROUNDS, STORED_MOVES_PER_ROUND};

/// Few, so that each player's own history grows long, and fills a page from half a million moves on.
const PAIRS: usize = 20;
/// More than a window has time for, so that few replays are of a round just read.
const ROUNDS_SAMPLED: i64 = 50_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// The server's own database, which is filled for good: use one that you can throw away
    #[arg(long, value_name = "URL")]
    database_url: String,

    /// The numbers of stored moves to measure at, joined by commas
    #[arg(long, value_name = "N", default_value = "1000000,10000000", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u64).range(10_000..=1_000_000_000))]
    moves: Vec<u64>,

    /// How long to measure each of the three, at each size
    #[arg(long, value_name = "S", default_value = "5", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The median at the largest size over that at the smallest.
    p50_ratios: Ratios,
    sizes: Vec<Costs>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ratios {
    r#move: f64,
    /// Unknown unless both sizes list as many games.
    my_games: Option<f64>,
    replay: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Costs {
    stored_moves: u64,
    r#move: moves::Report,
    my_games: Timing,
    games_listed: usize,
    replay: Timing,
}

pub async fn run(Options { target, database_url, moves: mut wanted, seconds }: Options) -> Result<Report> {
    let (node, database) = (target.first_node(), database::connect(&database_url).await?);
    let mut owners = Vec::new();
    for _ in 0..PAIRS {
        owners.push(PerSeat::new(Guest::arrive(node).await?, Guest::arrive(node).await?));
    }
    let mut copier = Copier::new(database, original::play(node).await?, &owners).await?;
    let players: Vec<Guest> = owners.into_iter().map(|pair| pair.player1).collect();

    wanted.sort_unstable();
    let mut sizes = Vec::new();
    for size in wanted {
        let stored_moves = copier.fill_to(size).await?;
        let replay = time_replays(node, &mut copier.database, &players, seconds).await?;
        let games_listed = count_items(node, "/games", players.first()).await?;
        let my_games =
            time_requests(node, players.iter().map(|player| ("/games", Some(player))), seconds).await?;
        let r#move =
            moves::measure(&target, Plan { games: 2, ..Plan::default() }, seconds / 5, seconds).await?;
        sizes.push(Costs { stored_moves, r#move, my_games, games_listed, replay });
    }

    let (smallest, largest) = sizes.first().zip(sizes.last()).context("--moves names no size")?;
    let ratio = |of: fn(&Costs) -> Latency| rounded(of(largest).p50_ms / of(smallest).p50_ms, 2);
    let p50_ratios = Ratios {
        r#move: ratio(|costs| costs.r#move.latency),
        my_games: (smallest.games_listed == largest.games_listed)
            .then(|| ratio(|costs| costs.my_games.latency)),
        replay: ratio(|costs| costs.replay.latency),
    };
    Ok(Report { p50_ratios, sizes })
}

/// Of rounds from all over the history.
async fn time_replays(
    node: &Node,
    database: &mut PgConnection,
    players: &[Guest],
    window: Duration,
) -> Result<Timing> {
    let sample = sqlx::query_as(
        "SELECT id, round FROM games, generate_series(1, $2) AS round WHERE player1_id = ANY($1)
         ORDER BY random() LIMIT $3",
    );
    let ids: Vec<Uuid> = players.iter().map(|player| player.id).collect();
    let rounds: Vec<(Uuid, i32)> =
        sample.bind(ids).bind(ROUNDS.cast_signed()).bind(ROUNDS_SAMPLED).fetch_all(database).await?;
    let routes: Vec<_> =
        rounds.iter().map(|(game, round)| format!("/games/{game}/rounds/{round}/turns")).collect();

    let route = routes.first().context("the database already holds more moves than --moves asks for")?;
    let turns = count_items(node, route, None).await?;
    ensure!(turns == STORED_MOVES_PER_ROUND as usize + 1, "{route} gives {turns} turns, not the whole round");
    time_requests(node, routes.iter().map(|route| (route.as_str(), None)), window).await
}

/// Goes round the requests, one at a time. Each answer is read to its end, but not parsed.
async fn time_requests(
    node: &Node,
    requests: impl Iterator<Item = (&str, Option<&Guest>)> + Clone,
    window: Duration,
) -> Result<Timing> {
    let mut requests = requests.cycle();
    let request = async || {
        let (route, caller) = requests.next().context("there is nothing to ask for")?;
        node.call(Method::GET, route, caller, None).await?.bytes().await?;
        Ok(())
    };
    Timing::of(window, request).await
}

async fn count_items(node: &Node, route: &str, caller: Option<&Guest>) -> Result<usize> {
    let page = node.get(route, caller).await?;
    Ok(page["items"].as_array().with_context(|| format!("{route} gives no list"))?.len())
}
