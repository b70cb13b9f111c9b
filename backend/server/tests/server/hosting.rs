use crate::support::*;
use crate::tournaments::plan;

async fn host(site: &Site) -> Client {
    let host = site.account("Host").await;
    site.command(&["grant-host", "host"]).await.unwrap();
    host
}

/// The actions, the oldest first.
async fn logged(host: &Client) -> Vec<String> {
    host.items("/host/log").await.iter().rev().map(|deed| text(&deed["action"]).to_owned()).collect()
}

fn registration(name: &str, code: &Value) -> Value {
    json!({"username": name, "email": format!("{name}@example.com"), "password": PASSWORD, "joinCode": code})
}

#[tokio::test]
async fn a_server_with_no_host_prints_a_link_that_makes_one() {
    let site = Site::without_nodes(true).await;
    let mut server =
        Process::serve(&["--database-url", &site.database.url, "--members-only", "--no-sign-ups"]).await;
    assert!(server.printed("This site has no host yet.").await.contains("grant-host"));
    let code = json!(server.printed(&format!("Or become one by opening {}/join#token=", server.url)).await);
    let stranger = server.nobody();
    assert_eq!(stranger.post("/auth/join-link", json!({"joinCode": code})).await.ok()["makesHost"], true);
    let replies =
        join_all(["First", "Second"].map(|name| stranger.post("/auth/register", registration(name, &code))))
            .await;
    assert_eq!(
        (count(&replies, 201), count(&replies, 410), site.count("users WHERE role = 'host'").await),
        (1, 1, 1)
    );
    assert!(!server.terminate().await.contains(text(&code)), "the log holds the link");
}

#[tokio::test]
async fn a_site_with_accounts_puts_no_such_link_in_a_log() {
    let site = Site::without_nodes(true).await;
    site.command(&["add-user", "Member", "member@example.com"]).await.unwrap();
    let mut server = Process::serve(&["--database-url", &site.database.url]).await;
    assert!(server.printed("This site has no host yet.").await.contains("grant-host"));
    assert_eq!(site.count("join_links").await, 0);
}

#[tokio::test]
async fn a_silenced_guest_stays_so_in_an_account() {
    let site = Site::start().await;
    let (host, account, guest) = (host(&site).await, site.account("Regular").await, site.guest().await);
    host.patch(&format!("/host/users/{}", guest.name()), json!({"silenced": true})).await.ok();
    let named = merged(registration("Named", &Value::Null), json!({"displayName": "A slur"}));
    guest.post("/auth/register", named).await.refused(403, "silenced");
    guest
        .post("/auth/login", json!({"login": "Regular", "password": PASSWORD, "keepGuestGames": true}))
        .await
        .ok();
    assert_eq!(account.get("/me").await.ok()["silenced"], true);
}

#[tokio::test]
async fn an_account_becomes_the_first_host_by_the_printed_link_and_by_no_other() {
    let site = Site::start().await;
    let mut server = Process::serve(&["--database-url", &site.database.url]).await;
    let printed = json!({"joinCode": server.printed(&format!("Or become one by opening {}/join#token=", server.url)).await});
    server.terminate().await;
    // That server's clock is the real one.
    site.execute("UPDATE join_links SET expires_at = NULL").await.unwrap();
    let (first, second) = (site.account("First").await, site.account("Second").await);
    first.post("/me/host", printed.clone()).await.expect(204);
    let ordinary = json!({"joinCode": first.post("/host/join-links", json!({})).await.expect(201)["code"]});
    site.command(&["revoke-host", "First"]).await.unwrap();
    for link in [printed, ordinary] {
        second.post("/me/host", link).await.refused(410, "joinLinkExpired");
    }
    first.get("/host/log").await.refused(403, "notAllowed");
}

