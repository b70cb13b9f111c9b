//! Entrants who play short games at a move a second, and viewers who follow the standings.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::bench::figures::rounded;
use crate::client::{Guest, Node, Socket, Tournament};
use crate::crowd::Script;

const THINK_MS: std::ops::Range<u64> = 500..1500;
/// From this turn on, one move in eight ends the round.
const FIRST_ENDING: u64 = 6;

pub struct Arena {
    node: Node,
    tournament: Tournament,
    viewers: u16,
    counts: Arc<Counts>,
    /// A client ends only by failing.
    clients: JoinSet<Result<()>>,
}

#[derive(Default)]
struct Counts {
    games: AtomicUsize,
    frames: AtomicUsize,
    bytes: AtomicUsize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    arena_games_finished: usize,
    frames_per_viewer_per_second: f64,
    frame_bytes: usize,
}

impl Arena {
    pub async fn gather(node: Node, organiser: Guest, entrants: Vec<Guest>, viewers: u16) -> Result<Self> {
        let tournament =
            Tournament::organise(&node, &organiser, json!({"format": "arena"}), &entrants).await?;
        let (counts, mut clients, script) =
            (Arc::new(Counts::default()), JoinSet::new(), Arc::new(Script::new()?));
        let following = async |caller| {
            let mut socket = Socket::open(&node, caller).await?;
            socket.follow(&format!("tournament:{}", tournament.id)).await.map(|()| socket)
        };
        for entrant in &entrants {
            clients.spawn(play(following(Some(entrant)).await?, script.clone(), counts.clone()));
        }
        for _ in 0..viewers {
            let (mut socket, counts) = (following(None).await?, counts.clone());
            clients.spawn(async move {
                loop {
                    counts.bytes.fetch_add(socket.receive().await?.len(), Relaxed);
                    counts.frames.fetch_add(1, Relaxed);
                }
            });
        }
        Ok(Self { node, tournament, viewers, counts, clients })
    }

    pub async fn run(mut self, window: Duration) -> Result<Report> {
        self.tournament.start(&self.node).await?;
        sleep(window).await;
        if let Some(ended) = self.clients.try_join_next() {
            bail!("a client of the arena failed: {:?}", ended?);
        }
        let [games, frames, bytes] =
            [&self.counts.games, &self.counts.frames, &self.counts.bytes].map(|count| count.load(Relaxed));
        Ok(Report {
            arena_games_finished: games,
            frames_per_viewer_per_second: rounded(
                frames as f64 / f64::from(self.viewers.max(1)) / window.as_secs_f64(),
                2,
            ),
            frame_bytes: bytes / frames.max(1),
        })
    }
}

/// As the web app does, it learns of each game from `me`.
async fn play(mut socket: Socket, script: Arc<Script>, counts: Arc<Counts>) -> Result<()> {
    socket.send(json!({"type": "subscribe", "topic": "me"}).to_string()).await?;
    let (mut current, mut moved_on) = (Value::Null, 0);
    loop {
        let text = socket.receive().await?;
        if text.starts_with(r#"{"type":"tournament""#) {
            continue;
        }
        Socket::fail_on_error_frame(&text)?;
        let frame: Value = serde_json::from_str(&text)?;
        let (latest, game) = (&frame["games"][0]["id"], &frame["game"]);
        if let Some(id) = latest.as_str().filter(|_| *latest != current) {
            socket.subscribe(id.parse()?).await?;
            (current, moved_on) = (latest.clone(), 0);
        }
        let turn = game["round"]["turnNumber"].as_u64().unwrap_or(0);
        if game["id"] == current
            && game["status"] == "active"
            && game["you"] == game["round"]["currentTurnPlayer"]
            && turn > moved_on
        {
            let ends = turn >= FIRST_ENDING && rand::random_ratio(1, 8);
            let action = if ends {
                json!({"type": "endRound"})
            } else {
                json!(script.turn(1, turn.try_into()?)?.action)
            };
            sleep(Duration::from_millis(rand::random_range(THINK_MS))).await;
            socket.send(json!({"type": "move", "gameId": current, "action": action}).to_string()).await?;
            counts.games.fetch_add(ends.into(), Relaxed);
            moved_on = turn;
        }
    }
}
