//! A full wall in play, with a crowd that watches it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use serde::Serialize;
use serde_json::{Value, json};
use sneaky_rules::tictactoe::MAX_BOARDS;
use tokio::time::{Instant, interval_at, sleep};

use super::bystanders::{Beside, Bystanders};
use super::figures::Latency;
use super::positive_seconds;
use super::target::Target;
use crate::client::{Guest, Node, Socket};

const WATCHERS: usize = 1000;
/// One watcher in this many reads its frames and times the moves. Parsing them all would take a core.
const TIMER_EVERY: usize = 50;
const THINK: Duration = Duration::from_secs(1);
/// X and O in turn, to a draw.
const CELLS: [usize; 9] = [0, 1, 2, 4, 3, 5, 7, 6, 8];

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// What the watchers follow
    #[arg(long, default_value = "boards", value_parser = ["boards", "tictactoe"])]
    topic: String,

    /// How long to play
    #[arg(long, value_name = "S", default_value = "10", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    moves: usize,
    /// From a player's request until a watcher has the mark.
    move_seen: Latency,
}

#[derive(Default)]
struct Notes {
    /// When each board's moves were sent.
    sent: HashMap<Value, Vec<Instant>>,
    waits: Vec<Duration>,
}

type Shared = Arc<Mutex<Notes>>;

pub async fn run(Options { target, topic, seconds }: Options) -> Result<Beside<Report>> {
    let (mut games, notes) = (Bystanders::seat(&target, WATCHERS as u64).await?, Shared::default());
    let boards = games.prepare(gather(games.node.clone(), topic, notes.clone())).await?;
    let report = games.during(play_all(games.node.clone(), boards, seconds, notes)).await?;
    games.stop().await.map(|()| report)
}

async fn gather(node: Node, topic: String, notes: Shared) -> Result<Vec<(Value, [Guest; 2])>> {
    let mut boards = Vec::new();
    let first = node.get("/tictactoe/boards", None).await?;
    for index in 0..MAX_BOARDS {
        let players = [Guest::arrive(&node).await?, Guest::arrive(&node).await?];
        let board = match first["items"].get(index) {
            Some(board) => board.clone(),
            None => node.post("/tictactoe/boards", Some(&players[0]), json!({})).await?,
        };
        boards.push((board, players));
    }
    // The players watch too, and each is sent frames of their own.
    let mut players = boards.iter().flat_map(|(_, players)| players);
    for index in 0..WATCHERS {
        let mut socket = Socket::open(&node, players.next()).await?;
        socket.follow(&topic).await?;
        if index % TIMER_EVERY == TIMER_EVERY - 1 {
            tokio::spawn(time_moves(socket, notes.clone()));
        } else {
            tokio::spawn(socket.ignore_frames());
        }
    }
    Ok(boards)
}

async fn time_moves(mut socket: Socket, notes: Shared) -> Result<()> {
    let mut seen = HashMap::new();
    loop {
        let text = socket.receive().await?;
        let (now, frame) = (Instant::now(), serde_json::from_str::<Value>(&text)?);
        let Notes { sent, waits } = &mut *notes.lock().unwrap_or_else(PoisonError::into_inner);
        for board in frame["boards"].as_array().into_iter().flatten().chain(frame.get("board")) {
            let marks =
                board["cells"].as_array().into_iter().flatten().filter(|cell| !cell.is_null()).count();
            let known = seen.insert(board["id"].clone(), marks).unwrap_or(0);
            let news = sent.get(&board["id"]).and_then(|times| times.get(known..marks)).unwrap_or_default();
            waits.extend(news.iter().map(|&time| now - time));
        }
    }
}

async fn play_all(
    node: Node,
    boards: Vec<(Value, [Guest; 2])>,
    window: Duration,
    notes: Shared,
) -> Result<Report> {
    let began = Instant::now();
    let playing = boards.into_iter().zip(0..).map(|((board, players), index)| {
        play(&node, board, players, began + THINK * index / MAX_BOARDS as u32, began + window, &notes)
    });
    try_join_all(playing).await?;
    sleep(THINK).await;
    let Notes { sent, waits } = &mut *notes.lock().unwrap_or_else(PoisonError::into_inner);
    let moves = sent.values().map(Vec::len).sum::<usize>();
    ensure!(
        waits.len() == moves * (WATCHERS / TIMER_EVERY),
        "a watcher had not seen a move a second after it"
    );
    Ok(Report { moves, move_seen: Latency::of(waits).context("no move was made")? })
}

async fn play(
    node: &Node,
    mut board: Value,
    players: [Guest; 2],
    from: Instant,
    until: Instant,
    notes: &Shared,
) -> Result<()> {
    let mut beat = interval_at(from, THINK);
    for turn in (0..=CELLS.len()).cycle() {
        if beat.tick().await >= until {
            break;
        }
        let (id, player) = (board["id"].clone(), Some(&players[turn % 2]));
        let route = format!("/tictactoe/boards/{}", id.as_str().context("a board has no id")?);
        board = if let Some(cell) = CELLS.get(turn) {
            notes
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .sent
                .entry(id)
                .or_default()
                .push(Instant::now());
            node.post(&format!("{route}/moves"), player, json!({"position": cell})).await?
        } else {
            node.post(&format!("{route}/reset"), player, json!({})).await?
        };
    }
    Ok(())
}
