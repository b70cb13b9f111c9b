use crate::support::*;

#[tokio::test]
async fn a_game_is_played_with_all_six_actions_to_a_winner() {
    let site = Site::start().await;
    let table = site.table(first_to(2)).await;
    site.stack_racks(&table, DIAGONAL, DIAGONAL).await;
    assert_eq!(table.game().await["can"], json!(["cast", "reveal", "endRound", "resign", "abort"]));
    let scored = table
        .play([
            cast(4, 4),
            cast(2, 2),
            json!({"type": "transfer", "fromPosition": point(4, 4), "toPosition": point(0, 0)}),
            cast(3, 3),
            json!({"type": "swap", "ownStonePosition": point(0, 0), "opponentStonePosition": point(2, 2)}),
            json!({"type": "recover", "fromPosition": point(3, 3)}),
            reveal(4),
            end_round(),
        ])
        .await;
    let scoring = json!({"points": {"player1": 9, "player2": 5}, "winner": "player1", "charmLocations": {"flower": point(2, 2)}});
    assert_has(
        &scored,
        json!({"status": "betweenRounds", "round": {"turnNumber": 9, "endedBy": "player2", "scoring": scoring}}),
    );
    let sacrificed = json!([
        {"stoneId": "player1-1", "actionType": "swap", "swapIndex": 0},
        {"stoneId": "player1-2", "actionType": "reveal", "revealIndex": 4},
    ]);
    assert_eq!(scored["round"]["boardState"]["player1Sacrificed"], sacrificed);
    assert_eq!(table.brown.get(&table.path("")).await.ok(), scored, "what is stored is what was answered");

    table.both("/ready").await;
    let over = table.play([end_round()]).await;
    assert_has(
        &over,
        json!({"status": "completed", "winner": "player1", "endReason": "targetReached", "roundCount": 2, "can": ["rematch"]}),
    );
    let log = table.blue.get(&table.path("/rounds/1/moves")).await.ok();
    let filled_in =
        json!({"type": "reveal", "stoneId": "player1-2", "targetPlayer": "player2", "sightLineIndex": 4});
    assert_has(
        &log["items"][6],
        json!({"turnNumber": 7, "player": "player1", "action": filled_in, "timedOut": false}),
    );
}

#[tokio::test]
async fn a_moves_refusals_come_in_order() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    table.play([cast(0, 0)]).await;
    let (stale, moves) = (json!({"action": cast(0, 0), "turnNumber": 1}), table.path("/moves"));
    site.nobody().post(&moves, stale.clone()).await.refused(401, "unauthorized");
    site.guest().await.post(&moves, stale.clone()).await.refused(403, "notAPlayer");
    table.blue.post(&moves, stale).await.refused(409, "staleTurn");
    table.try_move(&table.blue, cast(0, 0)).await.refused(409, "notYourTurn");
    table.try_move(&table.brown, cast(0, 0)).await.refused(422, "pointOccupied");
    table.play([end_round()]).await;
    table.try_move(&table.brown, cast(0, 0)).await.refused(409, "roundNotActive");
}

#[tokio::test]
async fn a_resent_move_is_played_once_even_a_round_later() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let (body, moves) =
        (json!({"action": cast(0, 0), "roundNumber": 1, "turnNumber": 1}), table.path("/moves"));
    let devices: Vec<_> = (0..8).map(|node| table.blue.on(site.url(node))).collect();
    let replies = join_all(devices.iter().map(|device| device.post(&moves, body.clone()))).await;
    assert_eq!((count(&replies, 200), count(&replies, 409)), (1, 7));
    for _ in 0..2 {
        table.play([end_round()]).await;
        table.both("/ready").await;
    }
    assert_has(
        &table.game().await["round"],
        json!({"roundNumber": 3, "turnNumber": 1, "currentTurnPlayer": "player1"}),
    );
    table.blue.post(&moves, body).await.refused(409, "staleTurn");
    assert_eq!(site.count("moves").await, 3);
}

#[tokio::test]
async fn both_pressing_ready_together_deals_one_round() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    for round in 2..=6 {
        table.play([end_round()]).await;
        let (first, again) = tokio::join!(table.both("/ready"), table.both("/ready"));
        assert_eq!(count(&first, 200) + count(&again, 200), 4);
        assert_has(&table.game().await, json!({"status": "active", "roundCount": round}));
    }
    assert_eq!((site.count("rounds").await, site.count("game_events WHERE type = 'ready'").await), (6, 10));
}

#[tokio::test]
async fn both_asking_for_a_rematch_together_makes_one_game_with_colours_exchanged() {
    let site = Site::with_two_nodes().await;
    let table = site.table(timed(60, 1, 20)).await;
    table.blue.act(&table.path("/rematch")).await.refused(409, "gameNotOver");
    table.blue.act(&table.path("/resign")).await.ok();
    let (first, again) = tokio::join!(table.both("/rematch"), table.both("/rematch"));
    assert_eq!((count(&first, 200) + count(&again, 200), site.count("games").await), (4, 2));
    let old = table.game().await;
    let new = table.blue.get(&format!("/games/{}", text(&old["rematchGameId"]))).await.ok();
    assert_has(
        &new,
        json!({"status": "active", "you": "player1", "player1Color": "brown", "timeControl": old["timeControl"], "player2": old["player2"]}),
    );
}

#[tokio::test]
async fn each_way_to_end_a_game_is_stored_with_its_event() {
    let site = Site::start().await;
    let cases = [
        (
            "resign",
            vec![cast(0, 0)],
            json!({"status": "completed", "winner": "player1", "endReason": "resigned", "round": {"scoring": null}}),
        ),
        ("abort", vec![cast(0, 0)], json!({"status": "abandoned", "winner": null, "endReason": "aborted"})),
        (
            "decline",
            vec![end_round()],
            json!({"status": "completed", "winner": "player2", "endReason": "declined"}),
        ),
    ];
    for (route, opening, expected) in cases {
        let table = site.table(json!({})).await;
        table.play(opening).await;
        let answered = table.brown.act(&table.path(&format!("/{route}"))).await.ok();
        assert_has(&answered, expected);
        assert_eq!(table.brown.get(&table.path("")).await.ok(), answered);
        table.blue.act(&table.path("/resign")).await.refused(409, "gameOver");
        let events = site
            .rows(&format!(
                "SELECT version, type, player FROM game_events WHERE game_id = '{}' ORDER BY 1",
                table.id
            ))
            .await;
        assert_eq!(
            events,
            json!([{"version": 1, "type": "start", "player": null}, {"version": 3, "type": route, "player": "player2"}])
        );
    }
}
