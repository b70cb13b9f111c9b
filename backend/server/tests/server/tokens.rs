use crate::support::*;

#[tokio::test]
async fn a_token_is_shown_once_stored_hashed_and_has_its_last_use_noted() {
    let site = Site::start().await;
    let owner = site.account("Owner").await;
    let made = owner
        .post("/me/tokens", json!({"name": " My bot ", "scopes": ["play", "read", "play"]}))
        .await
        .expect(201);
    let listed = json!({"id": made["id"], "name": "My bot", "scopes": ["read", "play"], "createdAt": made["createdAt"], "lastUsedAt": null});
    assert_eq!(owner.items("/me/tokens").await, [listed]);
    let stored = site.rows("SELECT * FROM personal_tokens JOIN sessions USING (id)").await.to_string();
    assert!(stored.contains("My bot") && !stored.contains(&text(&made["token"])[10..]));

    let program = owner.signed_in(&made);
    site.pass(29 * 24 * 3600).await;
    let owner = owner.signed_in(&owner.act("/auth/refresh").await.ok());
    site.pass(29 * 24 * 3600).await;
    assert_has(
        &program.get("/auth/session").await.ok(),
        json!({"user": {"username": "Owner"}, "expiresAt": null}),
    );
    assert_eq!(site.seconds_until(&owner.items("/me/tokens").await[0]["lastUsedAt"]), 0);
}

#[tokio::test]
async fn revoking_a_token_closes_its_sockets_on_any_node_and_no_others() {
    let site = Site::with_two_nodes().await;
    let (owner, other) = (site.account("Owner").await, site.account("Other").await);
    let program = owner.with_token(&["play"]).await.on(site.url(1));
    let (mut its_socket, mut own_socket) = (program.socket().await, owner.socket().await);
    let path = format!("/me/tokens/{}", text(&owner.items("/me/tokens").await[0]["id"]));
    other.delete(&path).await.refused(404, "notFound");
    owner.delete(&path).await.expect(204);
    assert_eq!(its_socket.close_code().await, 4401);
    program.get("/me").await.refused(401, "unauthorized");
    assert_eq!(own_socket.ask(json!({"type": "ping"})).await["type"], "ack");
}

#[tokio::test]
async fn a_new_password_ends_tokens_and_a_bad_request_for_one_names_its_cause() {
    let site = Site::start().await;
    let owner = site.account("Owner").await;
    let make =
        async |name, scopes: Value| owner.post("/me/tokens", json!({"name": name, "scopes": scopes})).await;
    make("", json!(["read"])).await.invalid("name", "1 to 60");
    make("Bot", json!([])).await.invalid("scopes", "read or play");
    make("Bot", json!(["manage"])).await.invalid("scopes[0]", "`read` or `play`");
    let program = owner.with_token(&["read"]).await;
    assert_eq!(count(&join_all((0..22).map(|_| make("Bot", json!(["read"])))).await, 201), 19);
    owner.patch("/me", json!({"password": "another password", "currentPassword": PASSWORD})).await.ok();
    program.get("/me").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_write_that_a_token_sends_again_is_carried_out_once() {
    let site = Site::start().await;
    let program =
        site.account("Owner").await.with_token(&["play"]).await.with("idempotency-key", &"k".repeat(32));
    let (first, second) = (invite(&program, json!({})).await, invite(&program, json!({})).await);
    assert_eq!((first, site.count("games").await), (second, 1));
}

#[tokio::test]
async fn a_token_that_only_reads_is_no_sign_that_its_owner_is_there() {
    let site = Site::start().await;
    let (owner, other) = (site.account("Owner").await, site.guest().await);
    let _sockets = (owner.with_token(&["read"]).await.socket().await, other.socket().await);
    eventually("the later socket is noted", async || owner.profile_of(&other).await["online"] == true).await;
    assert_eq!(other.profile_of(&owner).await["online"], false);
}
