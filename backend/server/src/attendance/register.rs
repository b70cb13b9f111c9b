//! Copies to the database which players this node has seen: on a socket, or making a request.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use sneaky_rules::Seat;
use tokio::sync::Mutex;
use uuid::Uuid;

use crate::accounts::{Accounts, ME};
use crate::db::Moment;
use crate::error::Result;
use crate::games::{GameFeed, GameRecord, Games};
use crate::ids::{GameId, UserId};
use crate::live::{Feed, Notices, Outbox};
use crate::presence::Presence;

pub const REPORT_EVERY: Duration = Duration::from_millis(500);
pub const SWEEP_EVERY: Duration = Duration::from_secs(3);
/// A round trip is rounded up to this, so that jitter causes few writes.
const ROUND_TRIP_STEP_MS: u64 = 100;
/// One this short is not worth making a flag wait for.
const NEGLIGIBLE_MS: u64 = 20;

type Place = (GameId, Seat);
/// The round trip in milliseconds of a player who has the game open, or `None` once they have left.
type Socket = Option<i32>;

pub struct Register {
    games: Arc<Games>,
    presence: Arc<Presence>,
    accounts: Arc<Accounts>,
    reported: Mutex<Reported>,
}

#[derive(Default)]
struct Reported {
    node_id: Uuid,
    sockets: Vec<(Place, Socket)>,
    /// To report whatever `sockets` says: those of a report that failed, and those just vacated.
    unsure: Vec<Place>,
}

impl Reported {
    fn changes_to(&self, open: &[(Place, Socket)]) -> HashMap<Place, Socket> {
        let [before, open] =
            [&self.sockets[..], open].map(|list| list.iter().copied().collect::<HashMap<_, _>>());
        let gone = before.keys().filter(|place| !open.contains_key(place));
        let new = open.iter().filter(|(place, socket)| before.get(place) != Some(socket));
        let places = gone.chain(new.map(|(place, _)| place)).chain(&self.unsure);
        places.map(|place| (*place, open.get(place).copied().flatten())).collect()
    }
}

/// A player whose attendance has changed.
struct Seen {
    game_id: GameId,
    user_id: UserId,
}

impl Register {
    pub fn new(games: Arc<Games>, presence: Arc<Presence>, accounts: Arc<Accounts>) -> Self {
        Self { games, presence, accounts, reported: Mutex::default() }
    }

    pub async fn report(self: Arc<Self>) -> Result<()> {
        let (callers, moment) = (self.accounts.take_recent_callers(), self.games.uptime.moment().await?);
        self.report_sockets(moment).await?;
        if callers.is_empty() {
            return Ok(());
        }
        let seen = sqlx::query_file_as!(
            Seen,
            "src/attendance/requests.sql",
            &callers as _,
            moment.now,
            moment.downtime_ms
        );
        self.announce(seen.fetch_all(&self.games.pool).await?).await
    }

    /// Closes the sockets of nodes that have died, and forgets the games that are over.
    pub async fn sweep(self: Arc<Self>) -> Result<()> {
        let moment = self.games.uptime.moment().await?;
        let seen = sqlx::query_file_as!(Seen, "src/attendance/sweep.sql", moment.now, moment.downtime_ms);
        self.announce(seen.fetch_all(&self.games.pool).await?).await
    }

    /// Writes only what has changed since the last report.
    async fn report_sockets(&self, moment: Moment) -> Result<()> {
        let (mut reported, node_id) = (self.reported.lock().await, self.presence.node_id());
        if node_id.is_nil() {
            return Ok(());
        }
        if reported.node_id != node_id {
            (reported.node_id, reported.sockets) = (node_id, Vec::new());
        }
        // A socket may have come and gone between two reports.
        reported.unsure.extend(self.games.topics.feed().take_vacated());
        let open: Vec<_> =
            self.games.topics.survey(sockets_at).await.into_iter().flatten().flatten().collect();
        // Topics come in the same order until one is added or removed, so an unchanged list compares equal.
        if open == reported.sockets && reported.unsure.is_empty() {
            return Ok(());
        }
        let changes = reported.changes_to(&open);
        (reported.sockets, reported.unsure) = (open, changes.keys().copied().collect());
        if changes.is_empty() {
            return Ok(());
        }
        let seen = sqlx::query_file_as!(
            Seen,
            "src/attendance/sockets.sql",
            node_id,
            &changes.keys().map(|(game, _)| *game).collect::<Vec<_>>() as _,
            &changes.keys().map(|(_, seat)| <&str>::from(*seat)).collect::<Vec<_>>() as _,
            &changes.values().copied().collect::<Vec<_>>() as _,
            moment.now,
            moment.downtime_ms,
        );
        self.announce(seen.fetch_all(&self.games.pool).await?).await?;
        reported.unsure = Vec::new();
        Ok(())
    }

    async fn announce(&self, seen: Vec<Seen>) -> Result<()> {
        let mut notices = Notices::default();
        for Seen { game_id, user_id } in seen {
            notices.add(GameFeed::KIND, game_id, "");
            notices.add(ME, user_id, "");
        }
        Ok(notices.send(&self.games.pool).await?)
    }
}

fn sockets_at(record: &GameRecord, subscribers: &[Arc<Outbox>]) -> Option<[Option<(Place, Socket)>; 2]> {
    let socket_of = |seat| {
        let player = record.player(seat)?.id;
        let theirs = subscribers.iter().filter(|outbox| outbox.player_id() == Some(player));
        let slowest = theirs.map(|outbox| outbox.round_trip().num_milliseconds().unsigned_abs()).max()?;
        let rounded = if slowest <= NEGLIGIBLE_MS { 0 } else { slowest.next_multiple_of(ROUND_TRIP_STEP_MS) };
        Some(((record.id, seat), rounded.try_into().ok()))
    };
    record.is_timed_between_people().then(|| Seat::BOTH.map(socket_of))
}
