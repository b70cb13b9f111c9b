use crate::support::*;

#[tokio::test]
async fn watchers_are_counted_across_nodes_and_players_are_not() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let (mut counts, first) = table.blue.follow(&format!("watchers:{}", table.id)).await;
    assert_eq!(first, json!({"type": "watchers", "gameId": table.id, "count": 0}));

    let fan = site.guest_on(1).await;
    let mut sockets =
        join_all([&table.blue, &table.brown, &fan, &fan, &site.nobody()].map(|viewer| table.watch(viewer)))
            .await;
    counts.until(json!({"count": 2})).await;
    assert_has(&json!(fan.items("/live-games").await), json!([{"game": {"id": table.id}, "watchers": 2}]));
    sockets.pop();
    counts.until(json!({"count": 1})).await;
    sockets.truncate(2);
    counts.until(json!({"count": 0})).await;
}

#[tokio::test]
async fn a_game_is_live_while_it_is_listed_running_and_moving() {
    let site = Site::start().await;
    let (older, newer, over) =
        (site.table(json!({})).await, site.table(json!({})).await, site.table(json!({})).await);
    over.resign(&over.blue).await;
    invite(&over.blue, json!({})).await;
    let live = async || {
        older
            .blue
            .items("/live-games")
            .await
            .iter()
            .map(|live| live["game"]["id"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(live().await, [newer.id.as_str(), &older.id]);
    assert_has(
        &older.blue.items("/live-games").await[1],
        json!({"game": {"round": {"player1SightTiles": [null, null, null, null, null]}}}),
    );

    site.pass(20 * 60).await;
    older.play([cast(0, 0)]).await;
    assert_eq!(live().await, [older.id.as_str()]);
}

#[tokio::test]
async fn an_unlisted_game_opens_only_by_its_link() {
    let site = Site::start().await;
    let table = site.table(json!({"unlisted": true})).await;
    let profile = format!("/games?player={}", table.blue.name());
    for outsider in [site.nobody(), site.guest().await] {
        assert!(outsider.items("/live-games").await.is_empty() && outsider.items(&profile).await.is_empty());
        assert_eq!(outsider.get(&table.path("")).await.ok()["unlisted"], true);
    }
    assert_eq!(table.brown.items("/games").await.len(), 1);

    table.resign(&table.blue).await;
    table.both("/rematch").await;
    assert_eq!((site.nobody().items(&profile).await.len(), table.blue.items(&profile).await.len()), (0, 2));
}
