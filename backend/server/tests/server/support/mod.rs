mod client;
mod every_feature;
mod every_state;
mod mail_server;
mod postgres;
mod process;
mod puzzles;
mod site;
mod socket;
mod stand_in;
mod table;

use std::time::Duration;

pub use client::{Client, Reply};
pub use every_state::Snapshot;
pub use futures_util::future::join_all;
pub use mail_server::MailServer;
pub use process::Process;
pub use serde_json::{Value, json};
pub use site::Site;
pub use socket::Socket;
pub use stand_in::{Received, StandIn};
pub use table::*;

/// Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// `scripts/test` installs aiosmtpd and what the example bot needs for it.
pub const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/tools/python/bin/python");

/// Of every account that [`Site::account`] makes.
pub const PASSWORD: &str = "correct horse";

/// Markup, right-to-left text and emoji.
pub const AWKWARD_TEXT: &str = "<b onclick=\"x\">&amp;'</b> \u{202e}שלום 👩‍👩‍👧";

/// For what no frame announces.
pub async fn eventually(what: &str, holds: impl AsyncFn() -> bool) {
    let poll = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(PATIENCE, poll).await.unwrap_or_else(|_| panic!("it never happened that {what}"));
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

/// Asserts that `actual` has all that `expected` has. Its objects may have more fields.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    assert!(has(actual, &expected), "expected {expected}\nin {actual}");
}

pub fn has(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|actual| has(actual, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(actual, expected)| has(actual, expected))
        }
        _ => actual == expected,
    }
}

/// How many of the replies have this status.
pub fn count(replies: &[Reply], status: u16) -> usize {
    replies.iter().filter(|reply| reply.status == status).count()
}
