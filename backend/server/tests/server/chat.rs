use crate::support::*;

#[tokio::test]
async fn messages_reach_the_other_node_as_typed_and_are_kept_with_their_round() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let (mut brown, first) = table.brown.follow(&format!("chat:{}", table.id)).await;
    assert_eq!(first, json!({"type": "chat", "gameId": table.id, "messages": [], "muted": false}));

    table.say(&table.blue, &format!("  {AWKWARD_TEXT} ")).await.expect(201);
    brown.until(json!({"messages": [{"player": "player1", "text": AWKWARD_TEXT}]})).await;
    table.play([end_round()]).await;
    table.both("/ready").await;
    assert_eq!(
        brown.ask(json!({"type": "chat", "gameId": table.id, "text": "Good game"})).await["type"],
        "ack"
    );

    let expected = json!([{"roundNumber": 1, "text": AWKWARD_TEXT}, {"roundNumber": 2, "player": "player2", "text": "Good game"}]);
    assert_has(&json!(table.blue.items(&table.path("/chat")).await), expected.clone());
    assert_has(&table.blue.get(&table.path("/export")).await.ok()["chat"], expected);
    assert_eq!(site.guest().await.get(&table.path("/export")).await.ok()["chat"], Value::Null);
}

#[tokio::test]
async fn a_refused_subscriber_hears_nothing() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let topic = format!("chat:{}", table.id);
    let ((mut stranger, refusal), (mut brown, _)) =
        (site.guest().await.follow(&topic).await, table.brown.follow(&topic).await);
    assert_eq!(refusal["code"], "notAPlayer");
    table.say(&table.blue, "between us").await.expect(201);
    brown.next().await;
    assert_eq!(stranger.drain().await, [] as [Value; 0]);
}

#[tokio::test]
async fn bad_and_hasty_messages_are_refused_by_name() {
    let site = Site::with_flags(&[]).await;
    let table = site.table(json!({})).await;
    table.say(&table.blue, "a\0b").await.invalid("text", "U+0000");
    table.say(&table.blue, " ").await.invalid("text", "1 to 500");
    table.say(&table.blue, &"é".repeat(501)).await.invalid("text", "1 to 500");
    let (pending, _) = invite(&table.blue, json!({})).await;
    table
        .blue
        .post(&format!("/games/{pending}/chat"), json!({"text": "Anyone?"}))
        .await
        .refused(409, "gameNotStarted");
    assert_eq!(site.count("messages").await, 0);

    for _ in 0..10 {
        table.say(&table.blue, &"🌼".repeat(500)).await.expect(201);
    }
    table.say(&table.blue, "And").await.refused(429, "rateLimited");
    site.pass(2).await;
    table.say(&table.blue, "And").await.expect(201);
}

#[tokio::test]
async fn muting_hides_the_opponents_messages_without_telling_them() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let topic = format!("chat:{}", table.id);
    let (mut blue, _) = table.blue.follow(&topic).await;
    table.blue.put(&table.path("/chat/mute"), json!({})).await.expect(204);
    table.say(&table.brown, "Hurry up").await.expect(201);
    table.say(&table.blue, "Thinking").await.expect(201);
    blue.until(json!({"muted": true, "messages": [{"text": "Thinking"}]})).await;
    assert_eq!(table.blue.items(&table.path("/chat")).await.len(), 1);
    assert_has(&table.brown.follow(&topic).await.1, json!({"muted": false, "messages": [{}, {}]}));

    table.blue.delete(&table.path("/chat/mute")).await.expect(204);
    blue.until(json!({"muted": false, "messages": [{}, {}]})).await;
}
