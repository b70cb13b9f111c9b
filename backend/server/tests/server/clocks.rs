use crate::support::*;

fn clocks(player1: f64, player2: f64) -> Value {
    json!({"player1": player1, "player2": player2})
}

#[tokio::test]
async fn clocks_run_through_a_round_and_between_rounds() {
    let site = Site::start().await;
    let table = site.table(timed(300, 5, 30)).await;
    site.pass(12).await;
    assert_eq!(table.play([cast(0, 0)]).await["round"]["timeRemaining"], clocks(293.0, 300.0));
    site.pass(8).await;
    let game = table.play([cast(1, 1)]).await;
    assert_has(
        &game["round"],
        json!({"timeRemaining": clocks(293.0, 297.0), "lastMove": {"timeRemaining": clocks(293.0, 297.0)}}),
    );
    assert_eq!(site.seconds_until(&game["deadlineAt"]), 293);

    site.pass(160).await;
    assert_eq!(site.seconds_until(&table.play([end_round()]).await["deadlineAt"]), 30);
    site.pass(10).await;
    table.blue.act(&table.path("/ready")).await.ok();
    site.pass(15).await;
    assert_has(
        &table.brown.act(&table.path("/ready")).await.ok()["round"],
        json!({"roundNumber": 2, "timeRemaining": clocks(300.0, 300.0)}),
    );

    table.play([end_round()]).await;
    table.blue.act(&table.path("/ready")).await.ok();
    let mut watcher = table.watch(&site.nobody()).await;
    site.pass(30).await;
    watcher.until(json!({"game": {"status": "abandoned", "endReason": "readyTimeout", "winner": "player1", "deadlineAt": null}})).await;
}

#[tokio::test]
async fn time_runs_out_with_nobody_connected_and_that_player_can_still_win() {
    let site = Site::with_two_nodes().await;
    let table = site.table(timed(60, 0, 30)).await;
    site.stack_racks(&table, DIAGONAL, DIAGONAL).await;
    table.play([cast(0, 0), cast(4, 4)]).await;
    site.pass(60).await;
    eventually("the timeout is stored", async || site.count("moves WHERE timed_out").await == 1).await;
    let round = json!({"endedBy": "player1", "timeRemaining": clocks(0.0, 60.0), "lastMove": {"action": end_round(), "timedOut": true}});
    assert_has(
        &table.game().await,
        json!({"status": "betweenRounds", "roundWins": {"player1": 1, "player2": 0}, "round": round}),
    );
}

#[tokio::test]
async fn a_move_that_races_the_flag_is_recorded_or_times_out_but_never_both() {
    let site = Site::with_two_nodes().await;
    let mut tables = Vec::new();
    for _ in 0..12 {
        tables.push(site.table(timed(10, 0, 600)).await);
    }
    site.pass(9).await;
    let (early, racing) = (&tables[0], &tables[1..11]);
    let mut replies = vec![early.try_move(&early.blue, cast(0, 0)).await];
    replies.extend(
        tokio::join!(
            join_all(racing.iter().map(|table| table.try_move(&table.blue, cast(0, 0)))),
            site.pass(1)
        )
        .0,
    );
    replies.push(tables[11].try_move(&tables[11].blue, cast(0, 0)).await);
    assert_eq!((replies[0].status, replies[11].status), (200, 409));
    for (table, reply) in tables.iter().zip(replies) {
        let log = table.blue.get(&table.path("/rounds/1/moves")).await.ok();
        assert_has(&log["items"], json!([{"timedOut": reply.status != 200}]));
    }
}

#[tokio::test]
async fn a_restart_keeps_every_move_and_gives_the_outage_back_once() {
    let mut site = Site::start().await;
    let (playing, pausing) = (site.table(timed(60, 0, 30)).await, site.table(timed(60, 0, 30)).await);
    let (_, invite) = invite(&playing.blue, json!({})).await;
    let waiting = site.guest().await;
    waiting.act("/queue").await.ok();
    playing.play([cast(0, 0)]).await;
    pausing.play([end_round()]).await;
    site.pass(20).await;

    site.restart_after(100_000).await;
    eventually("all three games have their time back", async || {
        site.count("game_events WHERE given_back_ms = 100000000").await == 3
    })
    .await;
    let read = async |path: &str| site.nobody().get(path).await.ok();
    assert_eq!(site.seconds_until(&read(&playing.path("")).await["deadlineAt"]), 40);
    assert_eq!(site.seconds_until(&read(&pausing.path("")).await["deadlineAt"]), 10);
    assert_eq!(site.seconds_until(&read(&invite).await["expiresAt"]), 86_380);
    assert_eq!(site.seconds_until(&waiting.on(site.url(0)).act("/queue").await.ok()["expiresAt"]), 580);

    let moved = playing.try_move(&playing.brown.on(site.url(0)), cast(1, 1)).await.ok();
    assert_has(&moved["round"], json!({"turnNumber": 3, "timeRemaining": clocks(60.0, 40.0)}));
    site.pass(10).await;
    eventually("the deadline fires", async || read(&pausing.path("")).await["endReason"] == "readyTimeout")
        .await;
    assert_eq!(
        (site.count("outages").await, site.count("game_events WHERE type = 'timeGivenBack'").await),
        (1, 3)
    );
}
