use crate::support::*;

async fn names(client: &Client, path: &str) -> Vec<String> {
    client.items(path).await.iter().map(|user| text(&user["username"]).to_owned()).collect()
}

async fn follow(follower: &Client, name: &str) -> Reply {
    follower.put(&format!("/follows/{name}"), json!({})).await
}

#[tokio::test]
async fn people_are_found_by_the_beginning_of_their_name() {
    let site = Site::start().await;
    for name in ["Ann_B", "annika", "Annul", "Hannah"] {
        site.account(name).await;
    }
    site.command(&["ban", "Annul"]).await.unwrap();
    let nobody = site.nobody();
    assert_eq!(names(&nobody, "/users?search=%20@ANN").await, ["Ann_B", "annika"]);
    assert_eq!(names(&nobody, "/users?search=ann_").await, ["Ann_B"]);
    assert_eq!(nobody.get("/users?search=ann&limit=1").await.ok()["nextCursor"], "1");
    assert_eq!(names(&nobody, "/users?search=ann&limit=1&cursor=1").await, ["annika"]);
    for nothing in ["%25", "a%00", "%C3%A9", "computer"] {
        assert_eq!(names(&nobody, &format!("/users?search={nothing}")).await, [""; 0]);
    }
    nobody.get("/users?search=%20").await.invalid("search", "beginning");
    nobody.get(&format!("/users?search={}", "a".repeat(255))).await.invalid("search", "at most 254");
    nobody.get("/users").await.invalid("search", "missing");
}

#[tokio::test]
async fn following_is_one_way_and_lists_those_who_are_online_first() {
    let site = Site::with_two_nodes().await;
    let (fan, alpha, beta) = (site.guest().await, site.account("Alpha").await, site.account("Beta").await);
    for name in ["alpha", "BETA", "Beta"] {
        follow(&fan, name).await.expect(204);
    }
    follow(&fan, fan.name()).await.invalid("username", "yourself");
    follow(&fan, "Nobody").await.refused(404, "notFound");
    assert_eq!(names(&alpha, "/follows").await, [""; 0]);
    let _tab = beta.on(site.url(1)).socket().await;
    let expected = json!([{"username": "Beta", "online": true}, {"username": "Alpha", "online": false}]);
    eventually("Beta is online", async || has(&json!(fan.items("/follows").await), &expected)).await;
    assert_has(&fan.profile_of(&beta).await, json!({"followedByYou": true, "online": true}));
    assert_eq!(list(&fan.get("/me/export").await.ok()["follows"]).len(), 2);

    fan.delete("/follows/beta").await.expect(204);
    assert_eq!(names(&fan, "/follows").await, ["Alpha"]);
    fan.delete("/me").await.expect(204);
    assert_eq!(site.count("follows").await, 0);
}

#[tokio::test]
async fn a_block_ends_following_in_both_directions() {
    let site = Site::start().await;
    let (alpha, beta) = (site.account("Alpha").await, site.account("Beta").await);
    follow(&alpha, "Beta").await.expect(204);
    follow(&beta, "Alpha").await.expect(204);
    alpha.put("/blocks/Beta", json!({})).await.expect(204);
    follow(&alpha, "Beta").await.refused(403, "blocked");
    follow(&beta, "Alpha").await.refused(403, "blocked");
    assert_eq!(site.count("follows").await, 0);
}

#[tokio::test]
async fn a_user_follows_five_hundred_at_most() {
    let site = Site::start().await;
    let fan = site.guest().await;
    site.execute(&format!(
        "INSERT INTO users (id, username, guest, created_at) SELECT gen_random_uuid(), 'User' || n, true, now() FROM generate_series(1, 501) n;
         INSERT INTO follows SELECT '{}', id FROM users WHERE username LIKE 'User%' AND username NOT IN ('User1', 'User2')",
        fan.id()
    ))
    .await
    .unwrap();
    follow(&fan, "User1").await.expect(204);
    follow(&fan, "User2").await.refused(409, "tooManyFollows");
    follow(&fan, "User1").await.expect(204);
    assert_eq!(site.count("follows").await, 500);
}

#[tokio::test]
async fn recent_opponents_are_people_and_the_latest_comes_first() {
    let site = Site::start().await;
    let player = site.guest().await;
    let (alpha, beta, gamma) =
        (site.account("Alpha").await, site.account("Beta").await, site.account("Gamma").await);
    for opponent in [&beta, &alpha, &gamma] {
        Table::between(&player, opponent, json!({})).await.resign(&player).await;
        site.pass(1).await;
    }
    Table::between(&beta, &player, json!({"unlisted": true})).await;
    invite(&player, against("Alpha")).await;
    player.post("/games", computer("easy")).await.expect(201);
    assert_eq!(names(&player, "/me/opponents").await, ["Beta", "Gamma", "Alpha"]);
    player.put("/blocks/Gamma", json!({})).await.expect(204);
    assert_eq!(names(&player, "/me/opponents").await, ["Beta", "Alpha"]);
}
