//! Holds the tournaments against their games, and against what the players were told.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use chrono::TimeDelta;
use serde::Deserialize;
use serde_json::{Value, json};
use sneaky_rules::Timestamp;
use uuid::Uuid;

use super::stored::StoredGame;
use crate::client::Tournament;
use crate::drill::site::Site;

/// What the rules promise of an outage.
const ACCURACY: TimeDelta = TimeDelta::seconds(2);

pub async fn check(site: &Site, games: &[StoredGame]) -> Result<()> {
    let played = site.season.played.borrow().clone();
    for (tournament, pairings) in &played {
        check_one(site, tournament, *pairings, games).await.map_err(|error| error.context(tournament.id))?;
    }
    Ok(())
}

async fn check_one(
    site: &Site,
    tournament: &Tournament,
    pairings_due: usize,
    games: &[StoredGame],
) -> Result<()> {
    let node = &site.servers[0].life.node;
    let (state, pairings) = (tournament.state(node).await?, tournament.pairings(node, 0).await?);
    ensure!(
        state["status"] == "finished" && !state["winner"].is_null(),
        "it is {}, with no winner",
        state["status"]
    );
    ensure!(pairings.len() == pairings_due, "it has {} pairings, not {pairings_due}", pairings.len());
    let places =
        pairings.iter().flat_map(|of| ["player1", "player2"].map(|seat| (&of["stage"], &of[seat]["id"])));
    let mut seen = HashSet::new();
    ensure!(
        places.filter(|(_, user)| !user.is_null()).all(|place| seen.insert(place)),
        "someone is paired twice in a stage"
    );

    let mut stored: Vec<_> =
        games.iter().filter(|game| game.row["tournament_id"] == json!(tournament.id)).collect();
    for pairing in pairings.iter().filter(|pairing| !pairing["gameId"].is_null()) {
        let is_its_game = |game: &&StoredGame| {
            game.row["id"] == pairing["gameId"] && game.row["winner"] == pairing["winner"]
        };
        let told: Option<Value> =
            site.season.results.borrow().get(&Uuid::deserialize(&pairing["gameId"])?).cloned();
        ensure!(stored.iter().any(is_its_game), "{pairing} does not have its game's result");
        ensure!(
            told.is_none_or(|winner| winner == pairing["winner"]),
            "{pairing} is not what its players were told"
        );
        stored.retain(|game| !is_its_game(game));
    }
    ensure!(stored.is_empty(), "{} of its games are in no pairing", stored.len());
    Ok(())
}

/// The untouched arena must have got back what the untouched game has. Gives that time.
pub async fn time_given_back(site: &Site) -> Result<TimeDelta> {
    let (node, (arena, first_close)) = (&site.servers[0].life.node, &site.season.untouched);
    let game = node.get(&format!("/games/{}", site.untouched.game), None).await?;
    let time = |value: &Value| Timestamp::deserialize(value);
    let to_game = time(&game["round"]["turnStartedAt"])? - time(&game["startedAt"])?;
    let to_arena = time(&arena.state(node).await?["endsAt"])? - *first_close;
    ensure!((to_game - to_arena).abs() <= ACCURACY, "a game got {to_game} back, and an arena {to_arena}");
    Ok(to_arena)
}
