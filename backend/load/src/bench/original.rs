use anyhow::Result;
use serde_json::json;
use sneaky_rules::{PerSeat, Seat};

use crate::client::{Node, Table};
use crate::crowd::{MOVES_PER_ROUND, Script, mover};

/// With the one that ends it.
pub const STORED_MOVES_PER_ROUND: u32 = MOVES_PER_ROUND + 1;

/// Plays a whole game through the server, so that its rows are whatever the server writes today.
pub async fn play(node: &Node, rounds: u32) -> Result<Table> {
    let (table, script) = (Table::seat(PerSeat::new(node, node), json!({})).await?, Script::new()?);
    for round in 1..=rounds {
        for turn in 1..=STORED_MOVES_PER_ROUND {
            let request = json!({"action": script.turn(round, turn)?.action});
            table.post(node, mover(round, turn), "moves", request).await?;
        }
        table.post(node, Seat::Player1, "ready", json!({})).await?;
        table.post(node, Seat::Player2, if round < rounds { "ready" } else { "decline" }, json!({})).await?;
    }
    Ok(table)
}
