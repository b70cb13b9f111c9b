//! How soon the hard computer answers, with many games against it at once.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use futures_util::future::try_join_all;
use rand::seq::IndexedRandom;
use serde::Serialize;
use serde_json::{Value, json};
use sneaky_rules::{ActionRequest, Board, BoardSize, BoardState, Seat};
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::figures::{Latency, rounded};
use super::positive_seconds;
use super::target::Target;
use crate::client::{Guest, Node, Socket};
use crate::crowd::Pace;
use crate::host::allow_sockets;

const THINK: Duration = Duration::from_secs(1);
const WARM_UP: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// Games against hard, in each of which the person moves once a second
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..=20_000))]
    games: u32,

    /// How long to measure
    #[arg(long, value_name = "S", default_value = "30", value_parser = positive_seconds)]
    seconds: Duration,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    games: u32,
    answers_per_second: f64,
    /// From sending a move to receiving the computer's.
    #[serde(flatten)]
    latency: Latency,
}

pub async fn run(Options { target, games, seconds }: Options) -> Result<Report> {
    allow_sockets(games.into())?;
    let mut people = Vec::new();
    for _ in 0..games {
        people.push(Person::sit(target.first_node()).await?);
    }
    let began = Instant::now();
    let window = (began + WARM_UP, began + WARM_UP + seconds);
    let playing = (0..)
        .zip(people)
        .map(|(index, person)| person.play(Pace::spread(began, THINK, index, games), window));
    let mut waits = try_join_all(playing).await?.concat();
    let answers_per_second = rounded(waits.len() as f64 / seconds.as_secs_f64(), 0);
    Ok(Report { games, answers_per_second, latency: Latency::of(&mut waits).context("no answer arrived")? })
}

struct Person {
    socket: Socket,
    game: Uuid,
}

impl Person {
    async fn sit(node: &Node) -> Result<Self> {
        let (guest, asked) =
            (Guest::arrive(node).await?, json!({"opponent": {"type": "computer", "level": "hard"}}));
        let game = serde_json::from_value(node.post("/games", Some(&guest), asked).await?["id"].take())?;
        let mut socket = Socket::open(node, Some(&guest)).await?;
        socket.subscribe(game).await?;
        Ok(Self { socket, game })
    }

    /// Plays at random, but leaves ending the round to the computer. Gives the waits within the window.
    async fn play(
        mut self,
        pace: Option<Pace>,
        (opens, closes): (Instant, Instant),
    ) -> Result<Vec<Duration>> {
        let (mut waits, mut sent_at, mut readied) = (Vec::new(), None::<Instant>, Value::Null);
        while Instant::now() < closes {
            let frame = self.socket.receive().await?;
            Socket::fail_on_error_frame(&frame)?;
            let mut game = serde_json::from_str::<Value>(&frame)?["game"].take();
            let is_between_rounds = game["status"] == "betweenRounds";
            if !is_between_rounds && game["round"]["currentTurnPlayer"] != "player1" {
                continue;
            }
            waits.extend(sent_at.take().filter(|&at| at >= opens).map(|at| at.elapsed()));
            if !is_between_rounds {
                let board =
                    Board::from(&serde_json::from_value::<BoardState>(game["round"]["boardState"].take())?);
                let mut actions = board.legal_actions(Seat::Player1, BoardSize::STANDARD);
                actions.retain(|&action| action != ActionRequest::EndRound);
                let action = *actions.choose(&mut rand::rng()).unwrap_or(&ActionRequest::EndRound);
                sleep_until(pace.map_or(Instant::now(), |pace| pace.next_beat(Instant::now()))).await;
                sent_at = (action != ActionRequest::EndRound).then(Instant::now);
                self.socket
                    .send(json!({"type": "move", "gameId": self.game, "action": action}).to_string())
                    .await?;
            } else if readied != game["roundCount"] {
                readied = game["roundCount"].take();
                self.socket.send(json!({"type": "ready", "gameId": self.game}).to_string()).await?;
            }
        }
        Ok(waits)
    }
}
