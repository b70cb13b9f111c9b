use super::*;

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_followed_live_and_ends_with_trophies() {
    let site = Site::with_two_nodes().await;
    let mut players = Vec::new();
    for (name, rating) in [("Low", 1400), ("High", 1800), ("Middle", 1600)] {
        players.push(site.established(name, rating).await);
    }
    let more = json!({"rated": true, "prizes": [AWKWARD_TEXT], "breakSeconds": 30});
    let cup = Cup::among(&site, merged(plan(&site, "knockout"), more), players).await;
    let (mut visitor, first) = site.nobody().on(site.url(1)).follow(&format!("tournament:{}", cup.id)).await;
    assert_has(
        &first,
        json!({"type": "tournament", "tournament": {"status": "scheduled", "entrantCount": 3, "stage": 0}}),
    );

    assert_has(
        &cup.start().await,
        json!({"status": "running", "stage": 1, "stageCount": 2, "openToEntries": false}),
    );
    let bye = json!({"player1": "High", "player2": null, "gameId": null, "winner": "player1"});
    visitor
        .until(json!({"pairings": [bye, {"player1": "Middle", "player2": "Low", "finished": false}]}))
        .await;
    let semi_final = cup.tables_in_play().await.remove(0);
    assert_has(&semi_final.game().await, json!({"tournamentId": cup.id, "rated": true}));
    assert_has(&semi_final.blue.follow("me").await.1, json!({"games": [{"tournamentId": cup.id}]}));
    semi_final.blue.act(&semi_final.path("/abort")).await.refused(409, "cannotAbort");
    semi_final.play([end_round()]).await;
    assert_eq!(cup.pairings().await[1]["winner"], "player2", "a result shows at once");

    let resting = visitor.until_that(|frame| frame["tournament"]["nextStageAt"].is_string()).await;
    assert_eq!(site.seconds_until(&resting["tournament"]["nextStageAt"]), 30);
    site.pass(30).await;
    cup.until(json!({"stage": 2, "nextStageAt": null})).await;
    cup.play_stage().await;
    visitor.until(json!({"tournament": {"status": "finished", "winner": {"username": "Low"}}})).await;
    assert_eq!(cup.ranking().await, [(0, 2), (1, 1), (2, 0)]);
    let trophy = json!({"tournamentId": cup.id, "name": "Club cup", "place": 1, "prize": AWKWARD_TEXT, "entrantCount": 3});
    assert_has(&json!(site.nobody().items("/users/low/trophies").await), json!([trophy]));
    assert_has(
        &json!(site.nobody().items("/users/middle/trophies").await),
        json!([{"place": 3, "prize": null}]),
    );
}

#[tokio::test]
async fn in_a_round_robin_all_meet_whoever_they_block_and_a_bye_scores_nothing() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "roundRobin", json!({}), 3).await;
    for other in &cup.players[1..] {
        cup.players[0].put(&format!("/blocks/{}", other.name()), json!({})).await.expect(204);
    }
    cup.start().await;
    for stage in 1..=3 {
        cup.until(json!({"stage": stage})).await;
        let table = cup.tables_in_play().await.remove(0);
        let is_blocked = [&table.blue, &table.brown].iter().any(|player| player.id() == cup.players[0].id());
        assert_eq!(table.say(&table.blue, "Hello").await.status, if is_blocked { 403 } else { 201 });
        cup.play_stage().await;
    }
    cup.until(json!({"status": "finished", "winner": {"id": cup.players[0].id()}})).await;
    assert_eq!(cup.ranking().await, [(0, 2), (1, 1), (2, 0)]);
}

#[tokio::test]
async fn a_league_starts_all_its_games_together() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "roundRobin", json!({"timeControl": null, "daysPerMove": 2}), 4).await;
    cup.start().await;
    let tables = cup.tables_in_play().await;
    assert_eq!((tables.len(), &tables[5].game().await["daysPerMove"]), (6, &json!(2)));
    cup.play_stage().await;
    cup.until(json!({"status": "finished"})).await;
    assert_eq!(cup.ranking().await, [(0, 3), (1, 2), (2, 1), (3, 0)]);
}

