use crate::support::*;

fn variant(settings: Value) -> Value {
    json!({"gameSettings": settings})
}

fn standard() -> Value {
    json!({"boardSize": 5, "scoring": {"ownSun": 15, "flower": 10, "otherSun": 5, "revealedVoid": -1}, "tilePool": "standard"})
}

#[tokio::test]
async fn a_variant_is_offered_played_stored_shared_and_played_again() {
    const RACK: &str = "blueSun,brownSun,flower,void,void,moon,thorn";
    let site = Site::with_two_nodes().await;
    let (blue, brown) = (site.guest_on(0).await, site.guest_on(1).await);
    let asked = variant(json!({"boardSize": 7, "tilePool": "random", "scoring": {"flower": -20}}));
    let whole = variant(
        json!({"boardSize": 7, "tilePool": "random", "scoring": {"ownSun": 15, "flower": -20, "otherSun": 5, "revealedVoid": -1}}),
    );
    let lead = json!({"winCondition": {"type": "leadByN", "lead": 2}});
    let (id, invite) =
        invite(&blue, merged(merged(asked, lead.clone()), json!({"opponent": {"type": "open"}}))).await;
    assert_has(&brown.get(&invite).await.ok(), merged(whole.clone(), lead));
    assert_has(&brown.items("/challenges").await[0], whole.clone());
    let dealt = brown.act(&format!("{invite}/accept")).await.ok()["round"].clone();
    assert_has(
        &dealt,
        json!({"player1SightTiles": vec![Value::Null; 7], "extraPoints": {"moon": 8, "thorn": -10}}),
    );
    let mut own: Vec<_> = list(&dealt["player2SightTiles"]).iter().map(text).collect();
    own.sort_unstable();
    assert_eq!(dealt["tiles"], json!(own));

    let table = Table { id, blue, brown };
    site.stack_racks(&table, RACK, RACK).await;
    let game = table.play([cast(5, 5), cast(6, 6), reveal(6), cast(2, 2), end_round()]).await;
    let scoring = json!({"points": {"player1": 8, "player2": -30}, "capturedCharms": {"player1": ["moon"], "player2": ["flower", "thorn"]}});
    assert_has(
        &game,
        merged(whole.clone(), json!({"status": "betweenRounds", "round": {"scoring": scoring}})),
    );
    assert_eq!(table.brown.get(&table.path("/export")).await.ok()["rounds"][0]["round"], game["round"]);
    let analysis = table.blue.get(&table.path("/rounds/1/analysis")).await.ok();
    assert_eq!(analysis["turns"][5]["players"]["player2"]["points"], -30);
    assert_eq!(analysis["turns"][3]["players"]["player1"]["charms"]["thorn"]["suggested"][6][6], 1.0);
    let share = table.share(json!({})).await;
    assert_has(&site.nobody().get(&share).await.ok(), whole.clone());
    assert_eq!(site.nobody().items(&format!("{share}/turns")).await[5], game["round"]);
    let page = site.nobody().get(&share.replace("/shares", "//shared")).await.text;
    assert!(page.contains("This game has a 7 × 7 board and its own scoring and random tiles."), "{page}");

    table.both("/ready").await;
    assert_has(&table.play([end_round()]).await, json!({"endReason": "targetReached", "winner": "player1"}));
    table.both("/rematch").await;
    assert_has(&table.blue.follow("me").await.1, json!({"games": [whole]}));
}

#[tokio::test]
async fn a_point_off_the_board_is_a_400_that_names_this_boards_limit() {
    let site = Site::start().await;
    for size in 4..=6 {
        let table = site.table(variant(json!({"boardSize": size}))).await;
        let limit = format!("from 0 to {}.", size - 1);
        table.try_move(&table.blue, cast(0, size)).await.invalid("action.position.rightIndex", &limit);
        table.try_move(&table.brown, reveal(size)).await.invalid("action.sightLineIndex", &limit);
        let refusal = table.blue.socket().await.ask(table.move_frame(cast(size, 0))).await;
        assert_has(&refusal, json!({"code": "invalid", "field": "action.position.leftIndex"}));
        table.try_move(&table.blue, cast(size - 1, size - 1)).await.ok();
    }
}

