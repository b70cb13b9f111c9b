use std::rc::Rc;

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;
use sneaky_rules::{PerSeat, Seat, TargetWins, TimeControl, WinCondition};
use tokio::task::JoinSet;

use super::Client;
use super::connection::stay_connected;
use super::player::Player;
use crate::client::Table;
use crate::drill::scene::{NODES, Scene};

#[derive(Clone, Copy)]
struct Kind {
    starting_seconds: Option<u16>,
    /// Such games end, and their players go on to a rematch.
    target_wins: Option<u8>,
    dawdles_from: Option<u32>,
}

const KINDS: [Kind; 4] = [
    Kind { starting_seconds: None, target_wins: None, dawdles_from: None },
    Kind { starting_seconds: Some(600), target_wins: Some(2), dawdles_from: None },
    // Only the server's deadlines keep this one going.
    Kind { starting_seconds: Some(2), target_wins: None, dawdles_from: Some(12) },
    Kind { starting_seconds: None, target_wins: Some(1), dawdles_from: None },
];

/// Each table has a watcher, and a player on each node.
pub async fn seat_clients(
    scene: &Rc<Scene>,
    tables: usize,
    rng: &mut ChaCha8Rng,
    tasks: &mut JoinSet<Result<()>>,
) -> Result<Vec<Rc<Client>>> {
    let (lives, mut clients) = (scene.lives.borrow().clone(), Vec::new());
    for (index, kind) in KINDS.into_iter().cycle().take(tables).enumerate() {
        let settings = json!({
            "timeControl": kind.starting_seconds.and_then(|start| TimeControl::from_seconds(start, 0, 600)),
            "winCondition": WinCondition::from_target(kind.target_wins.and_then(TargetWins::new)),
        });
        let table = Table::seat(PerSeat::new(&lives[0].node, &lives[1].node), settings).await?;
        for (place, seat) in [Some(Seat::Player1), Some(Seat::Player2), None].into_iter().enumerate() {
            let home = (index + place) % NODES;
            let client =
                Rc::new(Client { table: index, seat, home, game: table.game.into(), ..Client::default() });
            let player = seat.map(|seat| {
                Player::new(table.players[seat].clone(), seat, kind.dawdles_from, ChaCha8Rng::from_rng(rng))
            });
            tasks.spawn_local(stay_connected(scene.clone(), client.clone(), player));
            clients.push(client);
        }
    }
    Ok(clients)
}
