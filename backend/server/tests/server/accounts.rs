use crate::support::*;

fn form(username: &str, email: &str) -> Value {
    json!({"username": username, "email": email, "password": "correct horse"})
}

#[tokio::test]
async fn names_and_emails_match_in_any_case_and_without_stray_spaces() {
    let site = Site::start().await;
    let created =
        site.nobody().post("/auth/register", form(" Alpha_1 ", " Älpha@Example.com ")).await.expect(201);
    assert_has(
        &created["user"],
        json!({"username": "Alpha_1", "email": "Älpha@Example.com", "guest": false, "displayName": null}),
    );
    for login in ["ALPHA_1", " älpha@example.COM "] {
        let session = site
            .nobody()
            .post("/auth/login", json!({"login": login, "password": "correct horse"}))
            .await
            .ok();
        assert_has(
            &site.nobody().signed_in(&session).get("/me").await.ok(),
            json!({"id": created["user"]["id"], "inQueue": false}),
        );
    }
    site.nobody()
        .post("/auth/register", form("alpha_1", "b@example.com"))
        .await
        .refused(409, "usernameTaken");
    site.nobody().post("/auth/register", form("Beta", "ÄLPHA@example.com")).await.refused(409, "emailTaken");
    let public = site.nobody().get("/users/ALPHA_1").await.ok();
    assert_eq!((&public["username"], public.get("email")), (&json!("Alpha_1"), None));
    site.nobody().get("/users/nobody%00").await.refused(404, "notFound");
}

#[tokio::test]
async fn a_wrong_password_an_unknown_name_and_a_guest_get_the_same_refusal() {
    let site = Site::start().await;
    site.account("Alpha").await;
    for login in ["Alpha", "Nobody", site.guest().await.name()] {
        site.nobody()
            .post("/auth/login", json!({"login": login, "password": "wrong horse"}))
            .await
            .refused(401, "badCredentials");
    }
}

#[tokio::test]
async fn each_bad_field_is_refused_by_name() {
    let site = Site::start().await;
    let cases = [
        ("username", "ab", "3 to 20"),
        ("username", "\u{410}lpha", "A-Z"),
        ("username", "al\0pha", "A-Z"),
        ("email", "alpha", "name@example.com"),
        ("email", "a\0@example.com", "control"),
        ("password", "short", "8 to 256"),
        ("password", &"x".repeat(257), "8 to 256"),
        ("displayName", "a\0b", "U+0000"),
        ("displayName", &"é".repeat(41), "1 to 40"),
    ];
    for (field, value, phrase) in cases {
        let mut body = form("Alpha", "alpha@example.com");
        body[field] = json!(value);
        site.nobody().post("/auth/register", body).await.invalid(field, phrase);
    }
    site.nobody()
        .post("/auth/login", json!({"login": "a\0b", "password": "x"}))
        .await
        .invalid("login", "control");
    assert_eq!(site.count("users WHERE NOT computer").await, 0);

    let mut body = form("Alpha", "alpha@example.com");
    body["displayName"] = json!("<b>שלום</b> 🌸");
    assert_eq!(
        site.nobody().post("/auth/register", body).await.expect(201)["user"]["displayName"],
        "<b>שלום</b> 🌸"
    );
}

#[tokio::test]
async fn of_many_who_register_one_name_at_once_one_gets_it() {
    let site = Site::with_two_nodes().await;
    let callers: Vec<_> = (0..6).map(|node| Client::new(site.url(node))).collect();
    let attempts = callers
        .iter()
        .enumerate()
        .map(|(n, caller)| caller.post("/auth/register", form("Alpha", &format!("{n}@example.com"))));
    let replies = join_all(attempts).await;
    assert_eq!((count(&replies, 201), count(&replies, 409)), (1, 5));
}

