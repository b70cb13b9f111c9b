//! Two nodes change one game at the same moment. One change wins, and the other is judged after it.

use crate::support::*;

const TRIES: usize = 10;

/// Each player is on a node of their own, and each node has the game in memory.
async fn across_nodes(site: &Site, settings: Value) -> (Table, [Socket; 2]) {
    let table = site.table(settings).await;
    let sockets = [table.watch(&table.blue).await, table.watch(&table.brown).await];
    (table, sockets)
}

async fn moves(table: &Table) -> Vec<Value> {
    table.blue.items(&table.path("/rounds/1/moves")).await
}

#[tokio::test]
async fn a_move_against_a_move() {
    let site = Site::with_two_nodes().await;
    for other in [cast(1, 1), end_round()].into_iter().cycle().take(2 * TRIES) {
        let (table, _sockets) = across_nodes(&site, json!({})).await;
        let other_tab = table.blue.on(&table.brown.url);
        let replies =
            join_all([table.try_move(&table.blue, cast(0, 0)), table.try_move(&other_tab, other)]).await;
        assert_eq!((count(&replies, 200), count(&replies, 409)), (1, 1));
        let won = replies.iter().find(|reply| reply.status == 200).unwrap().ok();
        assert_eq!(moves(&table).await, [won["round"]["lastMove"].clone()]);
        assert_eq!(table.game().await, won);
    }
}

#[tokio::test]
async fn a_move_against_a_resignation() {
    let site = Site::with_two_nodes().await;
    for _ in 0..2 * TRIES {
        let (table, _sockets) = across_nodes(&site, json!({})).await;
        let (moved, _) = tokio::join!(table.try_move(&table.blue, cast(0, 0)), table.resign(&table.brown));
        assert!([200, 409].contains(&moved.status));
        let stored = moves(&table).await.len();
        assert_eq!(stored, usize::from(moved.status == 200));
        let round = json!({"status": "completed", "turnNumber": 1 + stored});
        assert_has(
            &table.game().await,
            json!({"version": 2 + stored, "endReason": "resigned", "round": round}),
        );
    }
}

#[tokio::test]
async fn a_move_against_its_timeout() {
    let site = Site::with_two_nodes().await;
    for _ in 0..TRIES {
        let (table, _sockets) = across_nodes(&site, timed(5, 5, 600)).await;
        table.play([cast(0, 0), cast(1, 1)]).await;
        site.pass_millis(9_900).await;
        // The move is judged in time, and is still to be saved when both nodes see the flag fall.
        let mut blocker = site.sql.begin().await.unwrap();
        sqlx::query("SELECT FROM rounds WHERE game_id = $1::uuid FOR UPDATE")
            .bind(&table.id)
            .execute(&mut *blocker)
            .await
            .unwrap();
        let (moved, ()) = tokio::join!(table.try_move(&table.blue, cast(2, 2)), async {
            site.someone_waits_for_a_lock().await;
            site.pass_millis(1_000).await;
            blocker.rollback().await.unwrap();
        });
        assert!([200, 409].contains(&moved.status));
        let stored = moves(&table).await;
        assert_eq!((stored.len(), &stored[2]["timedOut"]), (3, &json!(moved.status != 200)));
        table.resign(&table.blue).await;
    }
}

#[tokio::test]
async fn a_move_against_a_claim() {
    let site = Site::with_two_nodes().await;
    let mut tables = Vec::new();
    for _ in 0..TRIES {
        tables.push(across_nodes(&site, json!({})).await);
    }
    for (table, _) in &tables {
        table.play([cast(0, 0), cast(1, 1)]).await;
    }
    site.pass(7 * 24 * 3600).await;
    for (table, _) in &tables {
        let path = table.path("/claim");
        let (moved, claimed) = tokio::join!(table.try_move(&table.blue, cast(2, 2)), table.brown.act(&path));
        assert!([(200, 409), (409, 200)].contains(&(moved.status, claimed.status)));
        assert_eq!(moves(table).await.len(), 2 + usize::from(moved.status == 200));
        let status = if moved.status == 200 { "active" } else { "completed" };
        assert_has(&table.game().await, json!({"version": 4, "status": status}));
    }
}

#[tokio::test]
async fn an_ending_against_a_resignation() {
    let site = Site::with_two_nodes().await;
    for _ in 0..2 * TRIES {
        let (table, _sockets) = across_nodes(&site, json!({})).await;
        let (ended, _) = tokio::join!(table.try_move(&table.blue, end_round()), table.resign(&table.brown));
        assert!([200, 409].contains(&ended.status));
        let (stored, game) = (moves(&table).await.len(), table.game().await);
        assert_eq!(
            (stored, game["round"]["scoring"].is_null()),
            (usize::from(ended.status == 200), stored == 0)
        );
        assert_has(&game, json!({"version": 2 + stored, "status": "completed", "endReason": "resigned"}));
    }
}

#[tokio::test]
async fn a_ready_against_a_ready() {
    let site = Site::with_two_nodes().await;
    for _ in 0..2 * TRIES {
        let (table, _sockets) = across_nodes(&site, json!({})).await;
        table.play([end_round()]).await;
        assert_eq!(count(&table.both("/ready").await, 200), 2);
        assert_has(&table.game().await, json!({"version": 4, "status": "active", "roundCount": 2}));
    }
}

#[tokio::test]
async fn a_move_against_one_that_its_statement_could_not_yet_see() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let mut other_node = site.sql.begin().await.unwrap();
    let action = merged(cast(1, 1), json!({"stoneId": "player1-0"}));
    let append = r#"INSERT INTO moves (round_id, game_id, turn_number, player, action, timed_out, "timestamp")
        SELECT id, game_id, 1, 'player1', $1::jsonb, false, started_at FROM rounds"#;
    sqlx::query(append).bind(action.to_string()).execute(&mut *other_node).await.unwrap();
    let (moved, ()) = tokio::join!(table.try_move(&table.blue, cast(0, 0)), async {
        site.someone_waits_for_a_lock().await;
        other_node.commit().await.unwrap();
    });
    moved.refused(409, "notYourTurn");
    assert_has(&table.game().await, json!({"version": 2, "round": {"lastMove": {"action": action}}}));
}
