//! Ending a round and readying have small statements of their own. They must store what `save.sql` would.

use crate::support::*;

/// Without what two games cannot have in common, and what is meant to differ.
const STORED: &str = "SELECT to_jsonb(g) - '{id,player1_id,player2_id,current_round_id,downtime_ms}'::text[] AS game,
    ARRAY(SELECT to_jsonb(r) - '{id,game_id,player1_sight_tiles,player2_sight_tiles,player1_salt,player2_salt}'::text[]
        FROM rounds r WHERE game_id = g.id ORDER BY round_number) AS rounds,
    ARRAY(SELECT to_jsonb(m) - '{game_id,round_id}'::text[] FROM moves m WHERE game_id = g.id ORDER BY turn_number) AS moves,
    ARRAY(SELECT to_jsonb(e) - 'game_id' FROM game_events e WHERE game_id = g.id ORDER BY version) AS events
    FROM games g";

#[tokio::test]
async fn the_small_statements_store_what_the_general_one_does() {
    let site = Site::start().await;
    let [routine, general] = [site.table(json!({})).await, site.table(json!({})).await];
    for table in [&routine, &general] {
        site.stack_racks(table, "blueSun,brownSun,flower,void,void", "void,void,flower,brownSun,blueSun")
            .await;
        table.play([cast(0, 4), reveal(1)]).await;
    }
    for step in ["end", "first ready", "second ready"] {
        site.pass(601).await;
        // A game that has yet to allow for an outage is saved by the general statement.
        site.execute(&format!("UPDATE games SET downtime_ms = -1 WHERE id = '{}'", general.id))
            .await
            .unwrap();
        let mut stored = Vec::new();
        for table in [&routine, &general] {
            match step {
                "end" => table.try_move(&table.blue, end_round()).await,
                "first ready" => table.brown.act(&table.path("/ready")).await,
                _ => table.blue.act(&table.path("/ready")).await,
            }
            .ok();
            stored.push(site.rows(&format!("{STORED} WHERE id = '{}'", table.id)).await);
        }
        assert_eq!(site.count("games WHERE downtime_ms <> 0").await, 0, "each game took its own way");
        assert_eq!(stored[0], stored[1], "after the {step}");
    }
    assert_has(&routine.game().await, json!({"status": "active", "roundCount": 2}));
}
