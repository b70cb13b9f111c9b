use super::*;

#[tokio::test]
async fn a_bad_plan_names_its_cause() {
    let site = Site::start().await;
    let organiser = site.account("Organiser").await;
    for (fault, field, phrase) in [
        (json!({"name": " "}), "name", "1 to 60"),
        (json!({"format": "ladder"}), "format", "`roundRobin`"),
        (json!({"startsAt": "2029-12-31T23:59:59Z"}), "startsAt", "passed"),
        (json!({"winCondition": {"type": "openEnded"}}), "winCondition", "that ends"),
        (json!({"timeControl": null}), "timeControl", "or daysPerMove"),
        (slow(1), "daysPerMove", "not both"),
        (json!({"format": "arena", "timeControl": null, "daysPerMove": 1}), "timeControl", "An arena"),
        (json!({"stages": 21}), "stages", "1 to 20"),
        (json!({"format": "knockout", "stages": 3}), "stages", "Only a Swiss"),
        (json!({"minutes": 10}), "minutes", "Only an arena"),
        (json!({"breakSeconds": 3601}), "breakSeconds", "0 to 3600"),
        (json!({"prizes": vec!["A mug"; 11]}), "prizes", "10 prizes"),
        (json!({"timeZone": "Mars/Olympus"}), "timeZone", "Europe/Berlin"),
        (json!({"rated": true, "gameSettings": {"boardSize": 6}}), "rated", "standard board"),
    ] {
        organiser.post("/tournaments", merged(plan(&site, "swiss"), fault)).await.invalid(field, phrase);
    }
    site.guest().await.post("/tournaments", plan(&site, "swiss")).await.refused(403, "accountNeeded");
    site.nobody().get("/tournaments?status=soon").await.invalid("status", "scheduled");
    assert_eq!(site.count("tournaments").await, 0);
}

#[tokio::test]
async fn an_organiser_has_five_unfinished_and_a_host_schedules_the_sites_own_beside_them() {
    let site = Site::with_flags(&[]).await;
    let organiser = site.account("Organiser").await;
    assert_eq!(
        count(&join_all((0..7).map(|_| organiser.post("/tournaments", plan(&site, "swiss")))).await, 201),
        5
    );
    organiser.post("/tournaments", plan(&site, "swiss")).await.refused(409, "tooManyTournaments");

    let official = || {
        organiser
            .post("/tournaments", merged(plan(&site, "arena"), json!({"official": true, "repeat": "daily"})))
    };
    official().await.refused(403, "notAHost");
    site.command(&["grant-host", "organiser"]).await.unwrap();
    let made = official().await.expect(201);
    assert_has(&made, json!({"official": true, "minutes": 30}));
    let cancel = format!("/tournaments/{}/cancel", text(&made["id"]));
    organiser.with_token(&["play"]).await.act(&cancel).await.refused(403, "notAHost");
    site.command(&["revoke-host", "organiser"]).await.unwrap();
    official().await.refused(403, "notAHost");
}

#[tokio::test]
async fn a_plan_is_edited_until_the_start_and_only_in_ways_that_suit_its_entrants() {
    let site = Site::start().await;
    let cup = Cup::of_guests(&site, "swiss", json!({}), 21).await;
    let edit = async |format, more| cup.organiser.put(&cup.path(""), merged(plan(&site, format), more)).await;
    edit("roundRobin", json!({})).await.invalid("format", "21 have entered");
    edit("swiss", json!({"rated": true})).await.invalid("rated", "a guest");
    cup.players[20].act(&cup.path("/withdraw")).await.ok();
    assert_has(
        &edit("roundRobin", json!({"name": " League "})).await.ok(),
        json!({"name": "League", "openToEntries": false}),
    );
    cup.players[20].act(&cup.path("/join")).await.refused(409, "tournamentFull");

    cup.start().await;
    edit("swiss", json!({})).await.refused(409, "tournamentBegun");
    for _ in 0..2 {
        assert_has(
            &cup.organiser.act(&cup.path("/cancel")).await.ok(),
            json!({"status": "cancelled", "winner": null}),
        );
    }
    cup.organiser.act(&cup.path("/start")).await.refused(409, "tournamentOver");
    cup.players[0].act(&cup.path("/join")).await.refused(409, "tournamentOver");
}

#[tokio::test]
async fn an_unlisted_one_is_on_no_public_list_and_a_rated_one_takes_no_guest() {
    let site = Site::start().await;
    let rated = Cup::of_guests(&site, "swiss", json!({"rated": true}), 0).await;
    let cup = Cup::of_guests(&site, "knockout", json!({"unlisted": true}), 2).await;
    cup.players[0].act(&rated.path("/join")).await.refused(403, "accountNeeded");
    cup.start().await;
    assert_eq!(site.nobody().items("/live-games").await.len(), 0);
    cup.play_stage().await;
    cup.until(json!({"status": "finished"})).await;
    assert_has(&json!(site.nobody().items("/tournaments").await), json!([{"id": rated.id}]));
    assert_has(&json!(cup.players[0].items("/tournaments").await), json!([{"id": rated.id}, {"id": cup.id}]));
    assert_has(
        &json!(cup.players[0].items("/tournaments?status=Finished,%20running").await),
        json!([{"id": cup.id}]),
    );
    let trophies = format!("/users/{}/trophies", cup.players[0].name());
    assert_eq!(
        (site.nobody().items(&trophies).await.len(), cup.players[0].items(&trophies).await.len()),
        (0, 1)
    );

    site.command(&["ban", rated.organiser.name()]).await.unwrap();
    eventually("a banned organiser's is cancelled", async || {
        site.count("tournaments WHERE status = 'cancelled'").await == 1
    })
    .await;
    assert_eq!(site.nobody().get(&rated.path("")).await.ok()["name"], "Tournament");
}

#[tokio::test]
async fn in_the_downloads_names_stay_text() {
    let site = Site::start().await;
    let cup =
        Cup::of_guests(&site, "arena", json!({"name": "Tea, cake; END:VEVENT", "minutes": 90}), 3).await;
    for (player, name) in cup.players.iter().zip(["=1+1", "007", "Zoë, \"Z\";=2"]) {
        player.patch("/me", json!({"displayName": name})).await.ok();
    }
    let sheet = site.nobody().get(&cup.path("/results.csv")).await;
    assert_eq!(sheet.header("content-type"), "text/csv; charset=utf-8");
    let rows = (1..).zip(&cup.players).zip(["'=1+1", "'007", "\"Zoë, \"\"Z\"\";'=2\""]);
    let rows =
        rows.map(|((rank, player), name)| format!("{rank},{},{name},0,0,0,false,false", player.name()));
    assert_eq!(sheet.text.lines().skip(1).collect::<Vec<_>>(), rows.collect::<Vec<_>>());

    let calendar = site.nobody().get(&cup.path("/calendar.ics")).await.text;
    for line in [
        "DTSTART:20300101T010000Z",
        "DTEND:20300101T023000Z",
        r"SUMMARY:Tea\, cake\; END:VEVENT",
        "END:VEVENT",
    ] {
        assert_eq!(calendar.split("\r\n").filter(|found| *found == line).count(), 1, "{line} in {calendar}");
    }
}
