use super::*;

async fn reminders(player: &Client) -> Vec<Value> {
    player.items("/notifications").await.into_iter().filter(|item| item["kind"] == "tournament").collect()
}

#[tokio::test]
async fn entrants_are_reminded_and_it_starts_on_time_or_is_cancelled_with_one() {
    let site = Site::start().await;
    let (cup, lonely) = (
        Cup::of_guests(&site, "swiss", json!({}), 3).await,
        Cup::of_guests(&site, "swiss", json!({}), 1).await,
    );
    assert_eq!(reminders(&cup.players[0]).await.len(), 0);
    site.pass(HOUR - 15 * 60).await;
    eventually("they are reminded", async || {
        site.count("notifications WHERE kind = 'tournament'").await == 4
    })
    .await;
    let reminder =
        json!([{"tournamentId": cup.id, "tournamentName": "Club cup", "gameId": null, "read": false}]);
    assert_has(&json!(reminders(&cup.players[0]).await), reminder);
    cup.players[0].act("/notifications/read").await.expect(204);
    assert_eq!(reminders(&cup.players[0]).await[0]["read"], true);
    assert_has(
        &cup.players[2].act(&cup.path("/withdraw")).await.ok(),
        json!({"you": null, "entrantCount": 2}),
    );
    assert_eq!(reminders(&cup.players[2]).await.len(), 0);

    site.pass(15 * 60).await;
    cup.until(json!({"status": "running", "stage": 1})).await;
    lonely.until(json!({"status": "cancelled"})).await;
    assert_eq!(reminders(&lonely.players[0]).await.len(), 0);
}

#[tokio::test]
async fn a_weekly_one_keeps_its_local_hour_into_summer_time_until_it_is_cancelled() {
    let site = Site::start().await;
    let weekly =
        json!({"startsAt": "2030-03-29T19:00:00+01:00", "repeat": "weekly", "timeZone": " europe/berlin "});
    let cup = Cup::of_guests(&site, "swiss", weekly, 2).await;
    let next = format!("/tournaments/{}", text(&cup.start().await["nextId"]));
    let expected = json!({"startsAt": "2030-04-05T17:00:00Z", "timeZone": "Europe/Berlin", "name": "Club cup", "entrantCount": 0});
    assert_has(&site.nobody().get(&next).await.ok(), expected);
    assert_has(
        &cup.organiser.act(&format!("{next}/cancel")).await.ok(),
        json!({"status": "cancelled", "nextId": null}),
    );
    cup.play_stage().await;
    cup.until(json!({"status": "finished"})).await;
    assert_eq!(site.count("tournaments").await, 2);
}

#[tokio::test]
async fn an_outage_moves_a_break_an_arenas_close_and_a_start_that_is_near() {
    let mut site = Site::start().await;
    let mut resting = Cup::of_guests(&site, "swiss", json!({"breakSeconds": 100}), 4).await;
    let arena = Cup::of_guests(&site, "arena", json!({"minutes": 2}), 2).await;
    let near =
        Cup::of_guests(&site, "swiss", json!({"startsAt": site.clock.now() + TimeDelta::seconds(80)}), 2)
            .await;
    let far = Cup::of_guests(&site, "swiss", json!({}), 2).await;
    arena.start().await;
    resting.start().await;
    resting.play_stage().await;
    resting.until_break().await;

    resting.restart_after(&mut site, 600).await;
    eventually("all have their time back", async || {
        site.count("tournaments WHERE downtime_ms = 0").await == 0
    })
    .await;
    for (cup, field, seconds_left) in [
        (&resting, "nextStageAt", 100),
        (&arena, "endsAt", 120),
        (&near, "startsAt", 80),
        (&far, "startsAt", HOUR - 600),
    ] {
        assert_eq!(
            site.seconds_until(&site.nobody().get(&cup.path("")).await.ok()[field]),
            seconds_left,
            "{field}"
        );
    }
    site.pass(100).await;
    resting.until(json!({"stage": 2})).await;
}
