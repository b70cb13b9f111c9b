//! A database that answers, but cannot do what is asked.

use chrono::TimeDelta;

use crate::support::*;

async fn readiness(site: &Site, node: usize) -> u16 {
    reqwest::get(format!("{}/readyz", site.url(node))).await.unwrap().status().as_u16()
}

#[tokio::test]
async fn a_full_disk_is_an_outage_on_every_node_and_clocks_get_it_back() {
    let site = Site::with_two_nodes().await;
    let table = site.table(timed(60, 0, 30)).await;
    let fill_disk = "
        CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            RAISE 'No space left on device' USING ERRCODE = 'disk_full';
        END $$;
        CREATE TRIGGER no_space BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION no_space();
        CREATE TRIGGER no_space BEFORE INSERT ON answers FOR EACH ROW EXECUTE FUNCTION no_space()";
    site.execute(fill_disk).await.unwrap();
    let with_key = table.blue.with("idempotency-key", &table.id);
    table.try_move(&with_key, cast(0, 0)).await.refused(503, "unavailable");

    // Steps this short are no outage in themselves. They add up to more than the clock holds.
    for _ in 0..70 {
        let stalled =
            format!("heartbeat WHERE stalled_until > '{}'", site.clock.now() + TimeDelta::seconds(2));
        eventually("the stall goes on", async || site.count(&stalled).await == 1).await;
        site.clock.advance(TimeDelta::seconds(1));
    }
    for node in 0..2 {
        eventually("the node is unready", async || readiness(&site, node).await == 503).await;
    }
    assert_has(&table.game().await, json!({"status": "active"}));

    site.execute("DROP TRIGGER no_space ON moves").await.unwrap();
    for node in 0..2 {
        eventually("the node is ready", async || readiness(&site, node).await == 200).await;
    }
    assert_eq!(site.count("moves").await, 0);
    table.play([cast(0, 0)]).await;
    assert_eq!(
        site.rows("SELECT player1_time_remaining_ms AS left FROM moves").await,
        json!([{"left": 60_000}])
    );
}

#[tokio::test]
async fn a_lock_on_the_table_of_moves_is_an_outage() {
    let site = Site::start().await;
    let table = site.table(timed(60, 0, 30)).await;
    let mut indexing = site.sql.begin().await.unwrap();
    sqlx::query("LOCK TABLE moves IN SHARE MODE").execute(&mut *indexing).await.unwrap();
    eventually("the node is unready", async || readiness(&site, 0).await == 503).await;
    site.clock.advance(TimeDelta::seconds(70));
    indexing.rollback().await.unwrap();

    eventually("the node is ready", async || readiness(&site, 0).await == 200).await;
    table.play([cast(0, 0)]).await;
    assert_eq!(
        site.rows("SELECT player1_time_remaining_ms AS left FROM moves").await,
        json!([{"left": 60_000}])
    );
}

#[tokio::test]
async fn connections_to_a_standby_are_dropped_at_the_first_refused_write() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let set_read_only = async |value: &str| {
        let alter = format!("ALTER DATABASE %I SET default_transaction_read_only = {value}");
        let statement = format!(
            "BEGIN READ WRITE; DO $$ BEGIN EXECUTE format('{alter}', current_database()); END $$; COMMIT"
        );
        site.execute(&statement).await.unwrap();
    };
    set_read_only("on").await;
    site.database.cut("sneaky-town%").await;
    let beating = "pg_stat_activity WHERE datname = current_database() AND application_name = 'sneaky-town'";
    eventually("the pool has reconnected", async || site.count(beating).await > 0).await;
    eventually("the node is unready", async || readiness(&site, 0).await == 503).await;

    // Connections that are open stay read-only, as those to a standby would.
    set_read_only("off").await;
    eventually("the node is ready", async || readiness(&site, 0).await == 200).await;
    eventually("a write succeeds", async || site.nobody().act("/auth/guest").await.status == 201).await;
    table.play([cast(0, 0)]).await;
}

