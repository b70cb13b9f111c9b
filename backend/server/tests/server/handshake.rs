//! A request that asks for a WebSocket is served apart from all others, so these speak plain TCP.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

const UPGRADE: &str =
    "Host: town\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n";
const KEY: &str = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

/// All that the server sends until it closes the connection.
async fn answer_to(site: &Site, request: &[u8]) -> String {
    let mut connection = TcpStream::connect(site.url(0).trim_start_matches("http://")).await.unwrap();
    connection.write_all(request).await.unwrap();
    let mut answer = Vec::new();
    let closed = tokio::time::timeout(PATIENCE, connection.read_to_end(&mut answer)).await;
    closed.expect("the connection stayed open").unwrap();
    String::from_utf8_lossy(&answer).into_owned()
}

#[tokio::test]
async fn frames_that_come_with_the_handshake_are_answered() {
    let site = Site::start().await;
    let handshake = format!("GET /api/v1/ws HTTP/1.1\r\n{UPGRADE}{KEY}\r\n");
    let ping = br#"{"type":"ping","id":"early"}"#;
    // A mask of zeros leaves a frame as it is.
    let (text, close) = ([0x81, 0x80 | ping.len() as u8, 0, 0, 0, 0], [0x88, 0x80, 0, 0, 0, 0]);
    let answer = answer_to(&site, &[handshake.as_bytes(), &text, ping, &close].concat()).await;
    assert!(answer.starts_with("HTTP/1.1 101"), "{answer}");
    assert!(answer.contains(r#"{"type":"ack","id":"early"}"#), "{answer}");
}

#[tokio::test]
async fn whatever_opens_no_socket_gets_its_whole_answer_and_is_closed() {
    let site = Site::start().await;
    let bearer = format!("Authorization: Bearer {}\r\n", site.guest().await.token.unwrap());
    let cases = [
        ("/ws", "", "400", "WebSocket handshake"),
        ("/ws", &format!("{KEY}Authorization: Bearer nonsense\r\n"), "401", r#""code":"unauthorized""#),
        ("/me", &bearer, "200", r#""guest":true"#),
        ("/nowhere", KEY, "404", r#""code":"notFound""#),
    ];
    for (path, headers, status, in_body) in cases {
        let request = format!("GET /api/v1{path} HTTP/1.1\r\n{UPGRADE}{headers}\r\n");
        let answer = answer_to(&site, request.as_bytes()).await;
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
        assert!(head.contains("connection: close") && head.contains("x-request-id"), "{answer}");
        assert!(body.contains(in_body) && serde_json::from_str::<Value>(body).is_ok(), "{answer}");
    }
}
