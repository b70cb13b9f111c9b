//! The site behind a proxy, under a path, in a container, or beside another site.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::Command;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::support::*;

#[tokio::test]
async fn two_sites_on_one_host_keep_their_own_cookies() {
    let first = Site::start().await;
    let second =
        Process::serve(&["--database-url", &first.database.url, "--jwt-secret", &"another key ".repeat(3)])
            .await;
    let pair = |reply: &Reply| reply.header("set-cookie").split(';').next().unwrap().to_owned();
    let here = first.nobody().act("/auth/guest").await;
    assert!(pair(&here).starts_with("sneaky_town_token="));

    // A browser sends the first site's cookie to every port.
    let visitor = second.nobody().with("cookie", &pair(&here));
    assert!(!visitor.get("/auth/session").await.headers.contains_key("set-cookie"));
    let there = visitor.act("/auth/guest").await;
    assert!(pair(&there).starts_with("sneaky_town_token_"));

    let jar = format!("{}; {}", pair(&here), pair(&there));
    for (site, reply) in [(first.nobody(), &here), (second.nobody(), &there)] {
        assert_eq!(site.with("cookie", &jar).get("/me").await.ok()["id"], reply.expect(201)["user"]["id"]);
    }
    let signed_out = second.nobody().with("cookie", &jar).act("/auth/logout").await;
    assert!(pair(&signed_out).starts_with("sneaky_town_token_"));
}

#[tokio::test]
async fn a_forwarded_address_is_the_same_visitor_with_or_without_a_port() {
    let site = Site::with_flags(&["--trusted-proxy", "127.0.0.1"]).await;
    let guess = async |address: &str| {
        site.nobody().with("x-forwarded-for", address).sign_in("nobody", PASSWORD).await.status
    };
    for (plain, with_port) in [("203.0.113.7", "203.0.113.7:51234"), ("2001:db8::7", "[2001:db8::7]:51234")] {
        for _ in 0..11 {
            guess(plain).await;
        }
        assert_eq!(guess(with_port).await, 429);
    }
    assert_eq!(guess("203.0.113.8:51234").await, 401);
}

#[tokio::test]
async fn the_site_works_under_a_path_whether_or_not_the_proxy_takes_it_off() {
    let site = Site::with_flags(&["--public-url", "https://example.com/town/"]).await;
    let bare = site.url(0).strip_suffix("/town").unwrap();
    let table = site.table(json!({})).await;
    table.blue.with("origin", "https://example.com").on(bare).act("/auth/refresh").await.ok();
    table.watch(&table.blue).await;
    assert_eq!(table.blue.get("/site").await.ok()["shareUrl"], "https://example.com/town");
    assert_eq!(table.blue.get("/openapi.json").await.ok()["servers"], json!([{"url": "/town"}]));
    for url in [site.url(0), bare, &format!("{}/games/1?x=1", site.url(0))] {
        let page = reqwest::get(url).await.unwrap().text().await.unwrap();
        assert!(page.contains(r#"<base href="/town/""#), "{page}");
    }
    let docs = reqwest::get(format!("{}/api/docs", site.url(0))).await.unwrap();
    assert_eq!((docs.status().as_u16(), docs.url().path()), (200, "/town/api/docs/"));
}

#[tokio::test]
async fn in_a_container_no_address_is_guessed() {
    let site = Site::with_flags(&["--host", "0.0.0.0", "--in-container"]).await;
    assert_has(&site.nobody().get("/site").await.ok(), json!({"shareUrl": null, "loopbackOnly": false}));
}

#[tokio::test]
async fn fragments_that_add_up_to_too_much_close_the_socket_as_too_large() {
    let site = Site::start().await;
    let mut socket = site.nobody().socket().await;
    for kind in [Data::Text, Data::Continue] {
        socket.send_raw(Message::Frame(Frame::message(vec![b' '; 40_000], OpCode::Data(kind), false))).await;
    }
    assert_eq!(socket.close_code().await, 1009);
}

#[tokio::test]
async fn the_host_is_told_when_the_open_files_run_out() {
    let site = Site::without_nodes(true).await;
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -n 100 && exec "$@""#,
        "sh",
        Process::BINARY,
        "serve",
        "--port",
        "0",
        "--workers",
        "1",
    ]);
    command.args(["--database-url", &site.database.url]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut server = command.kill_on_drop(true).spawn().unwrap();
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next_line().await.unwrap().unwrap();
    let address = greeting.rsplit_once("//").unwrap().1;
    let mut visitors = join_all((0..100).map(|_| TcpStream::connect(address))).await;
    // One who sends nothing is dropped after 5 s, which can be before the server next counts.
    for visitor in visitors.iter_mut().flatten() {
        visitor.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").await.unwrap();
    }

    let mut log = BufReader::new(server.stderr.take().unwrap()).lines();
    let told = async { while !log.next_line().await.unwrap().unwrap().contains("100 open files") {} };
    tokio::time::timeout(PATIENCE, told).await.unwrap();
}
