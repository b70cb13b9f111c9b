use crate::support::*;

#[tokio::test]
async fn a_round_is_tried_again_from_a_turn_with_the_movers_rack_and_counts_for_nothing() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    site.stack_racks(&table, DIAGONAL, "void,void,flower,brownSun,blueSun").await;
    table.play([cast(0, 1), reveal(2), cast(3, 4), end_round()]).await;
    let retry = async |body| table.brown.post(&table.path("/rounds/1/retry"), body).await;
    for turn in [0, 5] {
        retry(json!({"turnNumber": turn})).await.invalid("turnNumber", "from 1 to 4");
    }

    let game = retry(json!({"turnNumber": 4})).await.expect(201);
    let round = json!({
        "turnNumber": 4,
        "currentTurnPlayer": "player1",
        "player1SightTiles": ["void", "void", "flower", "brownSun", "blueSun"],
        "player2SightTiles": [null, null, "flower", null, null],
    });
    let from = json!({"gameId": table.id, "roundNumber": 1, "turnNumber": 4});
    assert_has(
        &game,
        json!({"computerLevel": "hard", "player1Color": "brown", "retryOf": from, "round": round}),
    );

    let again =
        Table { id: text(&game["id"]).to_owned(), blue: table.brown.clone(), brown: table.brown.clone() };
    assert_eq!(again.blue.items(&again.path("/rounds/1/moves")).await.len(), 3);
    let mut socket = again.watch(&again.blue).await;
    again.try_move(&again.blue, cast(2, 2)).await.ok();
    socket.until(json!({"game": {"round": {"lastMove": {"player": "player2", "turnNumber": 5}}}})).await;

    let before = table.brown.profile_of(&table.brown).await;
    let lost = retry(json!({"turnNumber": 1, "level": "easy"})).await.expect(201);
    let moves = format!("/games/{}/moves", text(&lost["id"]));
    assert_eq!(table.brown.post(&moves, json!({"action": end_round()})).await.ok()["status"], "completed");
    assert_eq!(table.brown.profile_of(&table.brown).await, before);
    assert_eq!(table.brown.get(&format!("/users/{}/strategies", table.brown.name())).await.ok()["rounds"], 1);
}

#[tokio::test]
async fn anyone_sees_a_players_strategies_and_only_they_see_their_tells() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let tells = async |player: &Client| player.get("/me/tells").await.ok();
    for round in 1..=20 {
        assert_has(&tells(&table.blue).await, json!({"rounds": round - 1, "roundsNeeded": 20, "tells": []}));
        site.stack_racks(&table, DIAGONAL, DIAGONAL).await;
        let [first, second] = if round % 2 == 1 { [[0, 1], [4, 4]] } else { [[4, 4], [0, 1]] };
        table
            .play([cast(first[0], first[1]), cast(second[0], second[1]), reveal(0), reveal(0), end_round()])
            .await;
        table.both("/ready").await;
    }
    let tell = json!({"kind": "firstOnOwnSun", "rounds": 20, "times": 20, "blind": 0.2});
    assert_eq!(tells(&table.blue).await["tells"], json!([tell]));

    let strategies = site.nobody().get(&format!("/users/{}/strategies", table.blue.name())).await.ok();
    let endings =
        json!([{"kind": "early", "rounds": 10, "won": 0}, {"kind": "waited", "rounds": 10, "won": 10}]);
    assert_eq!(
        strategies,
        json!({"rounds": 20, "openings": [{"kind": "scout", "rounds": 20, "won": 10}], "endings": endings})
    );
}