#[tokio::test]
async fn a_guest_who_registers_keeps_their_games_and_is_renamed_in_them() {
    let site = Site::with_two_nodes().await;
    let table = site.table(json!({})).await;
    let mut opponent = table.watch(&table.brown).await;
    let upgraded = table.blue.post("/auth/register", form("Alpha", "alpha@example.com")).await.expect(201);
    assert_has(&upgraded["user"], json!({"id": table.blue.id(), "guest": false}));
    opponent.until(json!({"game": {"player1": {"username": "Alpha"}}})).await;
    table.try_move(&site.nobody().signed_in(&upgraded), cast(0, 0)).await.ok();

    let second = table.blue.post("/auth/register", form("Beta", "beta@example.com")).await.expect(201);
    assert_ne!(second["user"]["id"], upgraded["user"]["id"], "an account is never overwritten");
}

#[tokio::test]
async fn a_token_lasts_thirty_days_and_a_refresh_thirty_more() {
    let site = Site::start().await;
    let first = site.guest().await;
    site.pass(30 * 86_400 - 1).await;
    let renewed = first.signed_in(&first.act("/auth/refresh").await.ok());
    site.pass(1).await;
    assert!(text(&first.get("/me").await.refused(401, "unauthorized")["detail"]).contains("expired"));
    site.pass(29 * 86_400).await;
    assert_eq!(renewed.get("/me").await.ok()["id"], first.id());
}

#[tokio::test]
async fn a_forged_token_is_refused_even_where_identity_is_optional() {
    let site = Site::start().await;
    let with_another_key =
        Process::serve(&["--database-url", &site.database.url, "--jwt-secret", &"k".repeat(32)]).await;
    let stranger = with_another_key.nobody().become_guest().await;
    let token = site.guest().await.token.unwrap();
    let payload = token.split('.').nth(1).unwrap();
    let unsigned = format!("eyJhbGciOiJub25lIn0.{payload}.");
    for forged in ["nonsense", "", &unsigned, &stranger.token.unwrap(), &token[..token.len() - 2]] {
        let caller = site.nobody().with("authorization", &format!("Bearer {forged}"));
        caller.get("/tictactoe/boards").await.refused(401, "unauthorized");
        assert_eq!(Socket::open(&caller).await.unwrap_err(), 401);
    }
    site.nobody().with("authorization", &format!("bearer  {token} ")).get("/me").await.ok();
}

#[tokio::test]
async fn signing_out_ends_that_session_on_every_node_and_no_other() {
    let site = Site::with_two_nodes().await;
    let phone = site.account("Alpha").await;
    let laptop = phone.signed_in(
        &phone.post("/auth/login", json!({"login": "alpha", "password": "correct horse"})).await.ok(),
    );
    let (mut phone_socket, mut laptop_socket) =
        (phone.on(site.url(1)).socket().await, laptop.on(site.url(1)).socket().await);
    phone.act("/auth/logout").await.expect(204);
    assert_eq!(phone_socket.close_code().await, 4401);
    phone.on(site.url(1)).get("/me").await.refused(401, "unauthorized");
    assert_eq!(laptop_socket.ask(json!({"type": "subscribe", "topic": "me"})).await["type"], "ack");
}

#[tokio::test]
async fn the_cookie_identifies_and_a_stale_one_is_cleared() {
    let site = Site::start().await;
    let created = site.nobody().act("/auth/guest").await;
    let (cookie, attributes) = created.header("set-cookie").split_once(';').unwrap();
    assert!(
        attributes.contains("HttpOnly")
            && attributes.contains("SameSite=Lax")
            && !attributes.contains("Secure")
    );
    let browser = site.nobody().with("cookie", &format!("malformed; {cookie}"));
    assert_eq!(browser.get("/auth/session").await.ok()["user"], created.expect(201)["user"]);

    browser.act("/auth/logout").await.expect(204);
    let stale = browser.get("/auth/session").await;
    assert_eq!(stale.ok()["user"], Value::Null);
    assert!(stale.header("set-cookie").contains("Max-Age=0"));
    assert!(browser.get("/me").await.header("set-cookie").contains("Max-Age=0"));
}
