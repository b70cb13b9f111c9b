//! Every route and frame, as nobody, a stranger, the opponent and the owner.

use std::collections::BTreeSet;

use crate::support::*;

const ANYONE: [u16; 4] = [200; 4];
const fn signed_in(status: u16) -> [u16; 4] {
    [401, status, status, status]
}
const fn players(status: u16) -> [u16; 4] {
    [401, 403, status, status]
}
const fn owner(status: u16) -> [u16; 4] {
    [401, 403, 403, status]
}

/// A word in braces stands for something that [`Cast::make`] sets up.
const ROUTES: &[(&str, &str, [u16; 4])] = &[
    ("GET //healthz", "", ANYONE),
    ("GET //readyz", "", ANYONE),
    ("GET /site", "", ANYONE),
    ("GET /ws", "", [400; 4]),
    ("POST /auth/guest", "", [201; 4]),
    (
        "POST /auth/register",
        r#"{"username": "R{name}", "email": "{name}@example.com", "password": "12345678"}"#,
        [201; 4],
    ),
    ("POST /auth/login", r#"{"login": "{name}", "password": ""}"#, [401; 4]),
    ("POST /auth/refresh", "", signed_in(200)),
    ("POST /auth/logout", "", signed_in(204)),
    ("GET /auth/session", "", ANYONE),
    ("POST /auth/email/verify", r#"{"token": "a"}"#, [410; 4]),
    ("POST /auth/email/resend", "", signed_in(403)),
    ("POST /auth/password/forgot", r#"{"login": "{name}"}"#, [403; 4]),
    ("POST /auth/password/reset", r#"{"token": "a", "password": "12345678"}"#, [410; 4]),
    ("POST /auth/oidc/start", "", [403; 4]),
    ("POST /auth/oidc/finish", r#"{"flow": "a", "code": "b", "state": "c"}"#, [403; 4]),
    ("POST /auth/oidc/sign-up", r#"{"flow": "a", "username": "Newcomer"}"#, [410; 4]),
    ("GET /me/oidc", "", signed_in(200)),
    ("POST /me/oidc", "", signed_in(403)),
    ("DELETE /me/oidc", "", signed_in(204)),
    ("GET /notifications", "", signed_in(200)),
    ("POST /notifications/read", "", signed_in(204)),
    ("GET /notifications/settings", "", signed_in(200)),
    ("PATCH /notifications/settings", "", signed_in(200)),
    ("GET /notifications/unsubscribe/{user}", "", [404; 4]),
    ("POST /notifications/unsubscribe/{user}", "", [404; 4]),
    ("GET /push/subscription", "", signed_in(200)),
    ("PUT /push/subscription", r#"{"endpoint": "", "keys": {"p256dh": "", "auth": ""}}"#, signed_in(400)),
    ("DELETE /push/subscription", "", signed_in(204)),
    ("PUT /games/{active}/viewing", "", players(204)),
    ("DELETE /games/{active}/viewing", "", players(204)),
    ("GET /me", "", signed_in(200)),
    ("PATCH /me", "", signed_in(200)),
    ("DELETE /me", "", signed_in(204)),
    ("GET /me/export", "", signed_in(200)),
    ("GET /users/{name}", "", ANYONE),
    ("GET /users/{name}/ratings", "", ANYONE),
    ("GET /users?search={name}", "", ANYONE),
    ("GET /me/opponents", "", signed_in(200)),
    ("GET /follows", "", signed_in(200)),
    ("PUT /follows/{name}", "", [401, 204, 204, 400]),
    ("DELETE /follows/{name}", "", signed_in(204)),
    ("GET /leaderboard", "", ANYONE),
    ("GET /blocks", "", signed_in(200)),
    ("PUT /blocks/{name}", "", [401, 204, 204, 400]),
    ("DELETE /blocks/{name}", "", signed_in(204)),
    ("POST /reports", r#"{"username": "{name}", "reason": "Rude"}"#, [401, 204, 204, 400]),
    ("POST /games", r#"{"opponent": {"type": "link"}}"#, signed_in(201)),
    ("GET /games", "", signed_in(200)),
    ("GET /live-games", "", ANYONE),
    ("GET /games/{active}", "", ANYONE),
    ("GET /games/{active}/export", "", ANYONE),
    ("POST /games/{active}/moves", r#"{"action": {"type": "endRound"}}"#, [401, 403, 409, 200]),
    ("POST /games/{active}/resign", "", players(200)),
    ("POST /games/{active}/abort", "", players(200)),
    ("POST /games/{paused}/ready", "", players(200)),
    ("POST /games/{paused}/decline", "", players(200)),
    ("POST /games/{over}/rematch", "", players(200)),
    ("DELETE /games/{over}/rematch", "", players(200)),
    ("POST /games/{active}/claim", "", players(409)),
    ("GET /games/{active}/rounds/1", "", ANYONE),
    ("GET /games/{active}/rounds/1/moves", "", ANYONE),
    ("GET /games/{active}/rounds/1/turns", "", ANYONE),
    ("GET /games/{active}/rounds/1/analysis", "", [409; 4]),
    ("GET /games/{paused}/rounds/1/analysis", "", ANYONE),
    ("POST /games/{active}/rounds/1/retry", r#"{"turnNumber": 1}"#, signed_in(409)),
    ("POST /games/{paused}/rounds/1/retry", r#"{"turnNumber": 1}"#, signed_in(201)),
    ("GET /puzzles/today", "", ANYONE),
    ("GET /puzzles/1", "", ANYONE),
    ("POST /puzzles/1/attempts", r#"{"actions": []}"#, ANYONE),
    ("GET /me/puzzles", "", signed_in(200)),
    ("GET /me/tells", "", signed_in(200)),
    ("GET /users/{name}/strategies", "", ANYONE),
    ("GET /games/{active}/chat", "", players(200)),
    ("POST /games/{active}/chat", r#"{"text": "Hello"}"#, players(201)),
    ("PUT /games/{active}/chat/mute", "", players(204)),
    ("DELETE /games/{active}/chat/mute", "", players(204)),
    (
        "POST /practice",
        r#"{"player1SightTiles": {rack}, "player2SightTiles": {rack}, "actions": []}"#,
        ANYONE,
    ),
    ("GET /invites", "", signed_in(200)),
    ("GET /invites/{invite}", "", ANYONE),
    ("POST /invites/{invite}/accept", "", [401, 403, 200, 409]),
    ("POST /invites/{invite}/decline", "", [401, 403, 204, 403]),
    ("DELETE /invites/{invite}", "", owner(204)),
    ("POST /queue", "", signed_in(200)),
    ("GET /queue", "", signed_in(404)),
    ("DELETE /queue", "", signed_in(204)),
    ("GET /challenges", "", ANYONE),
    ("POST /challenges/{challenge}/accept", "", [401, 200, 200, 409]),
    ("DELETE /challenges/{challenge}", "", owner(204)),
    ("POST /shares", r#"{"gameId": "{active}", "roundNumber": 1}"#, players(201)),
    ("GET /shares", "", signed_in(200)),
    ("GET /shares/{share}", "", ANYONE),
    ("GET /shares/{share}/turns", "", ANYONE),
    ("GET /shares/{share}/analysis", "", [409; 4]),
    ("PATCH /shares/{share}", "", owner(200)),
    ("DELETE /shares/{share}", "", owner(204)),
    ("PUT /shares/{share}/notes/1", r#"{"text": "Look"}"#, owner(200)),
    ("DELETE /shares/{share}/notes/1", "", owner(200)),
    ("POST /tournaments", "{plan}", signed_in(403)),
    ("GET /tournaments", "", ANYONE),
    ("GET /tournaments/{tournament}", "", ANYONE),
    ("GET /tournaments/{tournament}/standings", "", ANYONE),
    ("GET /tournaments/{tournament}/pairings", "", ANYONE),
    ("GET /tournaments/{tournament}/calendar.ics", "", ANYONE),
    ("GET /tournaments/{tournament}/results.csv", "", ANYONE),
    ("POST /tournaments/{tournament}/join", "", signed_in(200)),
    ("POST /tournaments/{tournament}/withdraw", "", signed_in(200)),
    ("PUT /tournaments/{tournament}", "{plan}", owner(200)),
    ("POST /tournaments/{tournament}/start", "", owner(200)),
    ("POST /tournaments/{tournament}/cancel", "", owner(200)),
    ("DELETE /tournaments/{tournament}/entrants/{name}", "", owner(200)),
    ("GET /users/{name}/trophies", "", ANYONE),
    ("GET /tictactoe/boards", "", ANYONE),
    ("POST /tictactoe/boards", "", signed_in(201)),
    ("POST /tictactoe/boards/{board}/moves", r#"{"position": 8}"#, [401, 403, 409, 200]),
    ("POST /tictactoe/boards/{board}/reset", "", players(200)),
    ("DELETE /tictactoe/boards/{board}", "", players(204)),
];

const ACKED: [&str; 4] = ["ack"; 4];
const PLAYERS_ONLY: [&str; 4] = ["unauthorized", "notAPlayer", "ack", "ack"];

const FRAMES: &[(&str, [&str; 4])] = &[
    (r#"{"type": "ping"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "game:{active}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "watchers:{active}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "presence:{user}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "tictactoe"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "lobby"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "tournament:{tournament}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "me"}"#, ["unauthorized", "ack", "ack", "ack"]),
    (r#"{"type": "subscribe", "topic": "notifications"}"#, ["unauthorized", "ack", "ack", "ack"]),
    (r#"{"type": "subscribe", "topic": "me:{user}"}"#, ["invalid"; 4]),
    (r#"{"type": "subscribe", "topic": "chat:{active}"}"#, PLAYERS_ONLY),
    (r#"{"type": "unsubscribe", "topic": "game:{active}"}"#, ACKED),
    (
        r#"{"type": "move", "gameId": "{active}", "action": {"type": "endRound"}}"#,
        ["unauthorized", "notAPlayer", "notYourTurn", "ack"],
    ),
    (r#"{"type": "ready", "gameId": "{paused}"}"#, PLAYERS_ONLY),
    (r#"{"type": "chat", "gameId": "{active}", "text": "Hello"}"#, PLAYERS_ONLY),
];

/// Nobody, a stranger, the opponent and the owner.
struct Cast<'a>([Client; 4], &'a Site);

impl<'a> Cast<'a> {
    async fn new(site: &'a Site) -> Self {
        let (stranger, opponent, owner) = tokio::join!(site.guest(), site.guest(), site.guest());
        Self([site.nobody(), stranger, opponent, owner], site)
    }

    async fn fill(&self, template: &str) -> String {
        let mut filled = template.to_owned();
        for word in [
            "name",
            "user",
            "rack",
            "plan",
            "tournament",
            "active",
            "paused",
            "over",
            "invite",
            "challenge",
            "share",
            "board",
        ] {
            if filled.contains(&format!("{{{word}}}")) {
                filled = filled.replace(&format!("{{{word}}}"), &self.make(word).await);
            }
        }
        filled
    }

    /// Something of the owner's, in which it is the owner's turn.
    async fn make(&self, word: &str) -> String {
        let [_, _, opponent, owner] = &self.0;
        let last_part = |path: String| path.rsplit('/').next().unwrap().to_owned();
        let table = async || Table::between(owner, opponent, json!({})).await;
        let plan =
            || merged(rated(), json!({"name": "Cup", "format": "swiss", "startsAt": "2031-01-01T00:00:00Z"}));
        match word {
            "name" => owner.name().to_owned(),
            "user" => owner.id().to_owned(),
            "rack" => json!(DIAGONAL.split(',').collect::<Vec<_>>()).to_string(),
            "plan" => plan().to_string(),
            "tournament" => {
                let id = owner.id();
                self.1.execute(&format!("UPDATE users SET guest = false WHERE id = '{id}'")).await.unwrap();
                text(&owner.post("/tournaments", plan()).await.expect(201)["id"]).to_owned()
            }
            "active" => table().await.id,
            "paused" => text(&table().await.play([end_round()]).await["id"]).to_owned(),
            "over" => text(&table().await.resign(owner).await["id"]).to_owned(),
            "invite" => last_part(invite(owner, against(opponent.name())).await.1),
            "challenge" => {
                text(&owner.post("/games", json!({"opponent": {"type": "open"}})).await.expect(201)["id"])
                    .to_owned()
            }
            "share" => last_part(table().await.share(json!({})).await),
            _ => {
                let board = text(&owner.act("/tictactoe/boards").await.expect(201)["id"]).to_owned();
                for (player, position) in [(owner, 0), (opponent, 1)] {
                    player
                        .post(&format!("/tictactoe/boards/{board}/moves"), json!({"position": position}))
                        .await
                        .ok();
                }
                board
            }
        }
    }
}

#[tokio::test]
async fn every_route_answers_each_caller_as_it_should() {
    let site = Site::start().await;
    for (route, body, expected) in ROUTES {
        let statuses = join_all((0..4).map(async |role| {
            let cast = Cast::new(&site).await;
            let (method, path) = route.split_once(' ').unwrap();
            let request = cast.0[role].request(method.parse().unwrap(), &cast.fill(path).await);
            Reply::to(request.body(cast.fill(body).await)).await.status
        }));
        assert_eq!(statuses.await, expected, "{route}");
    }
}

#[tokio::test]
async fn every_frame_answers_each_caller_as_it_should() {
    let site = Site::start().await;
    for (frame, expected) in FRAMES {
        let answers = join_all((0..4).map(async |role| {
            let cast = Cast::new(&site).await;
            let answer = cast.0[role].socket().await.ask(cast.fill(frame).await.parse().unwrap()).await;
            text(answer.get("code").unwrap_or(&answer["type"])).to_owned()
        }));
        assert_eq!(answers.await, expected, "{frame}");
    }
}

#[test]
fn the_tables_leave_out_no_route_and_no_frame() {
    let document: Value = serde_json::from_str(include_str!("../../../../docs/openapi.json")).unwrap();
    let shape = |route: &str| {
        let parts =
            route.split('?').next().unwrap().split('/').filter(|part| !["", "api", "v1"].contains(part));
        parts
            .map(|part| if part.starts_with(['{', '1']) { "_" } else { part })
            .collect::<Vec<_>>()
            .join("/")
            .to_lowercase()
    };
    let documented = document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |method| shape(&format!("{method} {path}")))
    });
    assert_eq!(documented.collect::<BTreeSet<_>>(), ROUTES.iter().map(|row| shape(row.0)).collect());
    for frame in list(&document["components"]["schemas"]["ClientFrame"]["oneOf"]) {
        let kind = &frame["properties"]["type"]["enum"][0];
        assert!(FRAMES.iter().any(|row| row.0.starts_with(&format!(r#"{{"type": {kind}"#))), "{kind}");
    }
}
