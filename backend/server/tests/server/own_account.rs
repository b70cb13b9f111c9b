use reqwest::Method;

use crate::support::*;

#[tokio::test]
async fn a_new_display_name_shows_at_once_and_as_typed() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let mut opponent = table.watch(&table.brown).await;
    table.blue.patch("/me", json!({"displayName": AWKWARD_TEXT})).await.ok();
    opponent.until(json!({"game": {"player1": {"displayName": AWKWARD_TEXT}}})).await;
    table.blue.patch("/me", json!({"displayName": "a\0"})).await.invalid("displayName", "U+0000");
    table.blue.patch("/me", json!({"email": "a@example.com"})).await.invalid("email", "Register first");
    assert_eq!(table.blue.patch("/me", json!({})).await.ok()["displayName"], AWKWARD_TEXT);
    assert_eq!(table.blue.patch("/me", json!({"displayName": null})).await.ok()["displayName"], Value::Null);
}

#[tokio::test]
async fn email_and_password_change_with_the_current_password_and_other_devices_are_signed_out() {
    let site = Site::with_two_nodes().await;
    let (alpha, _beta) = (site.account("Alpha").await, site.account("Beta").await);
    let phone = alpha.signed_in(&site.nobody().sign_in("alpha", PASSWORD).await.ok()).on(site.url(1));
    let mut phones_socket = phone.socket().await;
    let change = async |field: &str, value, current| {
        alpha.patch("/me", json!({field: value, "currentPassword": current})).await
    };
    change("password", "battery staple", None).await.invalid("currentPassword", "current password");
    change("password", "battery staple", Some("guess")).await.refused(403, "wrongPassword");
    change("password", "short", Some(PASSWORD)).await.invalid("password", "8 to 256");
    change("email", "BETA@example.com", Some(PASSWORD)).await.refused(409, "emailTaken");
    assert_eq!(change("email", " New@example.com", Some(PASSWORD)).await.ok()["email"], "New@example.com");
    phone.get("/me").await.ok();

    change("password", "battery staple", Some(PASSWORD)).await.ok();
    assert_eq!(phones_socket.close_code().await, 4401);
    phone.get("/me").await.refused(401, "unauthorized");
    alpha.get("/me").await.ok();
    site.nobody().sign_in("alpha", PASSWORD).await.refused(401, "badCredentials");
    site.nobody().sign_in("new@example.com", "battery staple").await.ok();
}

#[tokio::test]
async fn the_export_holds_everything_and_no_hidden_tile() {
    let site = Site::start().await;
    let (alpha, beta) = (site.account("Alpha").await, site.account("Beta").await);
    assert_eq!(alpha.get("/me/export").await.ok()["games"], json!([]));
    let first = Table::between(&alpha, &beta, rated()).await;
    first.say(&beta, "Good luck").await.expect(201);
    first.share(json!({"title": "Mine"})).await;
    first.resign(&beta).await;
    for _ in 0..24 {
        Table::between(&alpha, &beta, json!({"unlisted": true})).await;
    }
    alpha.post("/reports", json!({"username": "Beta", "reason": "Too good"})).await.expect(204);
    alpha.put("/blocks/Beta", json!({})).await.expect(204);

    let reply = alpha.get("/me/export").await;
    let file = reply.ok();
    assert_has(
        &file,
        json!({
            "account": {"email": "Alpha@example.com"}, "profile": {"totalGames": 1}, "ratings": [{"value": 1662}],
            "blocks": [{"username": "Beta"}], "reports": [{"reason": "Too good"}], "shares": [{"title": "Mine"}],
        }),
    );
    assert_eq!(list(&file["games"]).len(), 25);
    assert_has(&file["games"][24], json!({"game": {"id": first.id}, "chat": [{"text": "Good luck"}]}));
    assert_eq!(
        file["games"][0]["rounds"][0]["round"]["player2SightTiles"],
        json!([null, null, null, null, null])
    );
    assert!(!reply.text.contains("Beta@example.com") && !reply.text.contains("argon2"));
}

