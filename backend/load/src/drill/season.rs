//! Tournaments, one after another for as long as the drill lasts, played over REST on each node in turn.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use sneaky_rules::{Board, BoardState, Seat, Timestamp};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::client::{random_action, turn_of};
use super::ledger::SentMove;
use super::scene::{NODES, Scene};
use crate::client::{Guest, Node, Tournament, seated};

/// An odd number, for the byes.
const ENTRANTS: usize = 5;
/// Each format, with how many pairings it gives that many. A Swiss has two stages.
const FORMATS: [(&str, usize); 3] = [("swiss", 6), ("knockout", 7), ("roundRobin", 15)];
const LAST_TURN: u32 = 4;
const STEP_EVERY: Duration = Duration::from_millis(150);
/// A node may be frozen.
const STEP_WITHIN: Duration = Duration::from_secs(5);

pub struct Season {
    organiser: Guest,
    entrants: Vec<Guest>,
    /// Each that was started, with the number of pairings that it must end with.
    pub played: RefCell<Vec<(Tournament, usize)>>,
    /// The winners that the players were told of.
    pub results: RefCell<HashMap<Uuid, Value>>,
    pub is_at_rest: Cell<bool>,
    /// An arena that nobody comes to, with its first close. Only an outage shifts that.
    pub untouched: (Tournament, Timestamp),
}

impl Season {
    pub async fn open(node: &Node) -> Result<Self> {
        let (organiser, mut entrants) = (Guest::register(node).await?, Vec::new());
        for _ in 0..ENTRANTS {
            entrants.push(Guest::arrive(node).await?);
        }
        let arena =
            Tournament::organise(node, &organiser, json!({"format": "arena", "minutes": 720}), &entrants)
                .await?;
        let closes_at = Timestamp::deserialize(&arena.start(node).await?["endsAt"])?;
        let (played, results) = Default::default();
        Ok(Self {
            organiser,
            entrants,
            played,
            results,
            is_at_rest: Cell::new(false),
            untouched: (arena, closes_at),
        })
    }

    /// A step that fails is tried again. The audit finds a tournament that never ends.
    pub async fn play(self: Rc<Self>, scene: Rc<Scene>) -> Result<()> {
        for home in (0..NODES).cycle() {
            sleep(STEP_EVERY).await;
            if let Some(life) = scene.route(home).filter(|_| !self.is_at_rest.get()) {
                timeout(STEP_WITHIN, self.step(&life.node, &scene)).await.ok();
            }
        }
        Ok(())
    }

    async fn step(&self, node: &Node, scene: &Scene) -> Result<()> {
        let Some((current, _)) = self.played.borrow().last().cloned() else {
            return self.organise_next(node).await;
        };
        match current.state(node).await?["status"].as_str() {
            Some("scheduled") => current.start(node).await.map(drop),
            Some("running") => {
                for pairing in
                    current.pairings(node, 0).await?.iter().filter(|pairing| pairing["finished"] == false)
                {
                    self.make_a_move(node, scene, Uuid::deserialize(&pairing["gameId"])?).await?;
                }
                Ok(())
            }
            _ if scene.is_over.get() => {
                self.is_at_rest.set(true);
                Ok(())
            }
            _ => self.organise_next(node).await,
        }
    }

    async fn organise_next(&self, node: &Node) -> Result<()> {
        let (format, pairings) = FORMATS[self.played.borrow().len() % FORMATS.len()];
        let plan = json!({"format": format, "breakSeconds": 1, "stages": (format == "swiss").then_some(2)});
        let next = Tournament::organise(node, &self.organiser, plan, &self.entrants).await?;
        self.played.borrow_mut().push((next, pairings));
        Ok(())
    }

    async fn make_a_move(&self, node: &Node, scene: &Scene, id: Uuid) -> Result<()> {
        let game = node.get(&format!("/games/{id}"), None).await?;
        let turn = turn_of(&game).filter(|_| game["status"] == "active").context("the game is over")?;
        let mover = Seat::deserialize(&game["round"]["currentTurnPlayer"])?;
        let board = Board::from(&BoardState::deserialize(&game["round"]["boardState"])?);
        let action = if turn.turn < LAST_TURN {
            random_action(&board, mover, &mut rand::rng())
        } else {
            sneaky_rules::Action::EndRound
        };
        let action = {
            let mut ledger = scene.ledger.borrow_mut();
            let sent =
                ledger.entry(turn).or_insert(SentMove { action, times_sent: 0, times_acknowledged: 0 });
            sent.times_sent += 1;
            sent.action
        };
        let request = json!({"action": action, "roundNumber": turn.round, "turnNumber": turn.turn});
        let after = node
            .post(&format!("/games/{id}/moves"), Some(seated(&self.entrants, &game, mover.into())?), request)
            .await?;
        scene.ledger.borrow_mut().entry(turn).and_modify(|sent| sent.times_acknowledged += 1);
        self.results
            .borrow_mut()
            .extend(Some((id, after["winner"].clone())).filter(|(_, winner)| !winner.is_null()));
        Ok(())
    }
}