#[tokio::test]
async fn what_a_variant_rules_out_is_refused_with_the_cause() {
    let site = Site::start().await;
    let player = site.account("Alpha").await;
    let create =
        async |more| player.post("/games", merged(json!({"opponent": {"type": "link"}}), more)).await;
    create(variant(json!({"boardSize": 8}))).await.invalid("gameSettings.boardSize", "from 4 to 7");
    create(variant(json!({"scoring": {"flower": 51}})))
        .await
        .invalid("gameSettings.scoring.flower", "from -50 to 50");
    create(variant(json!({"scoring": {"moon": 1}})))
        .await
        .invalid("gameSettings.scoring.moon", "unknown field");
    create(json!({"winCondition": {"type": "leadByN", "lead": 1}}))
        .await
        .invalid("winCondition.lead", "from 2 to 5");
    for settings in
        [json!({"boardSize": 6}), json!({"tilePool": "random"}), json!({"scoring": {"revealedVoid": 0}})]
    {
        create(merged(rated(), variant(settings.clone()))).await.invalid("rated", "standard board");
        player
            .post("/queue", merged(rated(), variant(settings.clone())))
            .await
            .invalid("rated", "standard board");
        create(merged(computer("hard"), variant(settings))).await.expect(201);
    }
    let lead = json!({"winCondition": {"type": "leadByN", "lead": 3}, "gameSettings": standard()});
    assert_has(&create(merged(rated(), lead.clone())).await.expect(201), json!({"rated": true}));
    create(merged(computer("hard"), lead)).await.expect(201);
}

#[tokio::test]
async fn a_request_that_names_no_variant_gets_the_standard_game_and_meets_no_other() {
    let site = Site::start().await;
    assert_eq!(site.nobody().get("/site").await.ok()["standardGame"], standard());
    let ended = site.table(json!({})).await.play([end_round()]).await;
    assert_eq!(ended["gameSettings"], standard());
    assert_eq!(ended["round"]["scoring"]["charmLocations"].as_object().unwrap().len(), 3);

    let accounts = join_all(["One", "Two", "Three", "Four"].map(|name| site.account(name))).await;
    let larger = merged(variant(json!({"boardSize": 6})), json!({"flexible": true}));
    assert_has(&accounts[0].post("/queue", larger.clone()).await.ok(), variant(json!({"boardSize": 6})));
    assert_has(
        &accounts[1].act("/queue").await.ok(),
        json!({"status": "waiting", "gameSettings": standard()}),
    );
    for (player, wishes, size) in [(&accounts[2], variant(json!({})), 5), (&accounts[3], larger, 6)] {
        let entry = player.post("/queue", wishes).await.ok();
        let game = player.get(&format!("/games/{}", text(&entry["gameId"]))).await.ok();
        assert_has(&game, json!({"gameSettings": {"boardSize": size}, "rated": size == 5}));
    }
}

#[tokio::test]
async fn the_computer_and_the_practice_board_play_variants() {
    let site = Site::start().await;
    let (player, small) = (site.guest().await, variant(json!({"boardSize": 4, "tilePool": "random"})));
    for level in ["easy", "medium"] {
        let game = player
            .post("/games", merged(merged(computer(level), small.clone()), json!({"color": "brown"})))
            .await
            .expect(201);
        let path = format!("/games/{}", text(&game["id"]));
        eventually("it has moved", async || player.get(&path).await.ok()["round"]["turnNumber"] == 2).await;
    }
    let practise = async |settings: &Value, last: [&str; 2], actions: Value| {
        let [first, second] = last.map(|tile| ["blueSun", "brownSun", "flower", tile]);
        let body = json!({"player1SightTiles": first, "player2SightTiles": second, "actions": actions});
        player.post("/practice", merged(body, settings.clone())).await
    };
    let played = practise(&small, ["moon"; 2], json!([cast(3, 3), end_round()])).await.ok();
    assert_has(&played, json!({"round": {"scoring": {"points": {"player1": 8}}}}));
    practise(&small, ["moon", "thorn"], json!([])).await.invalid("player2SightTiles", "same tiles");
    practise(&small, ["void"; 2], json!([cast(0, 0), cast(4, 0)]))
        .await
        .invalid("actions[1].position.leftIndex", "0 to 3");
    practise(&json!({}), ["void"; 2], json!([])).await.invalid("player1SightTiles", "two of void");
    practise(&variant(json!({"boardSize": 4})), ["moon"; 2], json!([]))
        .await
        .invalid("player1SightTiles", "random pool");
}
