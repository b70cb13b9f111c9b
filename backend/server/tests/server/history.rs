use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Follows the cursor to the end of a list.
async fn all_pages(caller: &Client, path: &str) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = caller.get(&format!("{path}&cursor={cursor}")).await.ok();
        items.extend_from_slice(list(&page["items"]));
        let Some(next) = page["nextCursor"].as_str() else { return items };
        cursor = next.to_owned();
    }
}

fn ids(games: &[Value]) -> Vec<&str> {
    games.iter().map(|game| text(&game["id"])).collect()
}

#[tokio::test]
async fn games_are_listed_newest_first_in_pages_and_by_status() {
    let site = Site::start().await;
    let (me, other) = (site.guest().await, site.guest().await);
    let mut created = Vec::new();
    for (blue, brown) in [(&me, &other), (&other, &me), (&me, &other), (&other, &me)] {
        created.insert(0, Table::between(blue, brown, json!({})).await.id);
    }
    created.insert(0, invite(&me, json!({})).await.0);
    me.act(&format!("/games/{}/resign", created[2])).await.ok();

    assert_eq!(ids(&all_pages(&me, "/games?limit=2").await), created);
    assert_eq!(
        ids(&all_pages(&me, "/games?status=pending,completed&limit=1").await),
        [&created[0], &created[2]]
    );
    let public = all_pages(&site.nobody(), &format!("/games?player={}", me.name().to_uppercase())).await;
    assert_eq!(ids(&public), created);
    assert_has(&public[0], json!({"you": null, "invite": null}));
    site.nobody().get("/games").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn untimed_games_wait_for_days_and_those_that_wait_for_you_come_first() {
    let mut site = Site::start().await;
    let (me, other) = (site.guest().await, site.guest().await);
    let (older, newer) =
        (Table::between(&me, &other, json!({})).await, Table::between(&other, &me, json!({})).await);
    site.pass(5 * 86_400).await;
    site.restart_after(86_400).await;
    let (me, other) = (me.on(site.url(0)), other.on(site.url(0)));

    let (mut mine, first) = me.follow("me").await;
    let order = |first: &Table, second: &Table, waiting: [bool; 2]| json!({"games": [{"id": first.id, "waitingForYou": waiting[0]}, {"id": second.id, "waitingForYou": waiting[1]}]});
    assert_has(&first, order(&older, &newer, [true, false]));
    older.try_move(&me, cast(0, 0)).await.ok();
    mine.until(order(&newer, &older, [false, false])).await;
    older.try_move(&other, cast(1, 1)).await.ok();
    mine.until(order(&older, &newer, [true, false])).await;
    me.act(&older.path("/resign")).await.ok();
    mine.until(json!({"games": [{"id": newer.id, "you": "player2", "color": "brown", "opponent": {"id": other.id()}}]})).await;
}

#[tokio::test]
async fn the_stored_moves_replay_to_every_state_that_was_answered() {
    let site = Site::start().await;
    let table = site.table(timed(600, 3, 30)).await;
    let rng = &mut ChaCha8Rng::seed_from_u64(7);
    let mut answered = vec![table.game().await["round"].clone()];
    while answered.len() < 40 {
        let [here, there] = [(); 2].map(|()| point(rng.random_range(0..2), rng.random_range(0..3)));
        let action = match rng.random_range(0..5) {
            0 => json!({"type": "cast", "position": here}),
            1 => json!({"type": "transfer", "fromPosition": here, "toPosition": there}),
            2 => json!({"type": "recover", "fromPosition": here}),
            3 => json!({"type": "swap", "ownStonePosition": here, "opponentStonePosition": there}),
            _ => reveal(rng.random_range(0..2)),
        };
        let mover = if answered.len() % 2 == 1 { &table.blue } else { &table.brown };
        if table.try_move(mover, action).await.status == 200 {
            answered.push(table.game().await["round"].clone());
            site.pass(rng.random_range(0..9)).await;
        }
    }
    assert_eq!(all_pages(&table.blue, &table.path("/rounds/1/turns?limit=7")).await, answered);
    assert_eq!(table.blue.get(&table.path("/rounds/1?turn=17")).await.ok(), answered[16]);
    let moves = all_pages(&site.nobody(), &table.path("/rounds/1/moves?limit=13")).await;
    assert!(moves.iter().eq(answered[1..].iter().map(|round| &round["lastMove"])));

    table.play([end_round()]).await;
    table.both("/ready").await;
    let opening = site.nobody().get(&table.path("/rounds/1?turn=1")).await.ok();
    assert_has(
        &opening,
        json!({"boardState": answered[0]["boardState"], "player1SightTiles": answered[0]["player1SightTiles"], "scoring": null}),
    );
    assert!(list(&opening["player2SightTiles"]).iter().all(Value::is_string));
}
