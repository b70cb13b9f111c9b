use crate::support::*;

#[tokio::test]
async fn a_game_is_played_with_its_players_on_two_servers() {
    let site = Site::with_two_nodes().await;
    let table = site.table(first_to(2)).await;
    assert_ne!(table.blue.url, table.brown.url);
    let mut sockets = [table.watch(&table.blue).await, table.watch(&table.brown).await];
    let ready = json!({"type": "ready", "gameId": table.id});
    let frames = [
        (0, table.move_frame(cast(0, 0))),
        (1, table.move_frame(json!({"type": "cast", "position": point(0, 1)}))),
        (0, table.move_frame(json!({"type": "recover", "fromPosition": point(0, 0)}))),
        (1, table.move_frame(json!({"type": "recover", "fromPosition": point(0, 1)}))),
        (0, table.move_frame(end_round())),
        (0, ready.clone()),
        (1, ready),
        (1, table.move_frame(cast(3, 3))),
        (0, table.move_frame(end_round())),
    ];
    for (version, (player, frame)) in (2..).zip(frames) {
        sockets[player].send(frame).await;
        for socket in &mut sockets {
            assert_has(&socket.next().await, json!({"game": {"version": version}}));
        }
    }
    assert_has(&table.game().await, json!({"status": "completed", "winner": "player2"}));
}

/// Plays blue's first move behind the servers' backs, as a commit would whose notice was lost.
async fn pass_the_turn_unannounced(site: &Site) {
    let action = json!({"type": "cast", "stoneId": "player1-0", "position": point(4, 4)});
    let append = format!(
        "INSERT INTO moves SELECT id, game_id, 1, 'player1', '{action}', false, NULL, NULL, started_at FROM rounds"
    );
    site.execute(&append).await.unwrap();
}

#[tokio::test]
async fn a_stale_cache_refuses_nothing_and_overwrites_nothing() {
    let site = Site::start().await;
    let (first, second) = (site.table(json!({})).await, site.table(json!({})).await);
    let _keeps_them_cached = (first.watch(&first.blue).await, second.watch(&second.blue).await);
    pass_the_turn_unannounced(&site).await;
    assert_eq!(first.try_move(&first.brown, cast(0, 0)).await.ok()["version"], 3);
    second.try_move(&second.blue, cast(0, 0)).await.refused(409, "notYourTurn");
}

#[tokio::test]
async fn a_subscriber_gets_a_change_whose_notice_was_lost() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let mut socket = table.watch(&table.brown).await;
    pass_the_turn_unannounced(&site).await;
    site.pass(3).await;
    assert_eq!(socket.next().await["game"]["version"], 2);
}

#[tokio::test]
async fn the_users_of_a_node_that_died_go_offline() {
    let site = Site::start().await;
    let user = site.guest().await;
    let node = uuid::Uuid::new_v4();
    let rows = format!(
        "INSERT INTO nodes VALUES ('{node}', 'infinity'); INSERT INTO presence VALUES ('{}', '{node}')",
        user.id()
    );
    site.execute(&rows).await.unwrap();
    let (mut socket, first) = site.nobody().follow(&format!("presence:{}", user.id())).await;
    assert_eq!(first, json!({"type": "presence", "userId": user.id(), "online": true}));
    site.execute(&format!("UPDATE nodes SET seen_at = now() - interval '11 s' WHERE id = '{node}'"))
        .await
        .unwrap();
    assert_eq!(socket.next().await["online"], false);
}

#[tokio::test]
async fn a_second_node_follows_moves_without_loading_the_game() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let mut sockets = [table.watch(&table.blue).await, table.watch(&table.brown).await];
    let mut blocker = site.sql.begin().await.unwrap();
    sqlx::query("LOCK TABLE game_invites").execute(&mut *blocker).await.unwrap();
    let mut followed = Value::Null;
    for (version, action) in (2..).zip([cast(0, 0), reveal(1), cast(2, 2)]) {
        sockets[version % 2].send(table.move_frame(action)).await;
        followed = sockets[(version + 1) % 2].until(json!({"game": {"version": version}})).await;
    }
    blocker.rollback().await.unwrap();
    assert_eq!(followed["game"], table.brown.get(&table.path("")).await.ok());
}

#[tokio::test]
async fn a_cache_that_is_ahead_of_the_database_leaves_no_gap_in_the_log() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let _keeps_it_cached = table.watch(&table.blue).await;
    table.play([cast(0, 0), cast(1, 1)]).await;
    site.execute("ALTER TABLE moves DISABLE TRIGGER USER; DELETE FROM moves").await.unwrap();
    assert_eq!(table.try_move(&table.blue, cast(2, 2)).await.ok()["round"]["turnNumber"], 2);
}

#[tokio::test]
async fn a_long_round_is_loaded_as_it_was_played_and_its_flag_falls_after_a_restart() {
    let mut site = Site::start().await;
    let table = site.table(timed(600, 1, 60)).await;
    let recover = |left| json!({"type": "recover", "fromPosition": point(left, 0)});
    let played =
        table.play([cast(0, 0), cast(1, 0), recover(0), recover(1)].into_iter().cycle().take(70)).await;
    assert_eq!(site.rows("SELECT turn_number FROM rounds").await, json!([{"turn_number": 65}]));
    assert_eq!(table.brown.get(&table.path("")).await.ok(), played);

    site.restart_after(0).await;
    site.pass(site.seconds_until(&played["deadlineAt"]) - 1).await;
    assert_eq!(site.count("moves").await, 70);
    site.pass(1).await;
    eventually("the flag falls", async || {
        site.count("moves WHERE timed_out AND turn_number = 71").await == 1
    })
    .await;
}

#[tokio::test]
async fn a_stale_cache_ends_no_round_that_has_moved_on() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let _keeps_it_cached = table.watch(&table.blue).await;
    pass_the_turn_unannounced(&site).await;
    table.try_move(&table.blue, end_round()).await.refused(409, "notYourTurn");
}
