//! Every route and frame, as every kind of caller.

mod cast;
mod table;

use std::collections::BTreeSet;

use crate::support::*;
use cast::Cast;
use table::*;

/// What makes the owner an account, a bot and a host.
const STANDINGS: [&str; 3] =
    ["bot = false, role = 'player'", "bot = true, role = 'player'", "bot = false, role = 'host'"];

/// Its second node is for members only.
async fn site() -> Site {
    Site::start().await.and_node(&["--no-rate-limits", "--members-only"]).await
}

struct Request<'a> {
    cast: Cast<'a>,
    method: &'static str,
    path: String,
    body: String,
}

impl<'a> Request<'a> {
    async fn new(site: &'a Site, (route, body, _): &Row) -> Self {
        let (cast, (method, path)) = (Cast::new(site).await, route.split_once(' ').unwrap());
        Self { path: cast.fill(path).await, body: cast.fill(body).await, method, cast }
    }

    async fn by(&self, caller: &Client) -> u16 {
        Reply::to(caller.request(self.method.parse().unwrap(), &self.path).body(self.body.clone()))
            .await
            .status
    }
}

/// A request that has changed nothing is used again for the next caller.
struct Trials<'a> {
    site: &'a Site,
    row: &'a Row,
    unspent: Option<Request<'a>>,
}

impl<'a> Trials<'a> {
    async fn expect(&mut self, status: u16, who: &str, caller: impl AsyncFnOnce(&Cast<'a>) -> Client) {
        let request = match self.unspent.take() {
            Some(request) => request,
            None => Request::new(self.site, self.row).await,
        };
        assert_eq!(request.by(&caller(&request.cast).await).await, status, "{} as {who}", self.row.0);
        self.unspent = Some(request).filter(|request| request.method == "GET" || status >= 400);
    }
}

/// `scopes` are those with which a token gets what its account does.
async fn check_routes(rows: &[Row], scopes: &[&str]) {
    let site = site().await;
    site.guest()
        .await
        .post("/reports", json!({"username": site.guest().await.name(), "reason": "Rude"}))
        .await
        .expect(204);
    for row @ (route, _, as_guests) in rows {
        let trials = &mut Trials { site: &site, row, unspent: None };
        let is_open = FOR_STRANGERS.iter().any(|open| route.split_once(' ').unwrap().1.starts_with(open));
        for (role, who, closed) in
            [(0, "nobody on a members-only site", 401), (3, "a guest on a members-only site", 403)]
        {
            let status = if *route == "POST /auth/guest" {
                403
            } else if is_open {
                as_guests[role]
            } else {
                closed
            };
            trials.expect(status, who, async |cast| cast.0[role].on(site.url(1))).await;
        }
        for (role, who) in ["nobody", "a stranger", "the opponent", "the owner"].into_iter().enumerate() {
            trials.expect(as_guests[role], who, async |cast| cast.0[role].clone()).await;
        }
        let by_standing =
            BY_STANDING.iter().find(|(other, _)| other == route).map_or([as_guests[3]; 3], |found| found.1);
        for scope in ["read", "play"] {
            let status = if scopes.contains(&scope) { by_standing[0] } else { 403 };
            // A host's, which must have none of a host's rights.
            trials
                .expect(status, scope, async |cast| {
                    cast.promote_owner(STANDINGS[2]).await.with_token(&[scope]).await
                })
                .await;
        }
        for (columns, status) in STANDINGS.into_iter().zip(by_standing) {
            // A member, who gets the same there as on an open site.
            let node = site.url(usize::from(*route != "POST /auth/guest"));
            trials
                .expect(status, &format!("an account with {columns}"), async |cast| {
                    cast.promote_owner(columns).await.on(node)
                })
                .await;
        }
    }
}

#[tokio::test]
async fn the_routes_that_read_answer_each_caller_as_they_should() {
    check_routes(READING, &["read", "play"]).await;
}

#[tokio::test]
async fn the_routes_that_play_answer_each_caller_as_they_should() {
    check_routes(PLAYING, &["play"]).await;
}

#[tokio::test]
async fn the_routes_that_manage_answer_each_caller_as_they_should() {
    check_routes(MANAGING, &[]).await;
}

#[tokio::test]
async fn every_frame_answers_each_caller_as_it_should() {
    let site = site().await;
    for (frame, as_guests) in FRAMES {
        let answers = join_all((0..9).map(async |kind: usize| {
            let cast = Cast::new(&site).await;
            let frame = cast.fill(frame).await.parse().unwrap();
            let caller = match kind {
                ..4 => cast.0[kind].clone(),
                4..7 => cast.promote_owner(STANDINGS[kind - 4]).await.on(site.url(1)),
                _ => cast.promote_owner(STANDINGS[0]).await.with_token(&[["play", "read"][kind - 7]]).await,
            };
            let answer = caller.socket().await.ask(frame).await;
            text(answer.get("code").unwrap_or(&answer["type"])).to_owned()
        }));
        let as_reader =
            if frame.contains("subscribe") || frame.contains("ping") { as_guests[3] } else { "notAllowed" };
        assert_eq!(answers.await, [&as_guests[..], &[as_guests[3]; 4], &[as_reader]].concat(), "{frame}");
    }
    for (stranger, status) in [(site.nobody(), 401), (site.guest().await, 403)] {
        assert_eq!(Socket::open(&stranger.on(site.url(1))).await.unwrap_err(), status);
    }
}

#[tokio::test]
async fn the_table_leaves_out_no_topic() {
    let site = Site::start().await;
    let refusal = site.nobody().socket().await.ask(json!({"type": "subscribe", "topic": "none"})).await;
    let topics =
        text(&refusal["detail"]).strip_prefix("A topic is one of ").unwrap().split_once(", and").unwrap().0;
    for topic in topics.split(", ").map(|topic| topic.trim_end_matches("ID")) {
        assert!(
            FRAMES.iter().any(|row| row.0.contains(&format!(r#""subscribe", "topic": "{topic}"#))),
            "{topic}"
        );
    }
}

#[test]
fn the_tables_leave_out_no_route_and_no_frame() {
    let document: Value = serde_json::from_str(include_str!("../../../../../docs/openapi.json")).unwrap();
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
    assert_eq!(
        documented.collect::<BTreeSet<_>>(),
        [READING, PLAYING, MANAGING].concat().iter().map(|row| shape(row.0)).collect()
    );
    for frame in list(&document["components"]["schemas"]["ClientFrame"]["oneOf"]) {
        let kind = &frame["properties"]["type"]["enum"][0];
        assert!(FRAMES.iter().any(|row| row.0.starts_with(&format!(r#"{{"type": {kind}"#))), "{kind}");
    }
}
