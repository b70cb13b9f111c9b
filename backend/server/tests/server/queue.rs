use std::collections::HashSet;

use crate::support::*;

/// Pairs the two, and gives their game's path.
async fn pair(first: &Client, second: &Client) -> String {
    assert_eq!(first.act("/queue").await.ok()["status"], "waiting");
    format!("/games/{}", text(&second.act("/queue").await.ok()["gameId"]))
}

#[tokio::test]
async fn two_who_join_are_paired_and_told_on_every_tab() {
    let site = Site::with_two_nodes().await;
    let (first, second) = (site.guest_on(0).await, site.guest_on(1).await);
    let (mut tab, mut other_tab) = (first.follow("me").await.0, first.on(site.url(1)).follow("me").await.0);
    first.get("/queue").await.refused(404, "notFound");
    let entry = first.act("/queue").await.ok();
    assert_eq!((first.act("/queue").await.ok(), site.seconds_until(&entry["expiresAt"])), (entry, 600));
    assert_eq!(first.get("/me").await.ok()["inQueue"], true);

    let matched = second.act("/queue").await.ok();
    for tab in [&mut tab, &mut other_tab] {
        tab.until(json!({"queue": {"status": "matched", "gameId": matched["gameId"]}})).await;
    }
    let path = format!("/games/{}", text(&matched["gameId"]));
    let game = first.get(&path).await.ok();
    assert_has(&game, timed(300, 10, 30));
    assert_has(&game, first_to(5));
    assert_eq!(first.get("/me").await.ok()["inQueue"], false);

    second.delete("/queue").await.expect(204);
    assert_eq!(second.act("/queue").await.ok(), matched, "a matched entry stays until its game ends");
    first.act(&format!("{path}/resign")).await.ok();
    tab.until(json!({"queue": null, "games": []})).await;
    assert_eq!(site.count("matchmaking_queue").await, 0);
}

#[tokio::test]
async fn two_hundred_who_join_at_once_make_a_hundred_games() {
    let site = Site::with_two_nodes().await;
    let guests = site.guests(200).await;
    assert_eq!(count(&join_all(guests.iter().map(|guest| guest.act("/queue"))).await, 200), 200);
    let games = site.rows("SELECT player1_id, player2_id, player1_color FROM games").await;
    let values = |columns: &[&str]| {
        list(&games)
            .iter()
            .flat_map(|game| columns.iter().map(|column| text(&game[column]).to_owned()))
            .collect::<HashSet<_>>()
            .len()
    };
    assert_eq!(
        (list(&games).len(), values(&["player1_id", "player2_id"]), values(&["player1_color"])),
        (100, 200, 2)
    );
    assert_eq!(site.count("matchmaking_queue WHERE status = 'matched'").await, 200);
}

#[tokio::test]
async fn joining_and_cancelling_from_several_devices_never_pairs_anyone_twice() {
    let site = Site::with_two_nodes().await;
    let guests = site.guests(6).await;
    let devices = guests.iter().flat_map(|guest| [0, 1, 0].map(|node| guest.on(site.url(node))));
    join_all(devices.map(async |device| {
        for _ in 0..3 {
            device.act("/queue").await.ok();
            device.delete("/queue").await.expect(204);
        }
    }))
    .await;
    for guest in &guests {
        guest.act("/queue").await.ok();
    }
    for guest in &guests {
        assert_eq!(list(&guest.get("/games").await.ok()["items"]).len(), 1);
    }
}

#[tokio::test]
async fn a_timed_game_keeps_its_players_out_of_the_queue_and_an_untimed_one_does_not() {
    let site = Site::start().await;
    let untimed = site.table(json!({})).await;
    untimed.blue.act("/queue").await.ok();
    Table::between(&untimed.blue, &untimed.brown, json!({})).await;
    untimed.blue.get("/queue").await.ok();
    Table::between(&untimed.blue, &untimed.brown, timed(60, 0, 30)).await;
    untimed.blue.get("/queue").await.refused(404, "notFound");
    untimed.brown.act("/queue").await.refused(409, "inTimedGame");
}

#[tokio::test]
async fn the_entry_of_a_client_with_no_socket_lasts_ten_minutes() {
    let site = Site::start().await;
    let program = site.guest().await;
    let entry = program.act("/queue").await.ok();
    site.pass(599).await;
    assert_eq!(program.act("/queue").await.ok(), entry);
    site.pass(1).await;
    eventually("the entry expires", async || program.get("/queue").await.status == 404).await;
    assert_eq!(program.get("/me").await.ok()["inQueue"], false);
}

#[tokio::test]
async fn closing_one_tab_keeps_the_entry_and_closing_all_for_thirty_seconds_does_not() {
    let site = Site::with_two_nodes().await;
    let player = site.guest().await;
    let (mut presence, _) = site.nobody().follow(&format!("presence:{}", player.id())).await;
    let (tab, other_tab) = (player.socket().await, player.on(site.url(1)).socket().await);
    eventually("both tabs are known", async || site.count("presence").await == 2).await;
    let entry = player.act("/queue").await.ok();
    drop(tab);
    eventually("one tab is gone", async || site.count("presence").await == 1).await;
    site.pass(100).await;
    assert_eq!(player.act("/queue").await.ok(), entry);

    presence.until(json!({"online": true})).await;
    drop(other_tab);
    presence.until(json!({"online": false})).await;
    site.pass(29).await;
    assert_eq!(player.act("/queue").await.ok(), entry);
    site.pass(1).await;
    eventually("the entry is removed", async || player.get("/queue").await.status == 404).await;
}

#[tokio::test]
async fn a_no_show_aborts_the_game_and_frees_the_opponent() {
    let site = Site::start().await;
    let (first, second) = (site.guest().await, site.guest().await);
    let path = pair(&first, &second).await;
    assert_eq!(site.seconds_until(&first.get(&path).await.ok()["noShowAt"]), 30);
    let (mut lobby, _) = second.follow("me").await;
    site.pass(30).await;
    lobby.until(json!({"queue": null})).await;
    assert_has(
        &first.get(&path).await.ok(),
        json!({"status": "abandoned", "endReason": "noShow", "winner": null}),
    );
    assert_eq!(second.act("/queue").await.ok()["status"], "waiting");
}

#[tokio::test]
async fn whoever_keeps_aborting_waits_two_minutes_and_their_opponent_does_not() {
    let site = Site::start().await;
    let (quitter, patient) = (site.guest().await, site.guest().await);
    for _ in 0..3 {
        quitter.act(&format!("{}/abort", pair(&quitter, &patient).await)).await.ok();
    }
    let refused = quitter.act("/queue").await;
    refused.refused(429, "queueCooldown");
    assert_eq!(refused.header("retry-after"), "120");
    patient.act("/queue").await.ok();
    site.pass(120).await;
    assert_eq!(quitter.act("/queue").await.ok()["status"], "matched");
}