#[tokio::test]
async fn a_join_link_keeps_to_its_uses_its_days_and_its_revocation() {
    let site = Site::start().await.and_node(&["--no-sign-ups", "--members-only"]).await;
    let (host, stranger) = (host(&site).await, site.nobody().on(site.url(1)));
    let link = async |limits| host.post("/host/join-links", limits).await.expect(201);
    let (twice, brief, revoked) = (
        link(json!({"maxUses": 2, "label": "Class"})).await,
        link(json!({"days": 1})).await,
        link(json!({})).await,
    );
    let join = async |name: &str, link: &Value| {
        stranger.post("/auth/register", registration(name, &link["code"])).await
    };
    join("Nobody", &json!({})).await.refused(403, "signUpsDisabled");
    join("Host", &twice).await.refused(409, "usernameTaken");
    assert_eq!(count(&join_all(["First", "Second", "Third"].map(|name| join(name, &twice))).await, 201), 2);
    join("Early", &brief).await.expect(201);
    host.delete(&format!("/host/join-links/{}", text(&revoked["id"]))).await.expect(204);
    site.pass(24 * 3600).await;
    for dead in [&twice, &brief, &revoked, &json!({"code": "a\0"})] {
        join("Late", dead).await.refused(410, "joinLinkExpired");
    }
    let listed = json!([{"revoked": true, "works": false}, {"uses": 1, "works": false}, {"uses": 2, "label": "Class"}]);
    assert_has(&json!(host.items("/host/join-links").await), listed);
}

#[tokio::test]
async fn strangers_to_a_members_only_site_get_its_name_but_no_notice_or_preview() {
    let site = Site::start().await.and_node(&["--members-only"]).await;
    let host = host(&site).await;
    host.patch("/host/site", json!({"name": " Our club ", "notice": AWKWARD_TEXT})).await.ok();
    host.patch("/host/site", json!({"name": "x".repeat(41)})).await.invalid("name", "1 to 40");
    let page = Table::between(&host, &site.guest().await, json!({}))
        .await
        .share(json!({"title": "Private matters"}))
        .await
        .replace("/shares", "//shared");
    let stranger = site.nobody().on(site.url(1));
    assert!(site.nobody().get(&page).await.text.contains("Private matters"));
    assert!(!stranger.get(&page).await.text.contains("Private matters"));
    assert_has(
        &stranger.get("/site").await.ok(),
        json!({"name": "Our club", "notice": null, "membersOnly": true, "guests": false}),
    );
    assert_eq!(host.on(site.url(1)).get("/site").await.ok()["notice"], AWKWARD_TEXT);
    assert_eq!(
        host.patch("/host/site", json!({"notice": " "})).await.ok(),
        json!({"name": "Our club", "notice": null})
    );
}

#[tokio::test]
async fn a_host_reads_a_report_deals_with_it_and_it_is_all_recorded() {
    let site = Site::start().await;
    let (host, rude) = (host(&site).await, site.account("Rude").await);
    let table = Table::between(&rude, &site.guest().await, json!({})).await;
    rude.patch("/me", json!({"displayName": "A slur"})).await.ok();
    table.say(&rude, "An insult").await.expect(201);
    let (share, mut socket) = (table.share(json!({"title": "Mockery"})).await, rude.socket().await);
    let code = share.strip_prefix("/shares/").unwrap();
    let report =
        json!({"username": "rude", "reason": "See for yourself", "gameId": table.id, "shareCode": code});
    table.brown.post("/reports", report).await.expect(204);
    let evidence = json!({"reported": {"username": "Rude"}, "displayName": "A slur", "messages": ["An insult"], "shared": ["Mockery"], "shareCode": code});
    assert_has(&json!(host.items("/host/reports").await), json!([evidence]));
    assert_has(
        &json!(host.items("/host/users?search=SLUR").await),
        json!([{"email": "Rude@example.com", "openReports": 1}]),
    );
    host.get(&format!("/host/users?search={}", "a".repeat(255))).await.invalid("search", "at most 254");

    for _ in 0..2 {
        let member =
            host.patch("/host/users/rude", json!({"silenced": true, "clearDisplayName": true})).await.ok();
        assert_has(&member, json!({"silenced": true, "user": {"displayName": null}}));
        host.act("/host/reports/1/close").await.expect(204);
    }
    assert_eq!(
        socket.ask(json!({"type": "chat", "gameId": table.id, "text": "More"})).await["code"],
        "silenced"
    );
    rude.patch("/me", json!({"displayName": "Another"})).await.refused(403, "silenced");
    rude.patch(&share, json!({"title": "More"})).await.refused(403, "silenced");
    rude.put(&format!("{share}/notes/1"), json!({"text": "More"})).await.refused(403, "silenced");
    rude.post("/tournaments", plan(&site, "swiss")).await.refused(403, "silenced");
    table.try_move(&rude, cast(0, 0)).await.ok();
    host.delete(&format!("/host{share}")).await.expect(204);
    site.nobody().get(&share).await.refused(410, "shareRevoked");

    let renamed = host.patch("/host/users/rude", json!({"clearUsername": true, "banned": true})).await.ok();
    assert_eq!(socket.close_code().await, 4401);
    site.command(&["unban", text(&renamed["user"]["username"])]).await.unwrap();
    rude.sign_in("rude@example.com", PASSWORD).await.ok();
    assert_eq!(
        (host.items("/host/reports").await.len(), host.items("/host/reports?status=closed").await.len()),
        (0, 1)
    );
    assert_eq!(
        logged(&host).await,
        [
            "grantHost",
            "silence",
            "clearDisplayName",
            "closeReport",
            "clearShare",
            "ban",
            "clearUsername",
            "unban"
        ]
    );
    let latest =
        json!([{"host": null, "user": {"id": rude.id()}}, {"host": {"username": "Host"}, "detail": "Rude"}]);
    assert_has(&json!(host.items("/host/log?limit=2").await), latest);
}

