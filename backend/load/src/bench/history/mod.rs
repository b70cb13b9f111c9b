//! Whether a move, my games and a replay cost more as stored games pile up.
//!
//! A machine's speed can drift by more than the difference that this looks for. So there are two
//! sites, one small and one large, and many short samples alternate between them.

mod site;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use serde::Serialize;

use super::figures::rounded;
use super::positive_seconds;
use crate::client::Node;
use site::{Costs, Site};

/// Odd, so that there is a middle one.
const SAMPLES: u32 = 21;

#[derive(clap::Args)]
pub struct Options {
    /// A server; give it twice, first for the small site and then for the large
    #[arg(long = "url", value_name = "URL", required = true)]
    nodes: Vec<Node>,

    /// Each server's own database, which is filled for good: use ones that you can throw away
    #[arg(long = "database-url", value_name = "URL", required = true)]
    database_urls: Vec<String>,

    /// How many moves each site stores
    #[arg(long, value_name = "SMALL,LARGE", default_value = "1000000,10000000", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u64).range(10_000..=1_000_000_000))]
    moves: Vec<u64>,

    /// How long to measure each of the three, on each site
    #[arg(long, value_name = "S", default_value = "10", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Large over small: the median of the samples. My games compare only if both sites list as many.
    p50_ratios: Costs,
    sizes: [Size; 2],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Size {
    stored_moves: u64,
    games_listed: usize,
    p50_ms: Costs,
}

pub async fn run(Options { nodes, database_urls, moves, seconds }: Options) -> Result<Report> {
    ensure!(
        [nodes.len(), database_urls.len(), moves.len()] == [2; 3],
        "give two each of --url, --database-url and --moves: the small site's, then the large one's"
    );
    let fill = |index: usize| Site::fill(&nodes[index], &database_urls[index], moves[index]);
    let mut sites = [fill(0).await?, fill(1).await?];
    let mut samples = Vec::new();
    for _ in 0..SAMPLES {
        samples
            .push([sites[0].measure(seconds / SAMPLES).await?, sites[1].measure(seconds / SAMPLES).await?]);
    }
    let size = |index: usize| Size {
        stored_moves: sites[index].stored_moves,
        games_listed: sites[index].games_listed,
        p50_ms: medians(&samples, |pair| pair[index]),
    };
    Ok(Report { p50_ratios: medians(&samples, |[small, large]| large / small), sizes: [size(0), size(1)] })
}

fn medians(samples: &[[Costs; 2]], figure: impl Fn([f64; 2]) -> f64) -> Costs {
    let median = |cost: fn(Costs) -> f64| {
        let mut figures: Vec<f64> = samples.iter().map(|sites| figure(sites.map(cost))).collect();
        figures.sort_by(f64::total_cmp);
        rounded(figures[figures.len() / 2], 2)
    };
    Costs {
        r#move: median(|costs| costs.r#move),
        my_games: median(|costs| costs.my_games),
        replay: median(|costs| costs.replay),
    }
}