#[tokio::test]
async fn a_deleted_account_leaves_its_opponents_a_result_and_anonymous_replays() {
    let site = Site::with_two_nodes().await;
    let (alpha, beta) = (site.account("Alpha").await, site.account("Beta").await.on(site.url(1)));
    let table = Table::between(&alpha, &beta, rated()).await;
    table.play([cast(0, 0)]).await;
    table.say(&alpha, "I am Alpha").await.expect(201);
    let share = table.share(json!({"title": "Alpha's best"})).await;
    let ((_, sent), (_, received)) = (invite(&alpha, json!({})).await, invite(&beta, against("Alpha")).await);
    let mut opponent = table.watch(&beta).await;

    let delete = async |password| {
        Reply::to(alpha.request(Method::DELETE, "/me").json(&json!({"password": password}))).await
    };
    alpha.delete("/me").await.invalid("password", "current password");
    delete("guess").await.refused(403, "wrongPassword");
    delete(PASSWORD).await.expect(204);

    opponent.until(json!({"game": {"winner": "player2", "player1": {"deleted": true}, "ratingChange": {"player2": 162}}})).await;
    assert_eq!(beta.items(&table.path("/rounds/1/turns")).await.len(), 2);
    assert_eq!(
        (&beta.get(&sent).await.ok()["status"], &beta.get(&received).await.ok()["status"]),
        (&json!("cancelled"), &json!("declined"))
    );
    beta.get(&share).await.refused(410, "shareRevoked");
    beta.get("/users/Alpha").await.refused(404, "notFound");
    alpha.get("/me").await.refused(401, "unauthorized");
    for table in list(&site.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").await) {
        let rows = site.rows(&format!("SELECT * FROM {}", text(&table["tablename"]))).await;
        assert!(!rows.to_string().to_lowercase().contains("alpha"), "{rows}");
    }
    site.account("Alpha").await;
}

#[tokio::test]
async fn guests_who_never_played_are_cleared_after_30_days() {
    const DAY: i64 = 24 * 3600;
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let [idle, hopeful, returning] = &site.guests(3).await[..] else { panic!() };
    invite(hopeful, json!({})).await;
    let (declined, _) = invite(&table.blue, against(idle.name())).await;
    site.pass(29 * DAY).await;
    returning.act("/auth/refresh").await.ok();
    eventually("the invites expired", async || {
        site.count("game_invites WHERE status = 'expired'").await == 2
    })
    .await;
    assert_eq!(site.count("users WHERE guest").await, 5);

    site.pass(DAY).await;
    eventually("two are cleared", async || {
        // A sweep that was already under way misses a jump of the clock.
        site.pass(1).await;
        site.count("users WHERE guest").await == 3
    })
    .await;
    for kept in [&table.blue, &table.brown, returning] {
        site.nobody().profile_of(kept).await;
    }
    site.nobody().get(&format!("/games/{declined}")).await.ok();
}

#[tokio::test]
async fn a_sign_in_that_is_overtaken_by_a_new_password_fails() {
    let site = Site::start().await;
    site.account("Alpha").await;
    let mut change = site.sql.begin().await.unwrap();
    sqlx::query("UPDATE users SET password_hash = 'new' WHERE username = 'Alpha'")
        .execute(&mut *change)
        .await
        .unwrap();
    let overtake = async {
        site.someone_waits_for_a_lock().await;
        change.commit().await.unwrap();
    };
    let visitor = site.nobody();
    tokio::join!(visitor.sign_in("Alpha", PASSWORD), overtake).0.refused(401, "badCredentials");
}

#[tokio::test]
async fn a_guest_who_registers_keeps_their_display_name() {
    let site = Site::start().await;
    let guest = site.guest().await;
    guest.patch("/me", json!({"displayName": "Zed"})).await.ok();
    let form = json!({"username": "Alpha", "email": "alpha@example.com", "password": PASSWORD});
    assert_eq!(guest.post("/auth/register", form).await.expect(201)["user"]["displayName"], "Zed");
}
