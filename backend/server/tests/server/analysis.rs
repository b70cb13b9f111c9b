use crate::support::*;

#[tokio::test]
async fn only_a_finished_round_is_analysed_and_only_once() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    site.stack_racks(&table, DIAGONAL, DIAGONAL).await;
    let path = table.path("/rounds/1/analysis");
    table.play([reveal(0), cast(1, 1), cast(0, 0)]).await;
    table.blue.get(&path).await.refused(409, "roundNotFinished");
    table.blue.get(&table.path("/rounds/2/analysis")).await.refused(404, "notFound");

    table.play([end_round()]).await;
    let (first, second) = tokio::join!(table.blue.get(&path), table.brown.get(&path));
    let analysis = first.ok();
    assert_eq!(analysis, second.ok());
    assert_eq!(list(&analysis["turns"]).len(), 5);
    let blue_sun_after_the_reveal = &analysis["turns"][1]["players"]["player1"]["charms"]["blueSun"];
    assert_eq!(blue_sun_after_the_reveal["suggested"][0], json!([1.0, 0.0, 0.0, 0.0, 0.0]));
    assert!(!text(&analysis["turningPoint"]["sentence"]).is_empty());

    assert_eq!(site.count("analyses WHERE version = 3 AND report::text NOT LIKE '%sentence%'").await, 1);
    assert_eq!(site.nobody().get(&path).await.ok(), analysis);
    site.execute(r#"UPDATE analyses SET report = '{"turns": []}'"#).await.unwrap();
    assert_has(&site.nobody().get(&path).await.ok(), json!({"turns": [], "mistakes": []}));

    let mut older = analysis["turns"].clone();
    older[0]["players"]["player1"]["winChance"] = json!(0.123);
    let mut completed = analysis.clone();
    completed["turns"] = older.clone();
    older
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|turn| drop(turn.as_object_mut().unwrap().remove("review")));
    site.execute(&format!("UPDATE analyses SET version = 2, report = '{}'", json!({"turns": older})))
        .await
        .unwrap();
    assert_eq!(site.nobody().get(&path).await.ok(), completed, "an older report gains its reviews");
}

#[tokio::test]
async fn new_analyses_are_limited_and_stored_ones_are_not() {
    let site = Site::with_flags(&[]).await;
    let table = site.table(json!({})).await;
    let analysis = async |round| table.blue.get(&table.path(&format!("/rounds/{round}/analysis"))).await;
    for round in 1..=61 {
        table.play([end_round()]).await;
        table.both("/ready").await;
        assert_eq!(analysis(round).await.status, if round <= 60 { 200 } else { 429 });
    }
    analysis(1).await.ok();
    site.pass(5).await;
    analysis(61).await.ok();
}
