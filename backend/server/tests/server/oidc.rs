//! The browser tests use a real provider. This one signs whatever claims a test sends it as the code.

use std::collections::HashMap;

use actix_web::HttpResponse;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use jsonwebtoken::{EncodingKey, Header};
use ring::digest::{SHA256, digest};
use url::{Url, form_urlencoded};

use crate::support::*;

const SECRET: &str = "a client secret of at least 32 bytes";

fn provider(request: &Received) -> HttpResponse {
    let origin = &request.origin;
    HttpResponse::Ok().json(match &*request.path {
        "/token" => {
            let form: HashMap<_, _> = form_urlencoded::parse(&request.body).collect();
            let claims: Value = form["code"].parse().unwrap();
            if claims["challenge"] != BASE64.encode(digest(&SHA256, form["code_verifier"].as_bytes())) {
                return HttpResponse::BadRequest().json(json!({"error": "invalid_grant"}));
            }
            let key = EncodingKey::from_secret(claims["key"].as_str().unwrap_or(SECRET).as_bytes()).unwrap();
            let info = merged(json!({"sub": claims["sub"]}), claims.get("info").cloned().unwrap_or(json!({})));
            json!({"access_token": info.to_string(), "token_type": "Bearer", "id_token": jsonwebtoken::encode(&Header::default(), &claims, &key).unwrap()})
        }
        "/userinfo" => request.header("authorization").strip_prefix("Bearer ").unwrap().parse().unwrap(),
        "/keys" => json!({"keys": []}),
        _ => json!({
            "issuer": origin, "authorization_endpoint": format!("{origin}/authorize"), "token_endpoint": format!("{origin}/token"),
            "userinfo_endpoint": format!("{origin}/userinfo"),
            "jwks_uri": format!("{origin}/keys"), "response_types_supported": ["code"], "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["HS256"],
        }),
    })
}

async fn site_with_provider(more_flags: &[&str]) -> (Site, StandIn) {
    let provider = StandIn::start(self::provider);
    let flags = [
        "--oidc-issuer",
        &provider.url,
        "--oidc-client-id",
        "town",
        "--oidc-client-secret",
        SECRET,
        "--oidc-name",
        "Club",
    ];
    (Site::with_flags(&[&flags, more_flags].concat()).await, provider)
}

/// What the browser comes back with, if the provider makes these claims.
fn visit(start: Reply, claims: Value) -> Value {
    let start = start.ok();
    let url = Url::parse(text(&start["url"])).unwrap();
    let asked: HashMap<_, _> = url.query_pairs().collect();
    let usual = json!({
        "iss": url.origin().ascii_serialization(), "aud": "town", "iat": 0, "exp": u32::MAX, "sub": "one",
        "nonce": asked["nonce"], "challenge": asked["code_challenge"],
    });
    json!({"flow": start["flow"], "state": asked["state"], "code": merged(usual, claims).to_string()})
}

async fn continue_with(browser: &Client, claims: Value) -> (Reply, Value) {
    let back = visit(browser.act("/auth/oidc/start").await, claims);
    (browser.post("/auth/oidc/finish", back.clone()).await, back["flow"].clone())
}

async fn sign_up(browser: &Client, flow: &Value, username: &str) -> Reply {
    browser.post("/auth/oidc/sign-up", json!({"flow": flow, "username": username})).await
}

#[tokio::test]
async fn a_newcomer_picks_a_name_and_can_export_set_a_password_and_leave() {
    let (site, provider) = site_with_provider(&[]).await;
    assert_has(&site.nobody().get("/site").await.ok(), json!({"oidcName": "Club"}));
    site.account("Taken").await;
    let guest = site.guest().await;
    let claims = json!({"email": "new@example.com", "email_verified": "true", "preferred_username": "Wanted",
        "aud": ["town", "project"], "azp": "town", "updated_at": "2030-01-01T00:00:00Z"});
    let (outcome, flow) = continue_with(&guest, claims).await;
    assert_eq!(outcome.ok(), json!({"type": "needsUsername", "suggestedUsername": "Wanted"}));
    sign_up(&guest, &flow, "taken").await.refused(409, "usernameTaken");
    let user = json!({"id": guest.id(), "guest": false, "email": "new@example.com", "emailVerified": true, "hasPassword": false});
    assert_has(&sign_up(&guest, &flow, "Wanted").await.expect(201)["user"], user.clone());
    sign_up(&guest, &flow, "Again").await.refused(410, "signInExpired");
    site.nobody().sign_in("Wanted", "").await.refused(401, "badCredentials");

    let table = site.table(json!({})).await;
    let back =
        merged(visit(table.blue.act("/auth/oidc/start").await, json!({})), json!({"keepGuestGames": true}));
    assert_has(
        &table.blue.post("/auth/oidc/finish", back).await.ok(),
        json!({"type": "signedIn", "user": user}),
    );
    let held = json!({"identities": [{"issuer": provider.url, "subject": "one"}], "games": [{"game": {"id": table.id}}]});
    assert_has(&guest.get("/me/export").await.ok(), held);
    guest.delete("/me/oidc").await.refused(409, "lastWayIn");
    guest.delete("/me").await.expect(204);

    let (_, flow) = continue_with(&site.nobody(), json!({})).await;
    let again = site.nobody().signed_in(&sign_up(&site.nobody(), &flow, "Wanted").await.expect(201));
    assert_has(
        &again.patch("/me", json!({"password": PASSWORD})).await.ok(),
        json!({"hasPassword": true, "email": null}),
    );
    site.command(&["ban", "Wanted"]).await.unwrap();
    continue_with(&site.nobody(), json!({})).await.0.refused(403, "banned");
}

