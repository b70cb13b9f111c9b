use crate::support::*;

async fn start(person: &Client, level: &str, settings: Value) -> (Table, Socket) {
    let game = person.post("/games", merged(computer(level), settings)).await.expect(201);
    assert_has(
        &game,
        json!({"status": "active", "computerLevel": level, "invite": null, "player2": {"computer": true}}),
    );
    let table = Table { id: text(&game["id"]).to_owned(), blue: person.clone(), brown: person.clone() };
    let mut socket = person.socket().await;
    socket.send(json!({"type": "subscribe", "topic": format!("game:{}", table.id)})).await;
    (table, socket)
}

#[tokio::test]
async fn the_computer_opens_readies_and_takes_a_rematch_at_every_level_on_any_node() {
    let site = Site::with_two_nodes().await;
    let person = site.guest().await;
    let elsewhere = person.on(site.url(1));
    for level in ["easy", "medium", "hard"] {
        let (table, mut socket) =
            start(&person, level, merged(timed(60, 0, 30), json!({"color": "brown"}))).await;
        socket.until(json!({"game": {"round": {"turnNumber": 2, "lastMove": {"player": "player2"}}}})).await;
        table.try_move(&elsewhere, end_round()).await.ok();
        socket.until(json!({"game": {"betweenRoundState": {"player2ReadyForNext": true}}})).await;
        assert_eq!(person.act(&table.path("/ready")).await.ok()["roundCount"], 2);

        table.resign(&person).await;
        elsewhere.act(&table.path("/rematch")).await.ok();
        let over = socket.until_that(|frame| frame["game"]["rematchGameId"].is_string()).await;
        let rematch = Table { id: text(&over["game"]["rematchGameId"]).to_owned(), ..table };
        let mut socket = rematch.watch(&person).await;
        assert_has(
            &rematch.try_move(&person, cast(0, 0)).await.ok(),
            json!({"player1Color": "blue", "computerLevel": level}),
        );
        socket.until(json!({"game": {"round": {"lastMove": {"player": "player2"}}}})).await;
    }
}

#[tokio::test]
async fn the_computer_resumes_after_a_restart() {
    let mut site = Site::start().await;
    let person = site.guest().await;
    site.execute("ALTER TABLE moves ADD CONSTRAINT held_back CHECK (player = 'player1')").await.unwrap();
    let (table, _) = start(&person, "easy", json!({"color": "blue"})).await;
    table.try_move(&person, cast(0, 0)).await.ok();
    site.restart_after(5).await;
    assert_eq!(site.count("moves").await, 1);

    let mut socket = table.watch(&site.nobody()).await;
    site.execute("ALTER TABLE moves DROP CONSTRAINT held_back").await.unwrap();
    socket.until(json!({"game": {"round": {"turnNumber": 3}}})).await;
}

#[tokio::test]
async fn a_bad_request_for_the_computer_names_its_cause() {
    let site = Site::with_flags(&[]).await;
    let person = site.guest().await;
    person
        .post("/games", computer("grandmaster"))
        .await
        .invalid("opponent.level", "`easy`, `medium`, `hard`");
    person
        .post("/games", json!({"opponent": {"type": "computer"}}))
        .await
        .invalid("opponent.level", "missing");
    person.post("/games", against("computer_hard")).await.invalid("opponent.username", "the computer");
    person.sign_in("Computer_Hard", "").await.refused(401, "badCredentials");
    assert_eq!(site.count("games").await, 0);

    let as_blue = || merged(computer("easy"), json!({"color": "blue"}));
    assert_eq!(count(&join_all((0..52).map(|_| person.post("/games", as_blue()))).await, 201), 50);
    person.post("/games", as_blue()).await.refused(409, "tooManyGames");
}

#[tokio::test]
async fn rematches_asked_for_at_once_keep_within_the_limit_on_games_against_the_computer() {
    let site = Site::with_flags(&[]).await;
    let person = site.guest().await;
    let mut finished = Vec::new();
    for _ in 0..5 {
        let (table, _) = start(&person, "easy", json!({"color": "blue"})).await;
        table.resign(&person).await;
        finished.push(table.path("/rematch"));
    }
    for _ in 0..48 {
        person.post("/games", merged(computer("easy"), json!({"color": "blue"}))).await.expect(201);
    }
    let replies = join_all(finished.iter().map(|rematch| person.act(rematch))).await;
    assert_eq!(count(&replies, 200), 2);
    for reply in replies.iter().filter(|reply| reply.status != 200) {
        reply.refused(409, "tooManyGames");
    }
    eventually("both start", async || site.count("games WHERE status = 'active'").await == 50).await;
    assert_eq!(site.count("games WHERE player1_wants_rematch").await, 2);
}

#[tokio::test]
async fn the_computer_drops_a_rematch_with_someone_who_has_since_left() {
    let site = Site::start().await;
    let person = site.guest().await;
    let (table, _) = start(&person, "easy", json!({"color": "blue"})).await;
    table.resign(&person).await;
    site.execute("ALTER TABLE games ADD CONSTRAINT held_back CHECK (rematch_game_id IS NULL)").await.unwrap();
    person.act(&table.path("/rematch")).await.ok();
    assert_eq!(site.count("games WHERE awaits_computer").await, 1);

    person.delete("/me").await.expect(204);
    site.execute("ALTER TABLE games DROP CONSTRAINT held_back").await.unwrap();
    eventually("it stops trying", async || site.count("games WHERE awaits_computer").await == 0).await;
    assert_eq!(site.count("games").await, 1);
}

#[tokio::test]
async fn practice_plays_by_the_real_rules_and_stores_nothing() {
    let site = Site::start().await;
    let rack: Vec<&str> = DIAGONAL.split(',').collect();
    let practise = async |racks: [&[&str]; 2], actions: Value| {
        let body = json!({"player1SightTiles": racks[0], "player2SightTiles": racks[1], "actions": actions});
        site.nobody().post("/practice", body).await
    };
    let midway = practise([&rack, &rack], json!([reveal(3), cast(0, 0)])).await.ok();
    assert_has(
        &midway,
        json!({"you": "player1", "round": {"player2SightTiles": [null, null, null, "void", null]}}),
    );
    let over = practise([&rack, &rack], json!([reveal(3), cast(0, 0), cast(2, 2), end_round()])).await.ok();
    assert_has(
        &over,
        json!({"winner": "player1", "round": {"scoring": {"points": {"player1": 9, "player2": 5}}}}),
    );

    let refused = practise([&rack, &rack], json!([cast(0, 0), cast(0, 0)])).await;
    assert_eq!(refused.expect(422)["field"], "actions[1]");
    practise([&rack, &["void"; 5]], json!([])).await.invalid("player2SightTiles", "two of void");
    assert_eq!(site.count("games").await, 0);
}
