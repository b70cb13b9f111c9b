//! Sockets that follow the lobby and note when each frame comes.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use reqwest::Method;
use serde::Serialize;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval};

use crate::bench::figures::rounded;
use crate::client::{Guest, Node, Socket};

const CHANGE_EVERY: Duration = Duration::from_millis(100);

pub struct Viewers {
    node: Node,
    /// For each viewer, the times of its frames after the first.
    arrivals: Arc<Mutex<Vec<Vec<Instant>>>>,
    readers: JoinSet<Result<()>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    viewers: usize,
    frames_per_viewer_per_second: f64,
    /// For any viewer, the rush included.
    most_frames_in_a_second: usize,
}

impl Viewers {
    pub async fn arrive(node: Node, count: u32) -> Result<Self> {
        eprintln!("seating {count} viewers");
        let (arrivals, mut readers) =
            (Arc::new(Mutex::new(vec![Vec::new(); count as usize])), JoinSet::new());
        for place in 0..count as usize {
            let (mut socket, arrivals) = (Socket::open(&node, None).await?, arrivals.clone());
            socket.follow("lobby").await?;
            readers.spawn(async move {
                loop {
                    socket.receive().await?;
                    arrivals.lock().unwrap_or_else(PoisonError::into_inner)[place].push(Instant::now());
                }
            });
        }
        Ok(Self { node, arrivals, readers })
    }

    /// Keeps the lobby changing meanwhile, with one guest who asks for a new clock each time.
    pub async fn watch(mut self, window: Duration) -> Result<Report> {
        let (guest, began, mut beat) =
            (Guest::arrive(&self.node).await?, Instant::now(), interval(CHANGE_EVERY));
        for seconds in (1000..2000).cycle().take_while(|_| began.elapsed() < window) {
            beat.tick().await;
            let clock = json!({"startingSeconds": seconds, "incrementSeconds": 0, "betweenRoundSeconds": 30});
            self.node.call(Method::POST, "/queue", Some(&guest), Some(json!({"timeControl": clock}))).await?;
        }
        if let Some(ended) = self.readers.try_join_next() {
            bail!("a viewer lost its socket: {:?}", ended?);
        }
        let arrivals = self.arrivals.lock().unwrap_or_else(PoisonError::into_inner);
        let frames = arrivals.iter().flatten().filter(|&&time| time >= began).count();
        let per_second = frames as f64 / arrivals.len() as f64 / began.elapsed().as_secs_f64();
        Ok(Report {
            viewers: arrivals.len(),
            frames_per_viewer_per_second: rounded(per_second, 2),
            most_frames_in_a_second: arrivals.iter().map(|times| most_in_a_second(times)).max().unwrap_or(0),
        })
    }
}

fn most_in_a_second(times: &[Instant]) -> usize {
    let from =
        |first: usize| times[first..].partition_point(|&time| time - times[first] < Duration::from_secs(1));
    (0..times.len()).map(from).max().unwrap_or(0)
}
