use tokio::process::{Child, Command};

use crate::support::*;
use crate::tournaments::plan;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");

/// As the guide says: a new account, marked as a bot, with a token that may play.
async fn bot(site: &Site, name: &str) -> Client {
    let account = site.account(name).await;
    assert_eq!(account.act("/me/bot").await.ok()["bot"], true);
    account.with_token(&["read", "play"]).await
}

fn run_example(bot: &Client, tournament: Option<&str>) -> Child {
    let mut command = Command::new(PYTHON);
    command.arg(EXAMPLE).arg(&bot.url).args(tournament).env("no_proxy", "127.0.0.1");
    command.env("SNEAKY_TOWN_TOKEN", bot.token.as_ref().unwrap()).kill_on_drop(true).spawn().unwrap()
}

#[tokio::test]
async fn the_guides_bot_finishes_a_game_against_a_person() {
    assert!(std::fs::read_to_string(EXAMPLE).unwrap().lines().count() < 60);
    let site = Site::with_flags(&[]).await;
    let (program, person) = (bot(&site, "Robot").await, site.guest().await);
    assert_eq!(person.items("/bots").await.len(), 0);
    let _running = run_example(&program, None);
    eventually("it is listed", async || {
        has(&json!(person.items("/bots").await), &json!([{"username": "Robot", "bot": true}]))
    })
    .await;

    let (id, _) = invite(&person, merged(against("Robot"), first_to(2))).await;
    let (mut socket, mut frame) = person.follow(&format!("game:{id}")).await;
    while frame["game"]["status"] != "completed" {
        let can =
            |ability: &str| frame["game"]["can"].as_array().is_some_and(|can| can.contains(&json!(ability)));
        if can("endRound") {
            let actions = person.items(&format!("/games/{id}/legal-actions")).await;
            let action = actions.iter().find(|action| action["type"] == "cast").unwrap_or(&actions[0]);
            socket.send(json!({"type": "move", "gameId": id, "action": action, "turnNumber": frame["game"]["round"]["turnNumber"]})).await;
        } else if can("ready") {
            socket.send(json!({"type": "ready", "gameId": id})).await;
        }
        frame = socket.next().await;
    }
    assert_eq!(frame["game"]["endReason"], "targetReached");
    person.act(&format!("/games/{id}/rematch")).await.ok();
    socket.until_that(|frame| frame["game"]["rematchGameId"].is_string()).await;
}

#[tokio::test]
async fn copies_of_the_guides_bot_finish_a_swiss() {
    let site = Site::with_flags(&[]).await;
    let organiser = site.account("Organiser").await;
    let swiss = merged(
        merged(plan(&site, "swiss"), first_to(2)),
        json!({"allowBots": true, "stages": 2, "rated": true}),
    );
    let id = organiser.post("/tournaments", swiss).await.expect(201)["id"].take();
    let mut running = Vec::new();
    for name in ["First", "Second", "Third", "Fourth"] {
        running.push(run_example(&bot(&site, name).await, Some(text(&id))));
    }
    let (mut socket, _) = organiser.follow(&format!("tournament:{}", text(&id))).await;
    socket.until(json!({"tournament": {"entrantCount": 4}})).await;
    organiser.act(&format!("/tournaments/{}/start", text(&id))).await.ok();
    socket.until(json!({"tournament": {"status": "finished", "stage": 2, "winner": {"bot": true}}})).await;
    assert_eq!(site.count("games WHERE end_reason = 'targetReached' AND NOT rated").await, 4);
}

#[tokio::test]
async fn a_bot_meets_only_those_who_choose_it_and_changes_no_rating() {
    let site = Site::start().await;
    let (program, person) = (bot(&site, "Robot").await, site.account("Person").await);
    let open = || json!({"opponent": {"type": "open"}});
    let accept = async |taker: &Client, challenge: Value| {
        taker.act(&format!("/challenges/{}/accept", text(&challenge["id"]))).await
    };
    program.act("/queue").await.refused(403, "notForBots");
    accept(&program, person.act("/queue").await.ok()).await.refused(403, "notForBots");
    accept(&program, person.post("/games", open()).await.expect(201)).await.refused(403, "notForBots");
    let cup = person.post("/tournaments", plan(&site, "swiss")).await.expect(201);
    program.act(&format!("/tournaments/{}/join", text(&cup["id"]))).await.refused(403, "notForBots");
    for taker in [&person, &bot(&site, "Other").await] {
        assert_eq!(
            accept(taker, program.post("/games", open()).await.expect(201)).await.ok()["player1"]["bot"],
            true
        );
    }

    assert_eq!(person.post("/games", against("Robot")).await.expect(201)["invite"]["targetIsBot"], true);
    assert_eq!(person.items("/invites").await[0]["targetIsBot"], true);
    person.post("/games", merged(rated(), against("Robot"))).await.invalid("rated", "a bot");
    let over = Table::between(&person, &program, rated()).await.play(ten_moves().chain([end_round()])).await;
    assert_has(&over, json!({"rated": false, "ratingChange": null}));
    let guest = site.guest().await;
    let table = Table::between(&guest, &person, json!({})).await;
    guest
        .post("/auth/login", json!({"login": "Robot", "password": PASSWORD, "keepGuestGames": true}))
        .await
        .ok();
    assert_eq!(table.game().await["player1"]["id"], guest.id(), "a bot takes over no guest's seat");
    person.act("/me/bot").await.refused(409, "hasPlayed");
}

#[tokio::test]
async fn the_legal_actions_are_each_listed_once_and_each_is_accepted() {
    let site = Site::start().await;
    let table = site.table(json!({"gameSettings": {"boardSize": 4}})).await;
    let opening = [cast(0, 0), cast(1, 1), reveal(2), cast(3, 3)];
    table.play(opening.clone()).await;
    assert_eq!(table.brown.get(&table.path("/legal-actions")).await.ok(), json!({"items": []}));
    let actions = table.blue.items(&table.path("/legal-actions")).await;
    // Casts, transfers, reveals, swaps, the recovery and the ending.
    assert_eq!(actions.iter().collect::<std::collections::HashSet<_>>().len(), 13 + 13 + 3 + 2 + 1 + 1);
    assert!(actions.len() == 33 && actions.contains(&cast(0, 1)) && actions.contains(&reveal(0)));
    let rack = ["blueSun", "brownSun", "flower", "void"];
    for action in actions {
        let actions = [&opening[..], &[action]].concat();
        let round = json!({"gameSettings": {"boardSize": 4}, "player1SightTiles": rack, "player2SightTiles": rack, "actions": actions});
        table.blue.post("/practice", round).await.ok();
    }
}
