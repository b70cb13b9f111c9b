use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use sneaky_rules::{PerSeat, Seat};
use uuid::Uuid;

use super::Node;

#[derive(Clone)]
pub struct Guest {
    pub id: Uuid,
    pub(super) token: String,
}

impl Guest {
    pub async fn arrive(node: &Node) -> Result<Self> {
        Self::from_credentials(&node.post("/auth/guest", None, json!({})).await?)
    }

    /// For what a guest may not do.
    pub async fn register(node: &Node) -> Result<Self> {
        let name = format!("Load{}", rand::random::<u32>());
        let form = json!({"username": name, "email": format!("{name}@example.com"), "password": rand::random::<u128>().to_string()});
        Self::from_credentials(&node.post("/auth/register", None, form).await?)
    }

    fn from_credentials(answer: &Value) -> Result<Self> {
        let token = answer["token"].as_str().context("a new guest got no token")?.to_owned();
        Ok(Self { id: Uuid::deserialize(&answer["user"]["id"])?, token })
    }
}

/// Two guests in a game that has started. Player 1 is blue, and so opens the odd rounds.
#[derive(Clone)]
pub struct Table {
    pub game: Uuid,
    pub players: PerSeat<Guest>,
}

impl Table {
    /// `settings` is an object with any of `timeControl` and `winCondition`.
    pub async fn seat(nodes: PerSeat<&Node>, settings: Value) -> Result<Self> {
        let players = PerSeat::new(Guest::arrive(nodes.player1).await?, Guest::arrive(nodes.player2).await?);
        Self::between(nodes, players, settings).await
    }

    pub async fn between(
        nodes: PerSeat<&Node>,
        players: PerSeat<Guest>,
        mut settings: Value,
    ) -> Result<Self> {
        settings["opponent"] = json!({"type": "link"});
        settings["color"] = json!("blue");
        let game = nodes.player1.post("/games", Some(&players.player1), settings).await?;
        let code = game["invite"]["inviteCode"].as_str().context("a new game has no invite code")?;
        nodes.player2.post(&format!("/invites/{code}/accept"), Some(&players.player2), json!({})).await?;
        Ok(Self { game: Uuid::deserialize(&game["id"])?, players })
    }

    /// Posts to one of the game's routes, such as `moves` or `resign`.
    pub async fn post(&self, node: &Node, seat: Seat, route: &str, body: Value) -> Result<Value> {
        node.post(&format!("/games/{}/{route}", self.game), Some(&self.players[seat]), body).await
    }
}
