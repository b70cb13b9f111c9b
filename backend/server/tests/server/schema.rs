use crate::support::*;

#[tokio::test]
async fn the_database_refuses_what_the_rules_could_never_produce() {
    let site = Site::start().await;
    site.table(json!({})).await.play([cast(0, 0)]).await;
    let cases = [
        ("UPDATE moves SET player = 'player2'", "append-only"),
        ("DELETE FROM moves", "append-only"),
        ("TRUNCATE moves", "append-only"),
        ("DELETE FROM game_events", "append-only"),
        ("DELETE FROM rounds", "append-only"),
        (
            "INSERT INTO moves SELECT round_id, round_id, 2, player, action, false, NULL, NULL, now() FROM moves",
            "belong to a round",
        ),
        ("INSERT INTO moves SELECT * FROM moves", "moves_by_round"),
        ("UPDATE rounds SET player1_sight_tiles = '{void,void,void,flower,blueSun}'", "rack"),
        ("UPDATE games SET player2_id = player1_id", "games_players_differ"),
        ("UPDATE games SET status = 'completed'", "games_end_fits_status"),
        ("UPDATE games SET status = 'paused'", "game_status"),
        (
            r#"UPDATE games SET settings = settings || '{"timeControl": {"startingSeconds": 60}}'"#,
            "game_settings_time_control",
        ),
        (
            r#"UPDATE games SET settings = settings || '{"winCondition": {"type": "firstToN"}}'"#,
            "game_settings_win_condition",
        ),
        ("UPDATE games SET settings = settings - 'scoring'", "game_settings_are_whole"),
        (
            "UPDATE users SET username = CASE WHEN id = (SELECT player1_id FROM games) THEN 'Alpha' ELSE 'ALPHA' END",
            "users_by_username_lower",
        ),
        ("UPDATE game_invites SET used_by_user_id = created_by_user_id", "not_used_by_creator"),
        ("UPDATE tictactoe_boards SET cells = 'X........'", "seats_are_taken_by_moving"),
    ];
    for (statement, cause) in cases {
        let error = site.execute(statement).await.expect_err(statement).to_string();
        assert!(error.contains(cause), "{statement}: {error}");
    }
}

#[tokio::test]
async fn the_manual_names_every_table_and_every_index_says_what_it_serves() {
    let site = Site::without_nodes(true).await;
    let undescribed = "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace
        AND (relkind = 'r' OR (relkind = 'i' AND obj_description(oid, 'pg_class') IS NULL))";
    let names = site.rows(undescribed).await;
    let manual = include_str!("../../../../docs/data-model.md");
    let names = list(&names)
        .iter()
        .map(|row| text(&row["relname"]))
        .filter(|name| !name.ends_with("_pkey") && !name.starts_with('_'));
    let missing: Vec<_> = names.filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert_eq!(missing, [] as [&str; 0]);
}

#[tokio::test]
async fn loading_a_game_reads_no_table_or_index_whole() {
    let site = Site::without_nodes(true).await;
    let mut connection = site.sql.acquire().await.unwrap();
    // As the server's loader plans it: once, and while the tables are empty.
    let prepare = concat!(
        "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_bitmapscan = off;
         SET enable_hashjoin = off; SET enable_mergejoin = off; PREPARE load (uuid[], int) AS ",
        include_str!("../../src/games/load.sql")
    );
    sqlx::raw_sql(prepare).execute(&mut *connection).await.unwrap();
    let explain = sqlx::query_scalar("EXPLAIN (FORMAT JSON) EXECUTE load ('{}', NULL)");
    let explained: Value = explain.fetch_one(&mut *connection).await.unwrap();

    let (mut steps, mut lookups) = (vec![&explained[0]["Plan"]], 0);
    while let Some(step) = steps.pop() {
        if let Some(table) = step["Relation Name"].as_str() {
            assert!(step["Index Cond"].is_string(), "all of {table} is read: {step}");
            lookups += 1;
        }
        steps.extend(step["Plans"].as_array().into_iter().flatten());
    }
    assert!(lookups >= 10, "{explained}");
}