#[tokio::test]
async fn a_reset_link_works_once_with_no_mail_and_never_for_another_host() {
    let site = Site::start().await;
    let (host, member) = (host(&site).await, site.account("Member").await);
    let link = async || host.act("/host/users/member/reset-link").await;
    let reset = async |link: &Value| {
        site.nobody()
            .post("/auth/password/reset", json!({"token": link["token"], "password": "a new one!"}))
            .await
    };
    let (replaced, latest) = (link().await.expect(201), link().await.expect(201));
    reset(&replaced).await.refused(410, "linkExpired");
    reset(&latest).await.ok();
    reset(&latest).await.refused(410, "linkExpired");
    member.get("/me").await.refused(401, "unauthorized");

    let before_promotion = link().await.expect(201);
    site.command(&["grant-host", "member"]).await.unwrap();
    reset(&before_promotion).await.refused(410, "linkExpired");
    link().await.refused(403, "userIsHost");
    site.account("Third").await;
    let kept = host.act("/host/users/third/reset-link").await.expect(201);
    host.patch("/host/users/member", json!({"banned": true})).await.refused(403, "userIsHost");
    site.command(&["ban", "host"]).await.unwrap();
    reset(&kept).await.refused(410, "linkExpired");
}

#[tokio::test]
async fn a_cheat_is_taken_off_the_leaderboard_and_a_host_can_cancel_any_tournament() {
    let site = Site::start().await;
    let (host, cheat) = (host(&site).await, site.account("Cheat").await);
    Table::between(&host, &cheat, rated()).await.play([end_round()]).await;
    for (is_off, listed) in [(true, 1), (false, 2)] {
        host.patch("/host/users/cheat", json!({"offLeaderboard": is_off})).await.ok();
        assert_eq!(site.nobody().items("/leaderboard").await.len(), listed);
    }
    let cup = cheat.post("/tournaments", plan(&site, "swiss")).await.expect(201);
    host.act(&format!("/tournaments/{}/cancel", text(&cup["id"]))).await.ok();
    assert_eq!(logged(&host).await[1..], ["takeOffLeaderboard", "putOnLeaderboard", "cancelTournament"]);
}

#[tokio::test]
async fn the_figures_count_players_games_waits_failed_jobs_and_the_last_backup() {
    let site = Site::start().await;
    let (host, guest) = (host(&site).await, site.guest().await);
    guest.post("/games", merged(computer("easy"), json!({"color": "blue"}))).await.expect(201);
    site.pass(24 * 3600).await;
    guest.act("/queue").await.ok();
    site.pass(8).await;
    host.act("/queue").await.ok();
    site.execute("INSERT INTO jobs (kind, key, payload, last_error, failed_at) VALUES ('sendLink', '1', '{}', 'No mail server', '2030-01-02 00:00Z')").await.unwrap();
    let figures = host.get("/host/figures").await.ok();
    assert_has(
        &figures,
        json!({"accounts": 1, "gamesInPlay": 2, "backedUpAt": null, "failedJobs": [{"count": 1, "lastError": "No mail server"}]}),
    );
    let days = json!([
        {"day": "2029-12-31", "players": 0, "games": 0},
        {"players": 1, "games": 1, "medianWaitSeconds": null, "failedJobs": 0},
        {"players": 2, "games": 1, "medianWaitSeconds": 4.0, "failedJobs": 1},
    ]);
    assert_has(&json!(list(&figures["days"])[27..]), days);

    let folder = tempfile::tempdir().unwrap();
    site.command(&["backup", folder.path().join("site.dump").to_str().unwrap()]).await.unwrap();
    assert!(host.get("/host/figures").await.ok()["backedUpAt"].is_string());
}
