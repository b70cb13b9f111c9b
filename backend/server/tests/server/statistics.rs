use std::collections::HashMap;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Plays some rounds, and then ends the game in one of four ways or leaves it running.
async fn play_at_random(table: &Table, rng: &mut ChaCha8Rng) {
    let opening = [
        cast(0, 0),
        cast(1, 1),
        reveal(0),
        cast(2, 2),
        json!({"type": "recover", "fromPosition": point(0, 0)}),
    ];
    let rounds = rng.random_range(0..3);
    for round in 0..rounds {
        if round > 0 {
            table.both("/ready").await;
        }
        table.play(opening[..rng.random_range(0..=opening.len())].iter().cloned().chain([end_round()])).await;
    }
    match rng.random_range(0..5) {
        0 => {}
        1 | 2 => {
            drop(table.blue.act(&table.path(if rounds == 0 { "/abort" } else { "/decline" })).await.ok())
        }
        3 => drop(table.resign(&table.blue).await),
        _ => drop(table.resign(&table.brown).await),
    }
}

/// From the games and moves that the API gives.
async fn recount(player: &Client, rival: &Client) -> Value {
    let mut totals: HashMap<String, u64> = HashMap::new();
    let mut add = |name: &str, amount| *totals.entry(name.to_owned()).or_default() += amount;
    for game in player.items("/games").await.iter().filter(|game| game["winner"].is_string()) {
        let seat = text(&game["you"]);
        let result = if game["winner"] == seat {
            "wins"
        } else if game["winner"] == "draw" {
            "draws"
        } else {
            "losses"
        };
        add(result, (game["player1"]["id"] == rival.id() || game["player2"]["id"] == rival.id()).into());
        add("games", 1);
        add("gameWins", (result == "wins").into());
        add("roundWins", game["roundWins"][seat].as_u64().unwrap());
        for round in 1..=game["roundCount"].as_u64().unwrap() {
            add("rounds", 1);
            for played in player.items(&format!("/games/{}/rounds/{round}/moves", text(&game["id"]))).await {
                add(text(&played["action"]["type"]), (played["player"] == seat).into());
                add("moves", (played["player"] == seat).into());
            }
        }
    }
    let total = |name: &str| totals.get(name).copied().unwrap_or_default();
    assert!(total("games") > 3 && total("cast") > 0, "too few games to tell");
    json!({
        "totalGames": total("games"), "totalGameWins": total("gameWins"),
        "totalRounds": total("rounds"), "totalRoundWins": total("roundWins"),
        "actions": {
            "cast": total("cast"), "transfer": 0, "recover": total("recover"),
            "reveal": total("reveal"), "swap": 0, "endRound": total("endRound"),
        },
        "recordAgainstYou": {"wins": total("wins"), "losses": total("losses"), "draws": total("draws")},
        "movesPerRound": format!("{:.6}", total("moves") as f64 / total("rounds") as f64),
    })
}

#[tokio::test]
async fn the_statistics_equal_a_recount_from_the_stored_games() {
    let site = Site::with_two_nodes().await;
    let players = site.guests(3).await;
    join_all((0..24).map(async |seed| {
        let table = Table::between(&players[seed % 3], &players[(seed + 1 + seed % 2) % 3], json!({})).await;
        play_at_random(&table, &mut ChaCha8Rng::seed_from_u64(seed as u64)).await;
    }))
    .await;
    for (player, rival) in players.iter().zip(players.iter().cycle().skip(1)) {
        let mut profile = rival.profile_of(player).await;
        profile["movesPerRound"] = json!(format!("{:.6}", profile["movesPerRound"].as_f64().unwrap()));
        assert_has(&profile, recount(player, rival).await);
    }
}

#[tokio::test]
async fn a_new_profile_is_empty_and_shows_no_email() {
    let site = Site::start().await;
    let alpha = site.account("Alpha").await;
    let profile = site.nobody().profile_of(&alpha).await;
    let rating = json!({"value": 1500, "deviation": 350, "provisional": true});
    assert_has(
        &profile,
        json!({"totalGames": 0, "movesPerRound": null, "recordAgainstYou": null, "rating": rating}),
    );
    assert!(!format!("{profile}{}", alpha.profile_of(&alpha).await).contains("example.com"));
}
