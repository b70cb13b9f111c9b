use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use bytestring::ByteString;
use parking_lot::Mutex;
use sneaky_rules::Seat;

use super::frame::Frames;
use super::group_load::{self, GroupLoad};
use super::relayed::Relayed;
use super::{GameRecord, Games};
use crate::db::Uptime;
use crate::error::Result;
use crate::ids::{GameId, UserId};
use crate::live::{Address, Feed, Reaction};

pub const COMPARE_VERSIONS_EVERY: Duration = Duration::from_secs(3);
const VERSIONS_PER_QUERY: usize = 500;

pub struct GameFeed {
    group_load: GroupLoad,
    frames: Frames,
    uptime: Arc<Uptime>,
    vacated: Mutex<HashSet<(GameId, Seat)>>,
}

impl GameFeed {
    pub(super) fn new(group_load: GroupLoad, uptime: Arc<Uptime>) -> Self {
        Self { group_load, frames: Frames::default(), uptime, vacated: Mutex::default() }
    }

    /// The seats of timed games that a player's socket has left since the last call.
    pub fn take_vacated(&self) -> HashSet<(GameId, Seat)> {
        std::mem::take(&mut self.vacated.lock())
    }
}

impl Feed for GameFeed {
    const KIND: &'static str = "game";
    const ADDRESS: Address = Address::ById;
    /// A group in flight and the next, on one connection.
    const RELOADS_AT_ONCE: usize = 2 * group_load::MAX_GROUP;
    type Id = GameId;
    type State = GameRecord;

    async fn load(&self, id: GameId) -> Result<GameRecord> {
        self.group_load.load(id).await
    }

    fn frame(&self, record: &GameRecord, viewer: Option<UserId>) -> Result<ByteString> {
        self.frames.write(record, viewer, self.uptime.present())
    }

    fn is_personal(record: &GameRecord, viewer: UserId) -> bool {
        record.seat_of(viewer).is_some()
    }

    fn users(record: &GameRecord) -> impl Iterator<Item = UserId> {
        record.player_ids().chain(record.invite.as_ref().and_then(|invite| invite.target_id))
    }

    fn left_by(&self, record: &GameRecord, viewer: UserId) {
        if let Some(seat) = record.seat_of(viewer).filter(|_| record.is_timed_between_people()) {
            self.vacated.lock().insert((record.id, seat));
        }
    }

    fn forget(&self, id: GameId) {
        self.frames.forget(id);
    }

    /// The detail is the version that was committed, and after a `/` what was played, if it is relayed.
    fn react(record: &Arc<GameRecord>, detail: &str) -> Reaction<Arc<GameRecord>> {
        let (version, played) = detail.split_once('/').unwrap_or((detail, ""));
        match version.parse::<i64>() {
            Ok(version) if version <= record.version => Reaction::AlreadyKnown,
            Ok(version) if version == record.version + 1 => {
                Relayed::follow(record, played).map_or(Reaction::Reload, Reaction::Become)
            }
            _ => Reaction::Reload,
        }
    }
}

impl Games {
    /// Finds any change whose notice never came.
    pub(super) async fn compare_versions(self: Arc<Self>) -> Result<()> {
        let cached = self.topics.survey(|record, _| Some((record.id, record.version))).await;
        for some in cached.chunks(VERSIONS_PER_QUERY) {
            let (ids, versions): (Vec<_>, Vec<_>) = some.iter().copied().unzip();
            let newer = sqlx::query!(
                r#"SELECT g.id, now.version AS "version!"
                   FROM unnest($1::uuid[], $2::bigint[]) AS known (id, version)
                   JOIN games g ON g.id = known.id, progress_of(g) now
                   WHERE now.version > known.version"#,
                &ids as _,
                &versions,
            );
            for game in newer.fetch_all(&self.pool).await? {
                self.topics.tell(game.id, &game.version.to_string());
            }
        }
        Ok(())
    }
}
