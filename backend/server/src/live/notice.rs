use std::fmt::{Display, Write};
use std::sync::Arc;

use sqlx::PgExecutor;
use uuid::Uuid;

pub const CHANNEL: &str = "sneaky_town";

/// Postgres refuses a payload of 8,000 bytes, and one notice is about a hundred.
const FULL_PAYLOAD_BYTES: usize = 7_700;

/// Word that something changed: `kind:id:detail`. It holds ids, versions and public moves, never a secret.
pub struct Notice<'a> {
    pub kind: &'a str,
    pub id: Uuid,
    pub detail: &'a str,
}

impl<'a> Notice<'a> {
    /// The user with this id has a new name, rating, block or ban, so whatever shows them is out of date.
    pub const USER_CHANGED: &'static str = "user";

    /// Adds one to a payload.
    pub fn write(payload: &mut String, kind: &str, id: impl Into<Uuid>, detail: impl Display) {
        write!(payload, "{kind}:{}:{detail} ", id.into().simple()).ok();
    }

    pub fn parse_all(payload: &'a str) -> impl Iterator<Item = Notice<'a>> {
        payload.split(' ').filter_map(|text| {
            let (kind, rest) = text.split_once(':')?;
            let (id, detail) = rest.split_once(':')?;
            Some(Notice { kind, id: id.parse().ok()?, detail })
        })
    }
}

pub trait Listener: Send + Sync {
    fn wants(&self, kind: &str) -> bool;

    fn hear(self: Arc<Self>, notice: &Notice);

    /// Notices may have been lost.
    fn catch_up(self: Arc<Self>);
}

/// Notices on their way out, packed into as few payloads as fit.
#[derive(Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn about(kind: &str, ids: impl IntoIterator<Item = impl Into<Uuid>>) -> Self {
        let mut notices = Self::default();
        for id in ids {
            notices.add(kind, id, "");
        }
        notices
    }

    pub fn add(&mut self, kind: &str, id: impl Into<Uuid>, detail: impl Display) {
        if self.0.last().is_none_or(|payload| payload.len() >= FULL_PAYLOAD_BYTES) {
            self.0.push(String::new());
        }
        if let Some(payload) = self.0.last_mut() {
            Notice::write(payload, kind, id, detail);
        }
    }

    /// In a transaction, they go out when it commits, and not at all if it does not.
    pub async fn send(self, executor: impl PgExecutor<'_>) -> sqlx::Result<()> {
        if !self.0.is_empty() {
            let query = sqlx::query!(
                "SELECT FROM unnest($2::text[]) AS payload, pg_notify($1, payload)",
                CHANNEL,
                &self.0
            );
            query.execute(executor).await?;
        }
        Ok(())
    }
}
