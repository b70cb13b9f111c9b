use crate::support::*;

#[tokio::test]
async fn a_move_is_stored_before_its_state_and_its_ack_are_sent() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let (mut blue, mut brown) = (table.watch(&table.blue).await, table.watch(&table.brown).await);
    let mut blocker = site.sql.begin().await.unwrap();
    sqlx::raw_sql("LOCK TABLE moves IN SHARE MODE").execute(&mut *blocker).await.unwrap();

    blue.send(json!({"type": "move", "id": 7, "gameId": table.id, "action": reveal(0), "roundNumber": 1, "turnNumber": 1})).await;
    eventually("the write waits", async || {
        site.count("pg_locks WHERE relation = 'moves'::regclass AND NOT granted").await > 0
    })
    .await;
    assert_eq!(brown.drain().await, [] as [Value; 0]);
    assert_eq!(table.game().await["round"]["player2SightTiles"][0], Value::Null);
    blocker.rollback().await.unwrap();

    assert_has(&blue.next().await, json!({"type": "game", "game": {"you": "player1", "version": 2}}));
    assert_eq!(blue.next().await, json!({"type": "ack", "id": 7}));
    assert_eq!(brown.next().await["game"], table.brown.get(&table.path("")).await.ok());
}

#[tokio::test]
async fn a_bad_frame_is_answered_and_the_socket_stays_open() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let mut socket = table.brown.socket().await;
    let unknown_game = format!("game:{}", uuid::Uuid::nil());
    let cases = [
        (json!({"type": "dance"}), json!({"code": "invalid", "field": "type"})),
        (json!({"type": "ping", "topic": "me"}), json!({"code": "invalid", "field": "topic"})),
        (json!({"type": "subscribe", "topic": "games"}), json!({"code": "invalid", "field": "topic"})),
        (
            json!({"type": "subscribe", "topic": unknown_game}),
            json!({"code": "notFound", "topic": unknown_game}),
        ),
        (table.move_frame(cast(0, 9)), json!({"code": "invalid", "field": "action.position.rightIndex"})),
        (table.move_frame(cast(0, 0)), json!({"code": "notYourTurn"})),
        (json!({"type": "ready", "gameId": table.id}), json!({"code": "notBetweenRounds"})),
    ];
    for (frame, error) in cases {
        assert_has(&socket.ask(frame).await, error);
    }
    socket.send_raw("{not json").await;
    assert_has(&socket.next().await, json!({"type": "error", "id": null, "code": "invalid"}));
    socket.send_raw(vec![1, 2, 3]).await;
    assert_eq!(socket.next().await["code"], "invalid");
    socket.send_raw(" ".repeat(16 * 1024 + 1)).await;
    assert_eq!(socket.next().await["code"], "tooLarge");
    socket.send(json!({"type": "ping"})).await;
    assert_eq!(site.seconds_until(&socket.next().await["serverTime"]), 0);

    let mut anonymous = site.nobody().socket().await;
    for frame in [table.move_frame(cast(0, 0)), json!({"type": "subscribe", "topic": "me"})] {
        assert_eq!(anonymous.ask(frame).await["code"], "unauthorized");
    }
    assert_eq!(table.game().await["version"], 1);
}

#[tokio::test]
async fn subscribing_again_answers_again_and_unsubscribing_stops_the_states() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let mut socket = table.watch(&site.nobody()).await;
    let topic = format!(" GAME:{} ", table.id.to_uppercase());
    socket.send(json!({"type": "subscribe", "topic": topic})).await;
    assert_eq!(socket.next().await["game"]["version"], 1);
    table.play([cast(0, 0)]).await;
    assert_eq!(socket.drain().await.len(), 1);
    socket.ask(json!({"type": "unsubscribe", "topic": topic})).await;
    table.play([cast(1, 1)]).await;
    assert_eq!(socket.drain().await.len(), 0);
}

#[tokio::test]
async fn a_reader_that_stalls_holds_up_nobody_and_never_goes_back() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let mut stalled = table.watch(&site.nobody()).await;
    let mut players = [table.blue.socket().await, table.brown.socket().await];
    for turn in 0..400_u16 {
        let at = (turn % 2) as u8;
        let action = if turn % 4 < 2 {
            cast(at, at)
        } else {
            json!({"type": "recover", "fromPosition": point(at, at)})
        };
        assert_eq!(players[usize::from(at)].ask(table.move_frame(action)).await["type"], "ack");
    }
    let mut seen = 1;
    while seen < 401 {
        let version = stalled.next().await["game"]["version"].as_i64().unwrap();
        assert!(version > seen);
        seen = version;
    }
}
