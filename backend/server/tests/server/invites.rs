use crate::support::*;

#[tokio::test]
async fn reading_an_invite_changes_nothing_however_its_code_is_typed() {
    let site = Site::start().await;
    let creator = site.guest().await;
    let (id, path) = invite(&creator, first_to(3)).await;
    let code = path.trim_start_matches("/invites/");
    let typed = format!("/invites/%20{}-{}%20", &code[..4], &code[4..]).to_lowercase();
    let before = creator.get(&format!("/games/{id}")).await.ok();
    for path in [&path, &typed] {
        let read = site.nobody().get(path).await.ok();
        assert_has(
            &read,
            json!({"status": "pending", "gameId": id, "createdBy": {"id": creator.id()}, "winCondition": {"targetWins": 3}}),
        );
    }
    assert_eq!(creator.get(&format!("/games/{id}")).await.ok(), before);

    creator.act(&format!("{path}/accept")).await.refused(409, "ownInvite");
    let started = site.guest().await.act(&format!("{typed}/accept")).await.ok();
    assert_has(
        &started,
        json!({"status": "active", "you": "player2", "invite": null, "round": {"roundNumber": 1}}),
    );
    assert_eq!(site.nobody().get(&path).await.ok()["status"], "accepted");
    creator.delete(&path).await.refused(409, "inviteTaken");
}

#[tokio::test]
async fn of_many_who_accept_at_once_one_is_seated() {
    let site = Site::with_two_nodes().await;
    let (_, path) = invite(&site.guest().await, json!({})).await;
    let (guests, accept) = (site.guests(20).await, format!("{path}/accept"));
    let replies = join_all(guests.iter().map(|guest| guest.act(&accept))).await;
    assert_eq!((count(&replies, 200), count(&replies, 409), site.count("rounds").await), (1, 19, 1));
    let seated = guests[replies.iter().position(|reply| reply.status == 200).unwrap()].id();
    let stored = site
        .rows("SELECT player2_id, used_by_user_id FROM games JOIN game_invites ON game_id = games.id")
        .await;
    assert_eq!(stored, json!([{"player2_id": seated, "used_by_user_id": seated}]));
}

#[tokio::test]
async fn an_invite_by_name_arrives_live_and_is_for_its_target_alone() {
    let site = Site::with_two_nodes().await;
    let (creator, stranger, target) =
        (site.guest().await, site.guest().await, site.account("Alpha").await.on(site.url(1)));
    let (mut inbox, _) = target.follow("me").await;
    let (id, path) = invite(&creator, against(" aLPHA ")).await;
    inbox
        .until(json!({"invites": [{"gameId": id, "inviteType": "username", "targetUsername": "Alpha"}]}))
        .await;
    for (caller, invites) in
        [(&creator, json!([{"gameId": id}])), (&target, json!([{"gameId": id}])), (&stranger, json!([]))]
    {
        assert_has(&caller.get("/invites").await.ok(), json!({"items": invites}));
    }
    stranger.act(&format!("{path}/accept")).await.refused(403, "notYourInvite");
    stranger.act(&format!("{path}/decline")).await.refused(403, "notYourInvite");
    target.delete(&path).await.refused(403, "notYourInvite");
    target.act(&format!("{path}/accept")).await.ok();
    inbox.until(json!({"invites": [], "games": [{"id": id, "status": "active"}]})).await;
}

#[tokio::test]
async fn an_invite_follows_a_guest_who_registers() {
    let site = Site::start().await;
    let guest = site.guest().await;
    let (_, path) = invite(&site.guest().await, against(guest.name())).await;
    guest
        .post(
            "/auth/register",
            json!({"username": "Alpha", "email": "a@example.com", "password": "correct horse"}),
        )
        .await
        .expect(201);
    assert_eq!(guest.get("/invites").await.ok()["items"][0]["targetUsername"], "Alpha");
    guest.act(&format!("{path}/accept")).await.ok();
}

#[tokio::test]
async fn an_invite_of_either_kind_that_ends_unaccepted_abandons_its_game() {
    let site = Site::start().await;
    let (creator, target) = (site.guest().await, site.guest().await);
    let (mut inbox, _) = target.follow("me").await;
    let named = || against(target.name());
    let cases = [
        (named(), "declined", "inviteDeclined"),
        (named(), "cancelled", "inviteCancelled"),
        (json!({}), "cancelled", "inviteCancelled"),
        (json!({}), "expired", "inviteExpired"),
        (named(), "expired", "inviteExpired"),
    ];
    for (settings, status, reason) in cases {
        let (id, path) = invite(&creator, settings).await;
        let (mut waiting, first) = creator.follow(&format!("game:{id}")).await;
        assert_eq!(site.seconds_until(&first["game"]["invite"]["expiresAt"]), 86_400);
        match status {
            "declined" => drop(target.act(&format!("{path}/decline")).await.expect(204)),
            "cancelled" => drop(creator.delete(&path).await.expect(204)),
            _ => site.pass(86_400).await,
        }
        waiting
            .until(
                json!({"game": {"status": "abandoned", "endReason": reason, "invite": null, "round": null}}),
            )
            .await;
        assert_eq!(site.nobody().get(&path).await.ok()["status"], status);
        target.act(&format!("{path}/accept")).await.refused(410, reason);
    }
    let (id, path) = invite(&creator, named()).await;
    inbox.until(json!({"invites": [{"gameId": id}]})).await;
    creator.delete(&path).await.expect(204);
    inbox.until(json!({"invites": []})).await;
}

#[tokio::test]
async fn accepting_and_cancelling_at_once_never_both_succeed() {
    let site = Site::with_two_nodes().await;
    let (creator, friend) = (site.guest_on(0).await, site.guest_on(1).await);
    for _ in 0..10 {
        let (_, path) = invite(&creator, json!({})).await;
        let accept = format!("{path}/accept");
        let (cancelled, accepted) = tokio::join!(creator.delete(&path), friend.act(&accept));
        let status = site.nobody().get(&path).await.ok()["status"].clone();
        assert!(matches!(
            (cancelled.status, accepted.status, text(&status)),
            (204, 410, "cancelled") | (409, 200, "accepted")
        ));
    }
}
