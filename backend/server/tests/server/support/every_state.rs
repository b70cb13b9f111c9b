//! A database with one of everything, and what the API says about it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::every_feature::use_every_feature;
use super::*;

/// Keeps the port out of links.
const FLAGS: [&str; 3] = ["--no-rate-limits", "--public-url", "https://play.example"];

/// Their rows last for minutes at most, or tell only of trouble.
const MAY_BE_EMPTY: [&str; 5] = ["attendance", "jobs", "oidc_flows", "outages", "queue_waits"];

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    time: DateTime<Utc>,
    token: String,
    /// A timed game in which it is the token's turn.
    running_game: String,
    answers: serde_json::Map<String, Value>,
}

impl Snapshot {
    /// Fills a new site, and reads all of it as one of its players.
    pub async fn take() -> (Site, Self) {
        let site = Site::with_flags(&FLAGS).await;
        let (alpha, beta) = (site.account("Alpha").await, site.account("Beta").await);
        let mut paths = end_games_in_every_way(&site, &alpha, &beta).await;
        paths.extend(use_every_feature(&site, &alpha, &beta).await);
        let running = leave_games_running(&site, &alpha, &beta).await;
        paths.extend(use_everything_else(&site, &running).await);
        site.jobs_at_rest().await;
        let fixed = ["/me/export", "/games", "/invites", "/tictactoe/boards", "/live-games", "/users/Beta"];
        let mut answers = serde_json::Map::new();
        for path in paths.into_iter().chain(fixed.map(str::to_owned)) {
            answers.insert(path.clone(), alpha.get(&path).await.ok());
        }
        assert_eq!(site.count("(SELECT DISTINCT status, end_reason FROM games) AS states").await, 14);
        assert_eq!(empty_tables(&site).await, [""; 0], "a release's data needs a row in every table");
        let snapshot =
            Self { time: site.clock.now(), token: alpha.token.unwrap(), running_game: running.id, answers };
        (site, snapshot)
    }

    /// Starts a server on restored data. It must give the same answers, and let the players go on.
    pub async fn check(&self, restored: Site) {
        restored.clock.advance(self.time - restored.clock.now());
        let site = restored.and_node(&FLAGS).await;
        let alpha = site.nobody().signed_in(&json!({"token": self.token}));
        for (path, answer) in &self.answers {
            assert_has(&alpha.get(path).await.ok(), answer.clone());
        }
        let beta = site.nobody().signed_in(&site.nobody().sign_in("Beta", PASSWORD).await.ok());
        let table = Table { id: self.running_game.clone(), blue: alpha, brown: beta };
        assert_has(
            &table.play([cast(3, 3), cast(4, 4), end_round()]).await,
            json!({"status": "completed", "ratingChange": {}}),
        );
        assert!(site.command(&["reports"]).await.unwrap().contains("Good luck"));
    }
}

async fn empty_tables(site: &Site) -> Vec<String> {
    let lasting = "SELECT relname FROM pg_class
                   WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relpersistence = 'p'";
    let mut empty = Vec::new();
    for table in list(&site.rows(lasting).await).iter().map(|row| text(&row["relname"])) {
        if !MAY_BE_EMPTY.contains(&table) && site.count(table).await == 0 {
            empty.push(table.to_owned());
        }
    }
    empty
}

/// Gives the paths of the invites.
async fn end_games_in_every_way(site: &Site, alpha: &Client, beta: &Client) -> Vec<String> {
    let has_ended = async |reason: &str| {
        eventually(reason, async || site.count(&format!("games WHERE end_reason = '{reason}'")).await == 1)
            .await;
    };
    let (_, expired) = invite(alpha, json!({})).await;
    site.pass(24 * 3600).await;
    has_ended("inviteExpired").await;
    let ((_, declined), (_, cancelled)) =
        (invite(alpha, against("Beta")).await, invite(alpha, json!({})).await);
    beta.act(&format!("{declined}/decline")).await.expect(204);
    alpha.delete(&cancelled).await.expect(204);

    for player in [alpha, beta] {
        player.act("/queue").await.ok();
    }
    Table::between(alpha, beta, timed(10, 0, 20)).await;
    site.pass(10).await;
    eventually("a flag fell", async || site.count("moves WHERE timed_out").await == 1).await;
    site.pass(20).await;
    has_ended("noShow").await;
    has_ended("readyTimeout").await;

    Table::between(alpha, beta, rated()).await.play([end_round()]).await;
    alpha.act(&Table::between(alpha, beta, json!({})).await.path("/abort")).await.ok();
    let left = Table::between(alpha, beta, json!({})).await;
    left.play([end_round()]).await;
    beta.act(&left.path("/decline")).await.ok();
    left.both("/rematch").await;
    let deserted = Table::between(alpha, &site.guest().await, json!({})).await;
    deserted.brown.delete("/me").await.expect(204);
    vec![expired, declined, cancelled]
}

async fn leave_games_running(site: &Site, alpha: &Client, beta: &Client) -> Table {
    alpha.post("/games", merged(computer("hard"), json!({"color": "brown"}))).await.expect(201);
    eventually("the computer moved", async || site.count("games WHERE awaits_computer").await == 0).await;
    invite(beta, against("Alpha")).await;
    let paused = Table::between(alpha, &site.guest().await, json!({"unlisted": true})).await;
    paused.play([end_round()]).await;
    alpha.act(&paused.path("/ready")).await.ok();
    alpha.get(&paused.path("/rounds/1/analysis")).await.ok();
    let running = Table::between(alpha, beta, rated()).await;
    let transfer = json!({"type": "transfer", "fromPosition": point(1, 1), "toPosition": point(2, 2)});
    let swap = json!({"type": "swap", "ownStonePosition": point(0, 0), "opponentStonePosition": point(2, 2)});
    let recover = json!({"type": "recover", "fromPosition": point(0, 0)});
    running.play([cast(0, 0), cast(1, 1), reveal(2), transfer, swap, recover]).await;
    running
}

/// Gives the paths of what it made.
async fn use_everything_else(site: &Site, running: &Table) -> Vec<String> {
    let Table { blue: alpha, brown: beta, .. } = running;
    running.say(beta, "Good luck").await.expect(201);
    running.say(alpha, AWKWARD_TEXT).await.expect(201);
    beta.put(&running.path("/chat/mute"), json!({})).await.expect(204);
    alpha
        .post("/reports", json!({"username": "Beta", "reason": "Too good", "gameId": running.id}))
        .await
        .expect(204);
    alpha.put(&format!("/blocks/{}", site.guest().await.name()), json!({})).await.expect(204);
    let share = running.share(json!({"title": "So far", "visibility": "public"})).await;
    alpha.put(&format!("{share}/notes/3"), json!({"text": "A guess"})).await.ok();
    let board = alpha.items("/tictactoe/boards").await[0]["id"].clone();
    alpha.post(&format!("/tictactoe/boards/{}/moves", text(&board)), json!({"position": 4})).await.ok();
    site.guest().await.act("/queue").await.ok();
    let paused = site.rows("SELECT game_id FROM analyses").await;
    vec![format!("{share}/turns"), share, format!("/games/{}/rounds/1/analysis", text(&paused[0]["game_id"]))]
}
