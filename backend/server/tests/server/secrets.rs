use crate::support::*;

/// All that a viewer can get of a round in play, without what differs between any two games.
async fn everything_seen(site: &Site, table: &Table, viewer: &Client) -> String {
    let (mut socket, first) = viewer.follow(&format!("game:{}", table.id)).await;
    let mut seen = vec![first.to_string()];
    let share = table.share(json!({})).await;
    for action in [cast(0, 0), reveal(4), reveal(4), cast(2, 2)] {
        table.play([action]).await;
        seen.extend(socket.drain().await.iter().map(Value::to_string));
        for path in [
            "",
            "/rounds/1",
            "/rounds/1?turn=1",
            "/rounds/1?turn=99",
            "/rounds/1/moves",
            "/rounds/1/turns",
            "/rounds/1/analysis",
            "/export",
            "/chat",
        ] {
            seen.push(viewer.get(&table.path(path)).await.text);
        }
        seen.push(viewer.get(&format!("/games?player={}&status=active", table.blue.name())).await.text);
        seen.push(viewer.items("/live-games").await[0]["game"].to_string());
        seen.push(viewer.get(&format!("{share}/turns")).await.text);
        seen.push(viewer.get(&format!("{share}/analysis")).await.text);
        seen.push(viewer.follow("me").await.1.to_string());
        seen.push(table.try_move(viewer, cast(0, 0)).await.text);
        seen.push(socket.ask(table.move_frame(cast(0, 0))).await.to_string());
    }
    let seals = site.nobody().get(&table.path("/rounds/1")).await.ok()["seals"].clone();
    table.blue.act(&table.path("/resign")).await.ok();
    let varying = [&table.id, text(&seals["player1"]["hash"]), text(&seals["player2"]["hash"])];
    varying.iter().fold(seen.join("\n"), |seen, value| seen.replace(value, "_"))
}

#[tokio::test]
async fn two_rounds_that_differ_only_in_hidden_tiles_send_the_same_bytes() {
    const SHUFFLED: &str = "void,flower,blueSun,brownSun,void";
    let site = Site::start().await;
    let (blue, brown, stranger) = (site.guest().await, site.guest().await, site.guest().await);
    let seen = async |viewer: &Client, blue_rack, brown_rack| {
        let table = Table::between(&blue, &brown, timed(60, 0, 30)).await;
        site.stack_racks(&table, blue_rack, brown_rack).await;
        everything_seen(&site, &table, viewer).await
    };
    let cases = [
        (&blue, DIAGONAL, SHUFFLED),
        (&brown, SHUFFLED, DIAGONAL),
        (&stranger, SHUFFLED, SHUFFLED),
        (&site.nobody(), SHUFFLED, SHUFFLED),
    ];
    for (viewer, blue_rack, brown_rack) in cases {
        assert_eq!(seen(viewer, blue_rack, brown_rack).await, seen(viewer, DIAGONAL, DIAGONAL).await);
    }
    assert_ne!(
        seen(&blue, SHUFFLED, DIAGONAL).await,
        seen(&blue, DIAGONAL, DIAGONAL).await,
        "one's own rack does show"
    );
}

#[tokio::test]
async fn logs_and_metrics_hold_no_token_password_code_or_rack() {
    let site = Site::without_nodes(true).await;
    let flags =
        ["--database-url", &site.database.url, "--log-format", "json", "--metrics-address", "127.0.0.1:0"];
    let mut server = Process::start(Process::command(Process::BINARY, &flags).env("RUST_LOG", "debug")).await;
    let metrics_url = server.printed("Metrics are at ").await;
    let form = json!({"username": "Alpha", "email": "alpha@example.com", "password": "correct horse"});
    let blue = server.nobody().signed_in(&server.nobody().post("/auth/register", form).await.expect(201));
    let table = Table::between(&blue, &server.nobody().become_guest().await, json!({})).await;
    table.play([cast(0, 0)]).await;

    // Postgres now quotes the whole row, racks and all, in the error's details.
    site.execute("ALTER TABLE rounds ADD CONSTRAINT forced_failure CHECK (turn_number < 3)").await.unwrap();
    let failed = table.try_move(&table.brown, end_round()).await;
    failed.refused(500, "internal");
    assert_eq!(table.brown.socket().await.ask(table.move_frame(end_round())).await["code"], "internal");
    let code = site.rows("SELECT invite_code FROM game_invites").await[0]["invite_code"].clone();
    blue.get(&format!("/shares/{}/turns?unknown=1", text(&code))).await.expect(400);

    let metrics = Client::new(metrics_url.trim_end_matches("/metrics")).get("//metrics").await.text;
    assert!(
        metrics.contains("sneaky_town_moves_total 1\n")
            && metrics.contains(r#"route="/api/v1/games/{id}/moves",status="500""#),
        "{metrics}"
    );
    assert!(!server.nobody().get("//metrics").await.text.contains("sneaky_town_moves"));
    let log = server.terminate().await;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let is_cause = |line: &&Value| line["level"] == "ERROR" && line.to_string().contains("forced_failure");
    let requests: Vec<_> = lines.iter().filter(is_cause).map(|line| &line["span"]["request_id"]).collect();
    let handshake = lines.iter().find(|line| line["route"] == "/api/v1/ws").unwrap();
    assert_eq!(requests, [&json!(failed.header("x-request-id")), &handshake["span"]["request_id"]]);

    for secret in ["flower", "blueSun", "correct horse", blue.token.as_ref().unwrap(), text(&code)] {
        assert!(
            ![&log, &metrics, &failed.text].iter().any(|output| output.contains(secret)),
            "{secret} got out"
        );
    }
}
