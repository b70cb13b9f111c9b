use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use sneaky_rules::{TimeControl, WinCondition};
use uuid::Uuid;

use super::{Guest, Node};

#[derive(Clone)]
pub struct Tournament {
    pub id: Uuid,
    organiser: Guest,
}

impl Tournament {
    /// One of one-round games that waits to be started. `plan` has its format, and whatever else it needs.
    pub async fn organise(
        node: &Node,
        organiser: &Guest,
        mut plan: Value,
        entrants: &[Guest],
    ) -> Result<Self> {
        plan["name"] = json!("Under load");
        plan["startsAt"] = json!("2999-01-01T00:00:00Z");
        plan["timeControl"] = json!(TimeControl::from_seconds(600, 0, 600));
        plan["winCondition"] = json!(WinCondition::ONE_ROUND);
        let id = Uuid::deserialize(&node.post("/tournaments", Some(organiser), plan).await?["id"])?;
        for entrant in entrants {
            node.post(&format!("/tournaments/{id}/join"), Some(entrant), json!({})).await?;
        }
        Ok(Self { id, organiser: organiser.clone() })
    }

    pub async fn start(&self, node: &Node) -> Result<Value> {
        node.post(&format!("/tournaments/{}/start", self.id), Some(&self.organiser), json!({})).await
    }

    pub async fn state(&self, node: &Node) -> Result<Value> {
        node.get(&format!("/tournaments/{}", self.id), None).await
    }

    /// The pairings from this one on, up to 200.
    pub async fn pairings(&self, node: &Node, skipped: usize) -> Result<Vec<Value>> {
        let page =
            node.get(&format!("/tournaments/{}/pairings?limit=200&cursor={skipped}", self.id), None).await?;
        page["items"].as_array().cloned().context("a list has no items")
    }
}

/// The one of the entrants who sits in this seat of a game or a pairing.
pub fn seated<'a>(entrants: &'a [Guest], game: &Value, seat: &str) -> Result<&'a Guest> {
    entrants.iter().find(|entrant| game[seat]["id"] == json!(entrant.id)).context("a stranger is paired")
}
