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

/// Changes the turn behind the servers' backs, as a commit would whose notice was lost.
async fn pass_the_turn_unannounced(site: &Site) {
    site.execute(
        "UPDATE rounds SET game_version = game_version + 1, turn_number = 2, current_turn_player = 'player2'",
    )
    .await
    .unwrap();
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

/// A move writes only its round's row and a resignation the game's too, so they must meet there.
#[tokio::test]
async fn a_move_and_a_resignation_on_two_nodes_are_stored_one_after_the_other() {
    let site = Site::with_two_nodes().await;
    for _ in 0..20 {
        let table = Table::between(&site.guest_on(0).await, &site.guest_on(1).await, json!({})).await;
        let _keeps_it_cached = (table.watch(&table.blue).await, table.watch(&table.brown).await);
        let (moved, _) = tokio::join!(table.try_move(&table.blue, cast(0, 0)), table.resign(&table.brown));
        let moves = table.blue.items(&table.path("/rounds/1/moves")).await.len();
        assert_eq!(moves, usize::from(moved.status == 200));
        let round = json!({"status": "completed", "turnNumber": 1 + moves});
        assert_has(
            &table.game().await,
            json!({"version": 2 + moves, "endReason": "resigned", "round": round}),
        );
    }
}

#[tokio::test]
async fn a_stale_cache_ends_no_round_that_has_moved_on() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let _keeps_it_cached = table.watch(&table.blue).await;
    pass_the_turn_unannounced(&site).await;
    table.try_move(&table.blue, end_round()).await.refused(409, "notYourTurn");
}
