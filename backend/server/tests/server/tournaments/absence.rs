use super::*;

#[tokio::test]
async fn a_no_show_loses_unrated_and_is_withdrawn_until_they_join_again() {
    let site = Site::start().await;
    let mut players = Vec::new();
    for name in ["First", "Second", "Third", "Fourth"] {
        players.push(site.account(name).await);
    }
    let cup = Cup::among(
        &site,
        merged(plan(&site, "roundRobin"), json!({"rated": true, "breakSeconds": 30})),
        players,
    )
    .await;
    cup.start().await;
    let [blue_is_absent, brown_is_absent] = &cup.tables_in_play().await[..] else { panic!() };
    blue_is_absent.brown.get(&blue_is_absent.path("")).await.ok();
    brown_is_absent.play([cast(0, 0)]).await;
    let has_come = format!("attendance WHERE game_id = '{}' AND seat = 'player2'", blue_is_absent.id);
    eventually("the request is noted", async || site.count(&has_come).await == 1).await;

    site.pass(60).await;
    cup.until_break().await;
    for (table, winner) in [(blue_is_absent, "player2"), (brown_is_absent, "player1")] {
        assert_has(
            &table.game().await,
            json!({"endReason": "noShow", "winner": winner, "ratingChange": null}),
        );
    }
    let mut absent = [&blue_is_absent.blue, &brown_is_absent.brown].map(|player| cup.place_of(&player.user));
    let mut withdrawn = cup.withdrawn().await;
    absent.sort_unstable();
    withdrawn.sort_unstable();
    assert_eq!(withdrawn, absent);
    assert_eq!(blue_is_absent.blue.act(&cup.path("/join")).await.ok()["you"], "entered");
}

#[tokio::test]
async fn if_neither_comes_neither_scores_and_the_knockout_goes_on() {
    let mut site = Site::start().await;
    let mut cup = Cup::of_guests(&site, "knockout", json!({"breakSeconds": 30}), 4).await;
    // A request in the half second before the start would count as coming to the game.
    cup.restart_after(&mut site, 0).await;
    cup.start().await;
    let [empty, played] = &cup.tables_in_play().await[..] else { panic!() };
    played.resign(&played.brown).await;
    site.pass(60).await;
    cup.until_break().await;
    assert_has(&empty.game().await, json!({"endReason": "noShow", "winner": null}));
    assert_eq!(
        (cup.ranking().await, cup.withdrawn().await),
        (vec![(1, 1), (0, 0), (2, 0), (3, 0)], vec![0, 3])
    );

    site.pass(30).await;
    cup.until(json!({"status": "finished", "winner": {"id": played.blue.id()}})).await;
    let last = &cup.pairings().await[2];
    assert!(
        last["gameId"].is_null()
            && [&last["player1"], &last["player2"]].iter().any(|user| cup.place_of(user) == 0)
    );
}

#[tokio::test]
async fn bans_deletions_removals_and_withdrawals_leave_walkovers_and_it_still_ends() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "roundRobin", json!({}), 6).await;
    cup.start().await;
    site.command(&["ban", cup.players[0].name()]).await.unwrap();
    cup.players[1].delete("/me").await.expect(204);
    cup.organiser.delete(&cup.path(&format!("/entrants/{}", cup.players[2].name()))).await.ok();
    cup.players[2].act(&cup.path("/join")).await.refused(403, "removedFromTournament");
    for player in &cup.players[3..5] {
        assert_eq!(player.act(&cup.path("/withdraw")).await.ok()["you"], "withdrawn");
    }
    // Whatever is still in play ends as a no-show.
    let finished = async || {
        site.pass(60).await;
        cup.state().await["status"] == "finished"
    };
    eventually("it finishes", finished).await;
    assert_eq!(cup.pairings().await.len(), 15);
    assert_eq!(cup.ranking().await[5].0, 2, "whoever was removed is last");
    let withdrawn = cup.withdrawn().await;
    assert!((0..5).all(|place| withdrawn.contains(&place)), "{withdrawn:?}");
}

#[tokio::test]
async fn a_guest_who_signs_in_keeps_their_place() {
    let site = Site::start().await;
    let mut cup = Cup::of_guests(&site, "knockout", json!({}), 2).await;
    cup.start().await;
    let account = site.account("Regular").await;
    cup.players[0]
        .post("/auth/login", json!({"login": "Regular", "password": PASSWORD, "keepGuestGames": true}))
        .await
        .ok();
    cup.players[0] = account;
    cup.play_stage().await;
    cup.until(json!({"winner": {"username": "Regular"}})).await;
    assert_has(
        &cup.players[0].get("/me/export").await.ok(),
        json!({"tournaments": [{"id": cup.id}], "trophies": [{"place": 1}]}),
    );
}

#[tokio::test]
async fn whoever_is_removed_forfeits_their_game_and_only_those_who_came_get_trophies() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "knockout", json!({}), 3).await;
    cup.start().await;
    let semi_final = cup.tables_in_play().await.remove(0);
    semi_final.play([cast(0, 0), cast(1, 1)]).await;
    cup.organiser.delete(&cup.path(&format!("/entrants/{}", semi_final.blue.name()))).await.ok();
    assert_has(&semi_final.game().await, json!({"endReason": "aborted", "winner": null}));
    cup.until(json!({"stage": 2})).await;

    let last = cup.tables_in_play().await.remove(0);
    assert_eq!(last.blue.id(), semi_final.brown.id());
    last.play([cast(0, 0)]).await;
    site.pass(60).await;
    cup.until(json!({"winner": {"id": last.blue.id()}})).await;
    let standings = json!([{"hasTrophy": true}, {"hasTrophy": false, "points": 1}, {"hasTrophy": false, "removed": true}]);
    assert_has(&json!(cup.organiser.items(&cup.path("/standings")).await), standings);
}
