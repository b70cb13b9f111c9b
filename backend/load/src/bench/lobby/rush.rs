//! Many guests with mixed wishes, who join the queue at once.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::{Method, StatusCode};
use serde::Serialize;
use serde_json::{Value, json};
use sneaky_rules::TimeControl;
use tokio::time::{Instant, sleep};

use crate::client::{Guest, Node};

/// Of each twenty, one asks for ratings that no guest has.
const KINDS: usize = 20;
const MISFIT: usize = KINDS - 1;
const REQUESTS_AT_ONCE: usize = 16;
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);
/// The other games are measured for at least this long from the start of the rush.
const WINDOW: Duration = Duration::from_secs(3);

pub struct Rush {
    node: Node,
    guests: Vec<Guest>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    joiners: usize,
    paired: usize,
    /// From the first request until the server lists only those who fit nobody.
    all_paired_ms: u128,
    /// Each was sent again a second later.
    refused_as_overloaded: usize,
}

fn wishes(index: usize) -> Value {
    let clock = |starting, increment| TimeControl::from_seconds(starting, increment, 30);
    match index % KINDS {
        0..6 => json!({}),
        6..10 => json!({"timeControl": clock(60, 2), "winCondition": {"type": "firstToN", "targetWins": 3}}),
        10..12 => json!({"timeControl": null}),
        kind @ 12..15 => json!({"timeControl": clock([120, 180, 240][kind - 12], 5), "flexible": true}),
        15..MISFIT => {
            json!({"timeControl": clock(600, 5), "rated": false, "ratingRange": {"min": 1400, "max": 1600}})
        }
        _ => json!({"ratingRange": {"min": 1800, "max": 2000}}),
    }
}

impl Rush {
    /// The count is rounded down so that each kind has an even number.
    pub async fn gather(node: Node, count: u32) -> Result<Self> {
        let count = count as usize / (2 * KINDS) * 2 * KINDS;
        eprintln!("making {count} guests");
        let guests = stream::iter(0..count)
            .map(|_| Guest::arrive(&node))
            .buffered(REQUESTS_AT_ONCE)
            .try_collect()
            .await?;
        Ok(Self { node, guests })
    }

    /// It gives the work of checking the pairs, which is no part of the rush.
    pub async fn run(self) -> Result<impl Future<Output = Result<Report>>> {
        let (began, joiners) = (Instant::now(), self.guests.len());
        let refusals = try_join_all((0..joiners).map(|index| self.join(index))).await?;
        while self.waiting().await? > joiners / KINDS {
            ensure!(began.elapsed() < GIVE_UP_AFTER, "some who fit were not paired in {GIVE_UP_AFTER:?}");
            sleep(Duration::from_millis(20)).await;
        }
        let all_paired_ms = began.elapsed().as_millis();
        sleep(WINDOW.saturating_sub(began.elapsed())).await;

        Ok(async move {
            let checks = stream::iter(0..joiners).map(|index| self.is_paired_as_due(index));
            let paired = checks.buffered(REQUESTS_AT_ONCE).try_collect::<Vec<bool>>().await?;
            let paired = paired.into_iter().filter(|&is_paired| is_paired).count();
            Ok(Report { joiners, paired, all_paired_ms, refused_as_overloaded: refusals.iter().sum() })
        })
    }

    /// Gives the number of times that it was refused.
    async fn join(&self, index: usize) -> Result<usize> {
        let guest = Some(&self.guests[index]);
        for refusals in 0..GIVE_UP_AFTER.as_secs() as usize {
            let answer = self.node.send(Method::POST, "/api/v1/queue", guest, Some(wishes(index))).await?;
            if answer.status() == StatusCode::OK {
                return Ok(refusals);
            }
            let problem: Value = answer.json().await?;
            ensure!(problem["code"] == "overloaded", "joining was refused: {problem}");
            sleep(Duration::from_secs(1)).await;
            let entry = self.node.send(Method::GET, "/api/v1/queue", guest, None).await?;
            ensure!(entry.status() != StatusCode::OK, "a request that was refused had an effect");
        }
        anyhow::bail!("the server stayed overloaded")
    }

    async fn waiting(&self) -> Result<usize> {
        let (mut count, mut cursor) = (0, Some(String::new()));
        while let Some(after) = cursor {
            let page = self.node.get(&format!("/challenges?limit=200&cursor={after}"), None).await?;
            count += page["items"].as_array().map_or(0, Vec::len);
            cursor = page["nextCursor"].as_str().map(str::to_owned);
        }
        Ok(count)
    }

    async fn is_paired_as_due(&self, index: usize) -> Result<bool> {
        let entry = self.node.get("/queue", Some(&self.guests[index])).await?;
        let is_paired = entry["status"] == "matched";
        ensure!(is_paired == (index % KINDS != MISFIT), "{} led to {entry}", wishes(index));
        Ok(is_paired)
    }
}