#[tokio::test]
async fn two_nodes_start_each_swiss_stage_once_with_no_second_bye_and_late_entry_until_half_way() {
    let site = Site::with_two_nodes().await;
    let mut cup = Cup::of_guests(&site, "swiss", json!({"stages": 3}), 4).await;
    let start = cup.path("/start");
    let organisers = [0, 1, 0, 1].map(|node| cup.organiser.on(site.url(node)));
    assert_eq!(count(&join_all(organisers.iter().map(|organiser| organiser.act(&start))).await, 200), 4);
    cup.players.push(site.guest().await);
    cup.players[4].act(&cup.path("/join")).await.ok();
    for stage in 2..=3 {
        cup.play_stage().await;
        // Wakes both directors at the same moment.
        site.pass(1).await;
        cup.until(json!({"stage": stage})).await;
        site.guest().await.act(&cup.path("/join")).await.refused(409, "entryClosed");
    }
    cup.play_stage().await;
    cup.until(json!({"status": "finished"})).await;

    let pairings = cup.pairings().await;
    let byes: Vec<_> = pairings
        .iter()
        .filter(|pairing| pairing["player2"].is_null())
        .map(|bye| &bye["player1"]["id"])
        .collect();
    assert!(byes.len() == 2 && byes[0] != byes[1], "{byes:?}");
    assert_eq!((pairings.len(), site.count("games").await), (8, 6));
    assert_eq!(cup.ranking().await.iter().map(|(_, points)| points).sum::<u64>(), 8);
}

#[tokio::test]
async fn an_arena_pairs_nobody_who_is_away_or_playing_elsewhere_and_doubles_a_streak() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "arena", json!({"minutes": 5}), 4).await;
    let [first, second, _away, busy] = &cup.players[..] else { panic!() };
    Table::between(busy, &site.guest().await, timed(600, 0, 60)).await;
    let _sockets = [busy.socket().await, first.socket().await, second.socket().await];
    cup.start().await;
    for stage in 1..=3 {
        cup.until(json!({"stage": stage})).await;
        cup.play_stage().await;
    }
    cup.until(json!({"stage": 4})).await;
    assert_eq!(cup.pairings().await.len(), 4);
    assert_eq!(cup.ranking().await, [(0, 8), (1, 0), (2, 0), (3, 0)]);
}

#[tokio::test]
async fn stalling_at_an_arenas_close_gains_nothing() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "arena", merged(first_to(3), json!({"minutes": 1})), 2).await;
    let _sockets = join_all(cup.players.iter().map(Client::socket)).await;
    assert_eq!(site.seconds_until(&cup.start().await["endsAt"]), 60);
    cup.until(json!({"stage": 1})).await;
    let table = cup.tables_in_play().await.remove(0);
    table.play([end_round()]).await;
    table.both("/ready").await;

    site.pass(60).await;
    cup.until(json!({"status": "finished", "winner": {"id": table.brown.id()}})).await;
    table.resign(&table.brown).await;
    assert_eq!(
        cup.ranking().await[0],
        (cup.place_of(&table.brown.user), 2),
        "what follows the close does not count"
    );
}

#[tokio::test]
async fn the_daily_limit_on_a_pair_makes_a_game_unrated_and_does_not_stop_it() {
    let site = Site::start().await;
    let players = vec![site.account("First").await, site.account("Second").await];
    for _ in 0..5 {
        Table::between(&players[0], &players[1], rated()).await.play([end_round()]).await;
    }
    let cup = Cup::among(&site, merged(plan(&site, "knockout"), json!({"rated": true})), players).await;
    cup.start().await;
    assert_has(&cup.tables_in_play().await[0].game().await, json!({"status": "active", "rated": false}));
}
