//! Writes that are sent again with the same `Idempotency-Key`.

use crate::support::*;

const HEADER: &str = "idempotency-key";
const KEY: &str = "5b0c7a52-6f0e-4d5c-9a55-0f1d6f6f3a11";

fn link() -> Value {
    json!({"opponent": {"type": "link"}})
}

#[tokio::test]
async fn copies_sent_together_to_two_nodes_make_one_invite_and_get_one_answer() {
    let site = Site::with_two_nodes().await;
    let guest = site.guest().await;
    let copies: Vec<_> = (0..6).map(|node| guest.with(HEADER, KEY).on(site.url(node))).collect();
    let replies = join_all(copies.iter().map(|guest| guest.post("/games", link()))).await;
    assert!(replies.iter().all(|reply| reply.expect(201) == replies[0].expect(201)));
    assert_eq!(site.count("games").await, 1);

    guest.with(HEADER, &KEY.replace('5', "6")).post("/games", link()).await.expect(201);
    site.guest().await.with(HEADER, KEY).post("/games", link()).await.expect(201);
    assert_eq!(site.count("games").await, 3);
}

#[tokio::test]
async fn a_guest_who_registers_twice_keeps_their_games_and_no_token_is_stored_in_the_clear() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let form = json!({"username": "Ada", "email": "ada@example.com", "password": PASSWORD});
    let first = table.blue.with(HEADER, KEY).post("/auth/register", form.clone()).await;
    let again = site.nobody().with(HEADER, KEY).post("/auth/register", form).await;
    assert_eq!(again.expect(201)["user"]["id"], table.blue.id());
    assert_eq!((&again.text, again.header("set-cookie")), (&first.text, first.header("set-cookie")));
    let token = first.expect(201)["token"].clone();
    assert_eq!(site.count(&format!("answers WHERE position('{}' IN sealed) = 0", text(&token))).await, 1);
}

#[tokio::test]
async fn a_refusal_is_not_remembered_and_a_key_fits_only_one_request() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let brown = table.brown.with(HEADER, KEY);
    table.try_move(&brown, cast(1, 1)).await.refused(409, "notYourTurn");
    table.play([cast(0, 0)]).await;
    let moved = table.try_move(&brown, cast(1, 1)).await.ok();
    assert_eq!(table.try_move(&brown, cast(1, 1)).await.ok(), moved);
    table.try_move(&brown, cast(2, 2)).await.refused(422, "keyReused");
    assert_eq!(site.count("moves").await, 2);
}

#[tokio::test]
async fn a_key_is_checked_and_is_forgotten_after_a_day() {
    let site = Site::start().await;
    site.nobody().with(HEADER, "1").act("/auth/guest").await.invalid("Idempotency-Key", "32 to 255");
    let guest = site.guest().await;
    guest.with(HEADER, &"k".repeat(256)).post("/games", link()).await.invalid("Idempotency-Key", "32 to 255");
    guest.with(HEADER, KEY).post("/games", link()).await.expect(201);
    site.pass(86_401).await;
    eventually("the answer is forgotten", async || {
        site.pass(1).await;
        site.count("answers").await == 0
    })
    .await;
}

#[tokio::test]
async fn two_users_at_one_address_never_get_each_others_answer() {
    let site = Site::start().await;
    for guest in site.guests(2).await {
        let keyed = guest.with(HEADER, KEY);
        assert_eq!(keyed.act("/auth/refresh").await.ok()["user"]["id"], guest.id());
        guest.with(HEADER, &KEY.repeat(2)).act("/auth/logout").await.expect(204);
        guest.get("/me").await.refused(401, "unauthorized");
    }
    site.nobody().with(HEADER, KEY).act("/auth/refresh").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn ending_a_session_can_be_repeated_after_its_cookie_is_gone() {
    let site = Site::start().await;
    let [leaver, deleter, bystander] = [site.guest().await, site.guest().await, site.guest().await];
    for caller in [&leaver, &leaver, &site.nobody()] {
        caller.with(HEADER, KEY).act("/auth/logout").await.expect(204);
    }
    for caller in [&deleter, &deleter, &site.nobody()] {
        caller.with(HEADER, &KEY.repeat(2)).delete("/me").await.expect(204);
    }
    site.nobody().with(HEADER, &KEY.repeat(3)).delete("/me").await.refused(401, "unauthorized");

    bystander.with(HEADER, &KEY.repeat(2)).delete("/me").await.expect(204);
    assert_eq!(site.count("users WHERE deleted_at IS NOT NULL").await, 2);
}
