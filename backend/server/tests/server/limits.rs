use crate::support::*;

fn login(name: &str, password: &str) -> Value {
    json!({"login": name, "password": password})
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_can_sign_up_and_play() {
    let site = Site::with_flags(&[]).await;
    let class = join_all((0..40).map(async |pupil| site.account(&format!("Pupil{pupil}")).await)).await;
    join_all(class.chunks(2).map(async |pair| {
        let table = Table::between(&pair[0], &pair[1], json!({})).await;
        let (_blue, mut brown) = (table.watch(&table.blue).await, table.watch(&table.brown).await);
        table.play([cast(0, 0), cast(1, 1), end_round()]).await;
        brown.until(json!({"game": {"status": "betweenRounds"}})).await;
    }))
    .await;
}

#[tokio::test]
async fn failed_sign_ins_are_limited_and_only_a_trusted_proxy_can_name_the_address() {
    for (flags, is_believed) in [(&[][..], false), (&["--trusted-proxy", "127.0.0.0/8"], true)] {
        let site = Site::with_flags(flags).await;
        site.account("Alpha").await;
        let guesser =
            |spoofed: u8| site.nobody().with("x-forwarded-for", &format!("192.0.2.{spoofed}, 198.51.100.1"));
        for attempt in 0..11 {
            guesser(attempt)
                .post("/auth/login", login("Alpha", "wrong horse"))
                .await
                .refused(401, "badCredentials");
        }
        let refused = guesser(99).post("/auth/login", login("alpha", "correct horse")).await;
        refused.refused(429, "rateLimited");
        assert_eq!(refused.header("retry-after"), "60");

        let owner = site.nobody().with("x-forwarded-for", "198.51.100.2");
        assert_eq!(
            owner.post("/auth/login", login("Alpha", "correct horse")).await.status,
            if is_believed { 200 } else { 429 }
        );
        site.pass(60).await;
        guesser(0).post("/auth/login", login("Alpha", "correct horse")).await.ok();
    }
}

#[tokio::test]
async fn requests_and_sign_ups_are_limited_by_address() {
    let site = Site::with_flags(&[]).await;
    let caller = site.nobody();
    for _ in 0..500 {
        caller.act("/auth/guest").await.expect(201);
    }
    caller.act("/auth/guest").await.refused(429, "rateLimited");
    for _ in 501..2_000 {
        caller.get("/site").await.ok();
    }
    caller.get("/site").await.refused(429, "rateLimited");
    site.pass(5).await;
    caller.act("/auth/guest").await.expect(201);
}

#[tokio::test]
async fn frames_and_subscriptions_are_limited_by_socket() {
    let site = Site::with_flags(&[]).await;
    let mut socket = site.nobody().socket().await;
    let subscribe = || json!({"type": "subscribe", "topic": format!("presence:{}", uuid::Uuid::new_v4())});
    for _ in 0..100 {
        assert_eq!(socket.ask(subscribe()).await["type"], "ack");
    }
    let refused = socket.ask(subscribe()).await;
    assert!(refused["code"] == "tooManySubscriptions" && text(&refused["detail"]).contains("100 topics"));
    for _ in 101..500 {
        assert_eq!(socket.ask(json!({"type": "ping"})).await["type"], "ack");
    }
    assert_eq!(socket.ask(json!({"type": "ping"})).await["code"], "rateLimited");
    site.pass(1).await;
    assert_eq!(socket.ask(json!({"type": "ping"})).await["type"], "ack");

    socket.send_raw(" ".repeat(64 * 1024 + 1)).await;
    assert_eq!(socket.close_code().await, 1009);
}

#[tokio::test]
async fn sockets_and_open_invites_are_limited_by_user() {
    let site = Site::with_flags(&[]).await;
    let user = site.guest().await;
    let mut sockets = join_all((0..32).map(|_| user.socket())).await;
    assert_eq!(Socket::open(&user).await.unwrap_err(), 429);
    sockets.pop();
    eventually("there is room again", async || Socket::open(&user).await.is_ok()).await;

    let created = join_all((0..55).map(|_| user.post("/games", json!({"opponent": {"type": "link"}})))).await;
    assert_eq!(count(&created, 201), 50);
    created
        .iter()
        .filter(|reply| reply.status != 201)
        .for_each(|reply| drop(reply.refused(409, "tooManyInvites")));
}

#[tokio::test]
async fn sockets_and_subscribing_are_limited_by_address() {
    let site = Site::with_flags(&[]).await;
    let (visitor, mut sockets) = (site.nobody(), Vec::new());
    for _ in 0..500 {
        sockets.push(visitor.socket().await);
    }
    assert_eq!(Socket::open(&visitor).await.unwrap_err(), 429);

    let subscribe = json!({"type": "subscribe", "topic": format!("presence:{}", uuid::Uuid::nil())});
    for socket in &mut sockets[..4] {
        for _ in 0..500 {
            assert_eq!(socket.ask(subscribe.clone()).await["type"], "ack");
        }
    }
    let refused = sockets[4].ask(subscribe).await;
    assert!(refused["code"] == "rateLimited" && text(&refused["detail"]).contains("from your address"));
}

#[tokio::test]
async fn failures_under_many_names_and_then_sign_ins_of_any_kind_are_limited_by_address() {
    let site = Site::with_flags(&[]).await;
    let caller = site.nobody();
    for attempt in 0..201 {
        caller.sign_in(&format!("Nobody{attempt}"), PASSWORD).await.refused(401, "badCredentials");
    }
    for attempt in 201..=500 {
        let limit = if attempt < 500 { "Too many failed sign-ins" } else { "Too many sign-ins" };
        let refused = caller.sign_in("Another", PASSWORD).await.refused(429, "rateLimited");
        assert!(text(&refused["detail"]).starts_with(limit), "{refused}");
    }
}

#[tokio::test]
async fn what_costs_the_server_or_its_host_much_has_a_rate_of_its_own() {
    async fn allows(burst: usize, status: u16, request: impl AsyncFn(usize) -> Reply) {
        for number in 0..burst {
            request(number).await.expect(status);
        }
        request(burst).await.refused(429, "rateLimited");
    }
    let site = Site::with_flags(&[]).await;
    let table = site.table(json!({})).await;
    let (user, report) = (&table.blue, json!({"username": table.brown.name(), "reason": "Rude"}));
    allows(5, 200, async |_| user.get("/me/export").await).await;
    allows(200, 200, async |_| user.get(&table.path("/export")).await).await;
    allows(10, 204, async |_| user.post("/reports", report.clone()).await).await;
    allows(50, 201, async |_| user.post("/shares", json!({"gameId": table.id, "roundNumber": 1})).await)
        .await;
    allows(20, 200, async |name| user.patch("/me", json!({"displayName": name.to_string()})).await).await;
    user.patch("/me", json!({"displayName": "19"})).await.ok();
}

#[tokio::test]
async fn a_share_takes_fifty_notes_which_can_still_be_rewritten() {
    let site = Site::start().await;
    let table = site.table(json!({})).await;
    let recover = |line| json!({"type": "recover", "fromPosition": point(line, line)});
    table.play([cast(0, 0), cast(1, 1), recover(0), recover(1)].into_iter().cycle().take(56)).await;
    let share = table.share(json!({})).await;
    let note = async |turn| table.blue.put(&format!("{share}/notes/{turn}"), json!({"text": "Hm"})).await;
    let replies = join_all((1..=55).map(note)).await;
    assert_eq!(count(&replies, 200), 50);
    for (turn, reply) in (1..).zip(replies) {
        let again = note(turn).await;
        drop(if reply.status == 200 { again.ok() } else { again.refused(409, "tooManyNotes") });
    }
}

#[tokio::test]
async fn me_holds_the_newest_two_hundred_games_and_the_list_has_the_rest() {
    let site = Site::start().await;
    let (person, mut ids) = (site.guest().await, Vec::new());
    for _ in 0..201 {
        let game = person.post("/games", merged(computer("easy"), json!({"color": "blue"}))).await;
        ids.insert(0, game.expect(201)["id"].clone());
    }
    let (_, me) = person.follow("me").await;
    assert_eq!(list(&me["games"]).iter().map(|game| game["id"].clone()).collect::<Vec<_>>(), ids[..200]);

    let page = person.get("/games?limit=200").await.ok();
    let rest = person.items(&format!("/games?cursor={}", text(&page["nextCursor"]))).await;
    assert_eq!(rest.iter().map(|game| &game["id"]).collect::<Vec<_>>(), [&ids[200]]);
}

#[tokio::test]
async fn names_like_those_that_the_server_gives_out_are_taken() {
    let site = Site::start().await;
    for name in ["computer_Expert", "Deleted_0123456789ab"] {
        let form = json!({"username": name, "email": "a@example.com", "password": PASSWORD});
        site.nobody().post("/auth/register", form).await.refused(409, "usernameTaken");
    }
    site.account("Computerfan").await;
}

#[tokio::test]
async fn costly_routes_share_one_rate_and_leave_the_others_alone() {
    let site = Site::with_flags(&[]).await;
    let (visitor, unknown) = (site.nobody(), format!("/tournaments/{}/standings", uuid::Uuid::nil()));
    for _ in 0..600 {
        visitor.get("/me/tells").await.expect(401);
    }
    visitor.get(&unknown).await.refused(429, "rateLimited");
    visitor.get("/me/t%65lls").await.refused(429, "rateLimited");
    visitor.post("/puzzles/1/attempts", json!({"actions": []})).await.refused(429, "rateLimited");
    visitor.get("/puzzles/1").await.ok();
    site.pass(1).await;
    visitor.get(&unknown).await.refused(404, "notFound");
}
