//! What each kind of caller gets from every route and frame.

/// A route, its body, and what four guests or visitors get: nobody, a stranger, the opponent and the owner.
/// A word in braces stands for something that `Cast::make` sets up.
pub type Row = (&'static str, &'static str, [u16; 4]);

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

/// Any token gets what its account does.
pub const READING: &[Row] = &[
    ("GET //healthz", "", ANYONE),
    ("GET //readyz", "", ANYONE),
    ("GET /site", "", ANYONE),
    ("GET /ws", "", [400; 4]),
    ("POST /auth/guest", "", [201; 4]),
    ("POST /auth/login", r#"{"login": "{name}", "password": ""}"#, [401; 4]),
    ("GET /auth/session", "", ANYONE),
    ("POST /auth/email/verify", r#"{"token": "a"}"#, [410; 4]),
    ("POST /auth/password/forgot", r#"{"login": "{name}"}"#, [403; 4]),
    ("POST /auth/password/reset", r#"{"token": "a", "password": "12345678"}"#, [410; 4]),
    ("POST /auth/oidc/start", "", [403; 4]),
    ("GET /me/oidc", "", signed_in(200)),
    ("GET /notifications", "", signed_in(200)),
    ("GET /notifications/settings", "", signed_in(200)),
    ("GET /notifications/unsubscribe/{user}", "", [404; 4]),
    ("POST /notifications/unsubscribe/{user}", "", [404; 4]),
    ("GET /me", "", signed_in(200)),
    ("GET /users/{name}", "", ANYONE),
    ("GET /users/{name}/ratings", "", ANYONE),
    ("GET /users?search={name}", "", ANYONE),
    ("GET /me/opponents", "", signed_in(200)),
    ("GET /follows", "", signed_in(200)),
    ("GET /leaderboard", "", ANYONE),
    ("GET /blocks", "", signed_in(200)),
    ("GET /games", "", signed_in(200)),
    ("GET /live-games", "", ANYONE),
    ("GET /games/{active}", "", ANYONE),
    ("GET /games/{active}/export", "", ANYONE),
    ("GET /games/{active}/rounds/1", "", ANYONE),
    ("GET /games/{active}/rounds/1/moves", "", ANYONE),
    ("GET /games/{active}/rounds/1/turns", "", ANYONE),
    ("GET /games/{active}/rounds/1/analysis", "", [409; 4]),
    ("GET /games/{paused}/rounds/1/analysis", "", ANYONE),
    ("GET /puzzles/today", "", ANYONE),
    ("GET /puzzles/1", "", ANYONE),
    ("GET /me/puzzles", "", signed_in(200)),
    ("GET /me/tells", "", signed_in(200)),
    ("GET /users/{name}/strategies", "", ANYONE),
    ("GET /games/{active}/chat", "", players(200)),
    (
        "POST /practice",
        r#"{"player1SightTiles": {rack}, "player2SightTiles": {rack}, "actions": []}"#,
        ANYONE,
    ),
    ("GET /invites", "", signed_in(200)),
    ("GET /invites/{invite}", "", ANYONE),
    ("GET /queue", "", signed_in(404)),
    ("GET /challenges", "", ANYONE),
    ("GET /shares", "", signed_in(200)),
    ("GET /shares/{share}", "", ANYONE),
    ("GET /shares/{share}/turns", "", ANYONE),
    ("GET /shares/{share}/analysis", "", [409; 4]),
    ("GET /tournaments", "", ANYONE),
    ("GET /tournaments/{tournament}", "", ANYONE),
    ("GET /tournaments/{tournament}/standings", "", ANYONE),
    ("GET /tournaments/{tournament}/pairings", "", ANYONE),
    ("GET /tournaments/{tournament}/calendar.ics", "", ANYONE),
    ("GET /tournaments/{tournament}/results.csv", "", ANYONE),
    ("GET /users/{name}/trophies", "", ANYONE),
    ("GET /tictactoe/boards", "", ANYONE),
    ("POST /auth/join-link", r#"{"joinCode": "a"}"#, [410; 4]),
    ("GET /bots", "", ANYONE),
    ("GET /games/{active}/legal-actions", "", players(200)),
];

/// A token needs the scope `play`.
pub const PLAYING: &[Row] = &[
    ("POST /notifications/read", "", signed_in(204)),
    ("PUT /games/{active}/viewing", "", players(204)),
    ("DELETE /games/{active}/viewing", "", players(204)),
    ("POST /games", r#"{"opponent": {"type": "link"}}"#, signed_in(201)),
    ("POST /games/{active}/moves", r#"{"action": {"type": "endRound"}}"#, [401, 403, 409, 200]),
    ("POST /games/{active}/resign", "", players(200)),
    ("POST /games/{active}/abort", "", players(200)),
    ("POST /games/{paused}/ready", "", players(200)),
    ("POST /games/{paused}/decline", "", players(200)),
    ("POST /games/{over}/rematch", "", players(200)),
    ("DELETE /games/{over}/rematch", "", players(200)),
    ("POST /games/{active}/claim", "", players(409)),
    ("POST /games/{active}/rounds/1/retry", r#"{"turnNumber": 1}"#, signed_in(409)),
    ("POST /games/{paused}/rounds/1/retry", r#"{"turnNumber": 1}"#, signed_in(201)),
    ("POST /puzzles/1/attempts", r#"{"actions": []}"#, ANYONE),
    ("POST /games/{active}/chat", r#"{"text": "Hello"}"#, players(201)),
    ("PUT /games/{active}/chat/mute", "", players(204)),
    ("DELETE /games/{active}/chat/mute", "", players(204)),
    ("POST /invites/{invite}/accept", "", [401, 403, 200, 409]),
    ("POST /invites/{invite}/decline", "", [401, 403, 204, 403]),
    ("DELETE /invites/{invite}", "", owner(204)),
    ("POST /queue", "", signed_in(200)),
    ("DELETE /queue", "", signed_in(204)),
    ("POST /challenges/{challenge}/accept", "", [401, 200, 200, 409]),
    ("DELETE /challenges/{challenge}", "", owner(204)),
    ("POST /tournaments", "{plan}", signed_in(403)),
    ("POST /tournaments/{tournament}/join", "", signed_in(200)),
    ("POST /tournaments/{tournament}/withdraw", "", signed_in(200)),
    ("PUT /tournaments/{tournament}", "{plan}", owner(200)),
    ("POST /tournaments/{tournament}/start", "", owner(200)),
    ("POST /tournaments/{tournament}/cancel", "", owner(200)),
    ("DELETE /tournaments/{tournament}/entrants/{name}", "", owner(200)),
    ("POST /tictactoe/boards", "", signed_in(201)),
    ("POST /tictactoe/boards/{board}/moves", r#"{"position": 8}"#, [401, 403, 409, 200]),
    ("POST /tictactoe/boards/{board}/reset", "", players(200)),
    ("DELETE /tictactoe/boards/{board}", "", players(204)),
];

/// No token may.
pub const MANAGING: &[Row] = &[
    (
        "POST /auth/register",
        r#"{"username": "R{name}", "email": "{name}@example.com", "password": "12345678"}"#,
        [201; 4],
    ),
    ("POST /auth/refresh", "", signed_in(200)),
    ("POST /auth/logout", "", signed_in(204)),
    ("POST /auth/email/resend", "", signed_in(403)),
    ("POST /auth/oidc/finish", r#"{"flow": "a", "code": "b", "state": "c"}"#, [403; 4]),
    ("POST /auth/oidc/sign-up", r#"{"flow": "a", "username": "Newcomer"}"#, [410; 4]),
    ("POST /me/oidc", "", signed_in(403)),
    ("DELETE /me/oidc", "", signed_in(204)),
    ("PATCH /notifications/settings", "", signed_in(200)),
    ("GET /push/subscription", "", signed_in(200)),
    ("PUT /push/subscription", r#"{"endpoint": "", "keys": {"p256dh": "", "auth": ""}}"#, signed_in(400)),
    ("DELETE /push/subscription", "", signed_in(204)),
    ("PATCH /me", "", signed_in(200)),
    ("DELETE /me", "", signed_in(204)),
    ("GET /me/export", "", signed_in(200)),
    ("PUT /follows/{name}", "", [401, 204, 204, 400]),
    ("DELETE /follows/{name}", "", signed_in(204)),
    ("PUT /blocks/{name}", "", [401, 204, 204, 400]),
    ("DELETE /blocks/{name}", "", signed_in(204)),
    ("POST /reports", r#"{"username": "{name}", "reason": "Rude"}"#, [401, 204, 204, 400]),
    ("POST /shares", r#"{"gameId": "{active}", "roundNumber": 1}"#, players(201)),
    ("PATCH /shares/{share}", "", owner(200)),
    ("DELETE /shares/{share}", "", owner(204)),
    ("PUT /shares/{share}/notes/1", r#"{"text": "Look"}"#, owner(200)),
    ("DELETE /shares/{share}/notes/1", "", owner(200)),
    ("POST /me/host", r#"{"joinCode": "a"}"#, signed_in(403)),
    ("POST /me/tokens", r#"{"name": "Bot", "scopes": ["read"]}"#, signed_in(403)),
    ("GET /me/tokens", "", signed_in(200)),
    ("DELETE /me/tokens/{user}", "", signed_in(404)),
    ("POST /me/bot", "", signed_in(403)),
    ("GET /host/reports", "", signed_in(403)),
    ("POST /host/reports/1/close", "", signed_in(403)),
    ("GET /host/users", "", signed_in(403)),
    ("GET /host/users/{name}", "", signed_in(403)),
    ("PATCH /host/users/{name}", "", signed_in(403)),
    ("POST /host/users/{name}/reset-link", "", signed_in(403)),
    ("DELETE /host/shares/{share}", "", signed_in(403)),
    ("GET /host/join-links", "", signed_in(403)),
    ("POST /host/join-links", "", signed_in(403)),
    ("DELETE /host/join-links/{user}", "", signed_in(403)),
    ("PATCH /host/site", "", signed_in(403)),
    ("GET /host/figures", "", signed_in(403)),
    ("GET /host/log", "", signed_in(403)),
];

/// What the owner gets as an account, a bot and a host, where that is not what they get as a guest.
pub const BY_STANDING: &[(&str, [u16; 3])] = &[
    ("POST /me/host", [410; 3]),
    ("POST /me/tokens", [201; 3]),
    ("POST /me/bot", [200; 3]),
    ("DELETE /me/oidc", [409; 3]),
    ("POST /tournaments", [201; 3]),
    ("POST /queue", [200, 403, 200]),
    ("POST /tournaments/{tournament}/join", [200, 403, 200]),
    ("GET /host/reports", [403, 403, 200]),
    ("POST /host/reports/1/close", [403, 403, 204]),
    ("GET /host/users", [403, 403, 200]),
    ("GET /host/users/{name}", [403, 403, 200]),
    ("PATCH /host/users/{name}", [403, 403, 200]),
    ("DELETE /host/shares/{share}", [403, 403, 204]),
    ("GET /host/join-links", [403, 403, 200]),
    ("POST /host/join-links", [403, 403, 201]),
    ("DELETE /host/join-links/{user}", [403, 403, 404]),
    ("PATCH /host/site", [403, 403, 200]),
    ("GET /host/figures", [403, 403, 200]),
    ("GET /host/log", [403, 403, 200]),
];

/// On a members-only site, the paths that begin so answer as elsewhere, but for making a guest. All others
/// give nobody a 401 and a guest a 403.
pub const FOR_STRANGERS: [&str; 5] =
    ["//healthz", "//readyz", "/site", "/auth/", "/notifications/unsubscribe/"];

const ACKED: [&str; 4] = ["ack"; 4];
const PLAYERS_ONLY: [&str; 4] = ["unauthorized", "notAPlayer", "ack", "ack"];

/// Any account, bot, host or token gets what a guest does, but only a subscription or a ping needs no `play`.
pub const FRAMES: &[(&str, [&str; 4])] = &[
    (r#"{"type": "ping"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "game:{active}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "watchers:{active}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "presence:{user}"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "tictactoe"}"#, ACKED),
    (r#"{"type": "subscribe", "topic": "boards"}"#, ACKED),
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