#[tokio::test]
async fn a_matching_address_joins_nothing_and_only_the_owner_can_link() {
    let (site, _provider) = site_with_provider(&[]).await;
    let (alpha, beta) = (site.account("Alpha").await, site.account("Beta").await);
    let (_, flow) =
        continue_with(&site.nobody(), json!({"email": "alpha@example.com", "email_verified": true})).await;
    assert_has(&sign_up(&site.nobody(), &flow, "Stranger").await.expect(201)["user"], json!({"email": null}));

    alpha.post("/me/oidc", json!({"password": "a guess"})).await.refused(403, "wrongPassword");
    let link = async |finisher: &Client, subject| {
        let back =
            visit(alpha.post("/me/oidc", json!({"password": PASSWORD})).await, json!({"sub": subject}));
        finisher.post("/auth/oidc/finish", back).await
    };
    link(&alpha, "one").await.refused(409, "identityTaken");
    link(&beta, "two").await.refused(410, "signInExpired");
    assert_eq!(link(&alpha, "two").await.ok(), json!({"type": "linked"}));
    assert_eq!(alpha.get("/me/oidc").await.ok(), json!({"linked": true}));
    let as_two = async || continue_with(&site.nobody(), json!({"sub": "two"})).await.0.ok();
    assert_has(&as_two().await, json!({"user": {"username": "Alpha"}}));
    alpha.delete("/me/oidc").await.expect(204);
    assert_has(&as_two().await, json!({"type": "needsUsername"}));

    link(&alpha, "two").await.ok();
    site.command(&["reset-password", "Alpha"]).await.unwrap();
    assert_has(&as_two().await, json!({"type": "needsUsername"}));
}

#[tokio::test]
async fn an_answer_that_is_not_the_providers_own_to_this_request_is_refused() {
    let (site, provider) = site_with_provider(&["--no-sign-ups"]).await;
    let browser = site.nobody();
    let other_key = "another secret of at least 32 bytes";
    for claims in [
        json!({"nonce": "old"}),
        json!({"aud": "other"}),
        json!({"aud": ["town", "other"], "azp": "other"}),
        json!({"iss": "https://other.example"}),
        json!({"exp": 1}),
        json!({"key": other_key}),
        json!({"challenge": "another"}),
    ] {
        continue_with(&browser, claims).await.0.refused(503, "providerFailed");
    }
    let back = async || visit(browser.act("/auth/oidc/start").await, json!({}));
    let finish = async |back| browser.post("/auth/oidc/finish", back).await;
    finish(merged(back().await, json!({"state": "another"}))).await.refused(410, "signInExpired");
    let (good, late) = (back().await, back().await);
    sign_up(&browser, &good["flow"], "Unproven").await.refused(410, "signInExpired");
    finish(good.clone()).await.refused(403, "signUpsDisabled");
    finish(good).await.refused(410, "signInExpired");
    site.pass(15 * 60).await;
    finish(late).await.refused(410, "signInExpired");
    provider.stop().await;
    browser.act("/auth/oidc/start").await.refused(503, "providerFailed");
}

#[tokio::test]
async fn the_provider_is_asked_whether_an_address_is_verified_if_its_token_does_not_say() {
    let (site, _provider) = site_with_provider(&[]).await;
    let info = json!({"email": "one@example.com", "email_verified": true});
    let (_, flow) = continue_with(&site.nobody(), json!({"email": "one@example.com", "info": info})).await;
    let account = sign_up(&site.nobody(), &flow, "Alpha").await.expect(201);
    assert_has(&account["user"], json!({"email": "one@example.com", "emailVerified": true}));
}
