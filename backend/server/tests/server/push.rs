use actix_web::HttpResponse;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use web_push_native::p256::SecretKey;

use crate::support::*;

const AUTH: [u8; 16] = [9; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

/// The service answers with the status that the endpoint's path begins with.
async fn site_with_service() -> (Site, StandIn) {
    let service = StandIn::start(|request| {
        let mut answer = HttpResponse::build(request.path[1..4].parse().unwrap());
        if request.path == "/429" {
            answer.insert_header(("retry-after", "120"));
        }
        answer.insert_header(("location", "/201/elsewhere")).finish()
    });
    (Site::with_flags(&["--no-rate-limits", "--push-host", &service.url]).await, service)
}

fn subscription(endpoint: &str) -> Value {
    let keys = json!({"p256dh": BASE64.encode(browser_key().public_key().to_sec1_bytes()), "auth": BASE64.encode(AUTH)});
    json!({"endpoint": endpoint, "expirationTime": null, "keys": keys})
}

async fn subscribe(player: &Client, service: &StandIn, path: &str) {
    player.put("/push/subscription", subscription(&format!("{}{path}", service.url))).await.expect(204);
}

async fn pushed_to(site: &Site, service: &StandIn) -> Vec<String> {
    site.jobs_at_rest().await;
    let mut paths: Vec<_> = service.take().into_iter().map(|push| push.path).collect();
    paths.sort();
    paths
}

#[tokio::test]
async fn a_push_is_signed_and_encrypted_and_holds_no_tile() {
    let (site, service) = site_with_service().await;
    let table = site.table(slow(1)).await;
    subscribe(&table.brown, &service, "/201").await;
    table.play([reveal(0)]).await;
    site.jobs_at_rest().await;
    let push = service.take().pop().unwrap();
    assert_eq!(["content-encoding", "ttl"].map(|name| push.header(name)), ["aes128gcm", "86400"]);

    let (token, key) =
        push.header("authorization").strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!(site.nobody().get("/site").await.ok()["pushKey"], key);
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let key = UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, BASE64.decode(key).unwrap());
    key.verify(signed.as_bytes(), &BASE64.decode(signature).unwrap()).unwrap();
    let claims = serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
    assert_has(
        &claims,
        json!({"aud": service.url, "exp": (site.clock.now().timestamp() / 3600 + 12) * 3600}),
    );

    let payload = web_push_native::decrypt(push.body.clone(), &browser_key(), &AUTH.into()).unwrap();
    let listed = table.brown.items("/notifications").await;
    assert_eq!(
        serde_json::from_slice::<Value>(&payload).unwrap(),
        json!({"notification": listed[0], "unread": 1})
    );
    assert!(["Sun", "flower", "void"].iter().all(|tile| !listed[0].to_string().contains(tile)));
}

#[tokio::test]
async fn a_forgotten_tab_is_called_and_a_player_who_is_looking_is_not() {
    let (site, service) = site_with_service().await;
    let table = site.table(slow(1)).await;
    subscribe(&table.brown, &service, "/201").await;
    let look = async || table.brown.put(&table.path("/viewing"), json!({})).await.expect(204);
    let _tab = table.watch(&table.brown).await;
    table.play([cast(0, 0)]).await;
    assert_eq!(pushed_to(&site, &service).await, ["/201"]);

    look().await;
    table.play([cast(0, 1), cast(0, 2)]).await;
    assert_eq!(pushed_to(&site, &service).await, [""; 0]);
    look().await;
    site.pass(45).await;
    assert_eq!(pushed_to(&site, &service).await, [""; 0]);

    // This time they have walked away just before the move.
    look().await;
    table.play([cast(0, 3), cast(0, 4)]).await;
    assert_eq!(pushed_to(&site, &service).await, [""; 0]);
    site.pass(45).await;
    assert_eq!(pushed_to(&site, &service).await, ["/201"]);
}

#[tokio::test]
async fn each_answer_of_a_service_is_heeded_and_signing_out_ends_a_devices_pushes() {
    let (site, service) = site_with_service().await;
    let (player, mut devices) = (site.account("Player").await, Vec::new());
    for path in ["/201/out", "/307", "/404", "/410", "/429", "/500", "/500/out"] {
        let device = site.nobody().signed_in(&site.nobody().sign_in("Player", PASSWORD).await.ok());
        subscribe(&device, &service, path).await;
        devices.push(device);
    }
    devices[0].act("/auth/logout").await.expect(204);
    let table = Table::between(&player, &site.guest().await, slow(1)).await;
    assert_eq!(pushed_to(&site, &service).await, ["/307", "/404", "/410", "/429", "/500", "/500/out"]);
    assert_eq!(devices[3].get("/push/subscription").await.ok(), json!({"endpoint": null}));
    assert_eq!(site.count("push_subscriptions").await, 4);

    devices[6].act("/auth/logout").await.expect(204);
    devices[1].delete("/push/subscription").await.expect(204);
    site.pass(119).await;
    assert_eq!(pushed_to(&site, &service).await, ["/500"]);
    site.pass(1).await;
    assert_eq!(pushed_to(&site, &service).await, ["/429"]);
    table.play([cast(0, 0)]).await;
    site.pass(120).await;
    assert_eq!((pushed_to(&site, &service).await.len(), site.count("jobs").await), (0, 0));
}

#[tokio::test]
async fn a_subscription_is_checked_belongs_to_one_user_and_goes_with_the_account() {
    let (site, service) = site_with_service().await;
    let table = site.table(slow(1)).await;
    let put = async |body| table.blue.put("/push/subscription", body).await;
    put(subscription("https://push.example/a")).await.invalid("endpoint", "--push-host");
    put(subscription(site.url(0))).await.invalid("endpoint", "--push-host");
    for key in ["p256dh", "auth"] {
        let mut short = subscription(&service.url);
        short["keys"][key] = json!("AAAA");
        put(short).await.invalid(&format!("keys.{key}"), "base64url");
    }
    site.account("Alpha").await;
    subscribe(&table.brown, &service, "/201").await;
    table.brown.act("/auth/refresh").await.ok();
    assert_eq!(site.count("push_subscriptions").await, 1);
    table.brown.sign_in("Alpha", PASSWORD).await.ok();
    assert_eq!(site.count("push_subscriptions").await, 0);

    subscribe(&table.brown, &service, "/201").await;
    subscribe(&table.blue, &service, "/201").await;
    assert_eq!(table.brown.get("/push/subscription").await.ok(), json!({"endpoint": null}));

    table.blue.patch("/notifications/settings", json!({"inApp": false})).await.ok();
    table.blue.put(&table.path("/viewing"), json!({})).await.expect(204);
    let held = json!({
        "pushDevices": [{"endpoint": format!("{}/201", service.url)}],
        "notifications": [{"kind": "yourTurn"}],
        "notificationSettings": {"inApp": false, "mail": true},
    });
    assert_has(&table.blue.get("/me/export").await.ok(), held);
    table.blue.delete("/me").await.expect(204);
    let theirs = format!("notifications WHERE user_id = '{}'", table.blue.id());
    for rows in ["push_subscriptions", "notification_settings", "viewing", &theirs] {
        assert_eq!(site.count(rows).await, 0, "{rows}");
    }
}