#[tokio::test]
async fn overload_is_refused_by_name_with_no_effect_while_moves_go_on() {
    let mut site = Site::without_nodes(true).await;
    site.patience = std::time::Duration::from_secs(30);
    let site = site.and_node(&["--no-rate-limits"]).await;
    let (table, busy, latecomer) = (site.table(json!({})).await, site.guest().await, site.guest().await);
    let mut socket = table.watch(&table.blue).await;

    let mut obstacle = site.sql.begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM users WHERE id = $1::uuid FOR UPDATE").bind(busy.id());
    lock.execute(&mut *obstacle).await.unwrap();
    let crowd = join_all((0..12).map(|_| busy.delete("/queue")));
    let meanwhile = async {
        let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually("the pool is used up", async || site.count(waiting).await == 9).await;
        assert_has(&socket.ask(table.move_frame(cast(0, 0))).await, json!({"type": "ack"}));
        let refusal = latecomer.act("/queue").await;
        obstacle.rollback().await.unwrap();
        refusal
    };
    let (_, refusal) = tokio::join!(crowd, meanwhile);
    refusal.refused(503, "overloaded");
    assert_eq!(refusal.header("retry-after"), "1");
    latecomer.get("/queue").await.refused(404, "notFound");
}

#[tokio::test]
async fn a_user_whom_a_frozen_node_has_locked_holds_up_no_other_game() {
    let site = Site::start().await;
    let (table, guests) = (site.table(json!({})).await, site.guests(3).await);
    guests[0].act("/queue").await.ok();
    let mut frozen = site.sql.begin().await.unwrap();
    let lock = "SELECT FROM users u JOIN matchmaking_queue q ON q.user_id = u.id FOR UPDATE";
    sqlx::query(lock).execute(&mut *frozen).await.unwrap();

    table.resign(&table.blue).await;
    assert_has(&guests[1].act("/queue").await.ok(), json!({"status": "waiting"}));
    assert_has(&guests[2].act("/queue").await.ok(), json!({"status": "matched"}));
    assert_has(&guests[0].get("/queue").await.ok(), json!({"status": "waiting"}));
}

#[tokio::test]
async fn a_node_steps_down_when_a_newer_one_has_migrated_the_database() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (9999, '', true, '', 0)";
    site.execute(newer).await.unwrap();
    eventually("the node is unready", async || readiness(&site, 0).await == 503).await;
    let refusal = table.try_move(&table.blue, cast(0, 0)).await.refused(503, "unavailable");
    assert!(text(&refusal["detail"]).contains("Upgrade this one"));
}

#[tokio::test]
async fn me_never_shows_a_move_that_was_not_saved() {
    let site = Site::start().await;
    let unsaved = site.table(json!({})).await;
    let saved = Table::between(&unsaved.blue, &unsaved.brown, json!({})).await;
    let (mut me, _) = unsaved.blue.follow("me").await;
    // The group's statement succeeds and skips the row, as it does after a race. The retry then fails.
    let lose_the_move = format!(
        "CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             IF current_setting('application_name') = 'sneaky-town' THEN RAISE 'a failure for the test'; END IF;
             RETURN NULL;
         END $$;
         CREATE TRIGGER lose BEFORE INSERT ON moves FOR EACH ROW WHEN (NEW.game_id = '{}') EXECUTE FUNCTION lose()",
        unsaved.id
    );
    site.execute(&lose_the_move).await.unwrap();
    unsaved.try_move(&unsaved.blue, cast(0, 0)).await.refused(500, "internal");

    // Notices come in order, so by the time this move shows, the other would have too.
    saved.play([cast(0, 0)]).await;
    let waits = |frame: &Value, table: &Table| {
        list(&frame["games"]).iter().any(|game| has(game, &json!({"id": table.id, "waitingForYou": true})))
    };
    assert!(waits(&me.until_that(|frame| !waits(frame, &saved)).await, &unsaved));
}
