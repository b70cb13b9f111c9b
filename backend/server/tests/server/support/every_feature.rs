//! What a [`Snapshot`] holds beside ordinary games. Each function gives the paths that show what it made.

use chrono::TimeDelta;

use super::*;

const DAY: i64 = 24 * 3600;

/// It moves the clock on by days, so call it while no timed game runs.
pub async fn use_every_feature(site: &Site, alpha: &Client, beta: &Client) -> Vec<String> {
    let mut paths = play_slowly_and_in_variants(site, alpha, beta).await;
    paths.extend(hold_tournaments(site, alpha, beta).await);
    paths.extend(keep_personal_things(site, alpha).await);
    paths.extend(host(site, alpha).await);
    paths
}

async fn play_slowly_and_in_variants(site: &Site, alpha: &Client, beta: &Client) -> Vec<String> {
    let (claimed, timed_out) =
        (Table::between(alpha, beta, json!({})).await, Table::between(alpha, beta, slow(1)).await);
    for table in [&claimed, &timed_out] {
        table.play([cast(0, 0), cast(1, 1), cast(2, 2)]).await;
    }
    site.pass(7 * DAY).await;
    eventually("a slow game timed out", async || timed_out.game().await["endReason"] == "timedOut").await;
    alpha.act(&claimed.path("/claim")).await.ok();

    let settings = json!({"boardSize": 7, "tilePool": "random", "scoring": {"flower": 25}});
    let terms = json!({"gameSettings": settings, "winCondition": {"type": "leadByN", "lead": 3}});
    let variant = Table::between(alpha, beta, merged(slow(3), terms)).await;
    variant.play([cast(6, 6), reveal(5), end_round()]).await;
    variant.both("/ready").await;
    variant.play([cast(0, 0), cast(1, 1)]).await;
    alpha.post(&variant.path("/rounds/1/retry"), json!({"turnNumber": 3})).await.expect(201);
    alpha.post("/games", json!({"opponent": {"type": "open"}})).await.expect(201);
    vec![variant.path("/rounds/2/turns")]
}

/// One is finished, one is running, and one is yet to start.
async fn hold_tournaments(site: &Site, alpha: &Client, beta: &Client) -> Vec<String> {
    let mut paths = Vec::new();
    for (format, more) in [
        ("knockout", merged(slow(2), json!({"prizes": ["A cake"]}))),
        ("roundRobin", slow(2)),
        ("swiss", merged(timed(600, 0, 60), json!({"stages": 3, "repeat": "weekly"}))),
    ] {
        let plan =
            json!({"name": "Cup", "format": format, "startsAt": site.clock.now() + TimeDelta::days(1)});
        let made = alpha.post("/tournaments", merged(merged(plan, first_to(1)), more)).await.expect(201);
        let path = format!("/tournaments/{}", text(&made["id"]));
        for player in [alpha, beta] {
            player.act(&format!("{path}/join")).await.ok();
        }
        if format != "swiss" {
            alpha.act(&format!("{path}/start")).await.ok();
        }
        if format == "knockout" {
            let pairings = alpha.items(&format!("{path}/pairings")).await;
            beta.act(&format!("/games/{}/resign", text(&pairings[0]["gameId"]))).await.ok();
            eventually("the cup is won", async || alpha.get(&path).await.ok()["status"] == "finished").await;
        }
        paths.extend(["", "/standings", "/pairings"].map(|rest| format!("{path}{rest}")));
    }
    paths.push("/users/Alpha/trophies".to_owned());
    paths
}

async fn keep_personal_things(site: &Site, alpha: &Client) -> Vec<String> {
    alpha.put("/follows/Beta", json!({})).await.expect(204);
    alpha.patch("/notifications/settings", json!({"mail": false})).await.ok();
    alpha.with("idempotency-key", alpha.id()).with_token(&["read"]).await;
    alpha.solve(&alpha.get("/puzzles/today").await.ok()).await;
    let bot = site.account("Robot").await;
    bot.act("/me/bot").await.ok();
    // These two come from outside services. The bot has no games, so nothing is ever pushed.
    let (alpha_id, bot_id) = (alpha.id(), bot.id());
    let from_outside = format!(
        "INSERT INTO oidc_identities VALUES ('https://id.example', 'alpha', '{alpha_id}');
         INSERT INTO push_subscriptions SELECT id, 'https://push.invalid/1', sha256('key'), 'sixteen letters.', now()
         FROM sessions WHERE user_id = '{bot_id}'"
    );
    site.execute(&from_outside).await.unwrap();
    ["/me", "/me/tokens", "/me/puzzles", "/notifications", "/notifications/settings", "/users/Robot"]
        .map(str::to_owned)
        .to_vec()
}

async fn host(site: &Site, alpha: &Client) -> Vec<String> {
    site.command(&["grant-host", "Alpha"]).await.unwrap();
    alpha.patch("/host/site", json!({"name": "Our club", "notice": "Welcome"})).await.ok();
    alpha.post("/host/join-links", json!({"label": "Friends"})).await.expect(201);
    assert!(alpha.act("/host/users/Robot/reset-link").await.status < 300);
    ["/host/join-links", "/host/log", "/host/reports"].map(str::to_owned).to_vec()
}
