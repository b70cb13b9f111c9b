use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

use super::WatchersFeed;
use crate::error::Result;
use crate::games::{GameRecord, Games};
use crate::ids::GameId;
use crate::live::{Feed, Notices, Outbox};

pub const COUNT_EVERY: Duration = Duration::from_secs(1);
/// The watchers of a node that is silent for this long have gone.
const NODE_TIMEOUT_SECONDS: f64 = 10.0;

/// Copies this node's counts of watchers to the database.
pub struct Census {
    games: Arc<Games>,
    node_id: Uuid,
}

impl Census {
    pub fn new(games: Arc<Games>) -> Self {
        Self { games, node_id: Uuid::new_v4() }
    }

    pub async fn report(self: Arc<Self>) -> Result<()> {
        let (games, counts): (Vec<GameId>, Vec<i32>) =
            self.games.topics.survey(watchers).await.into_iter().unzip();
        let changed = sqlx::query_scalar!(
            r#"WITH counted AS (
                   SELECT * FROM unnest($2::uuid[], $3::int[]) AS counted (game_id, count)
               ), gone AS (
                   DELETE FROM watchers WHERE (game_id, node_id) IN (
                       SELECT game_id, node_id FROM watchers
                       WHERE CASE WHEN node_id = $1 THEN game_id <> ALL($2) ELSE seen_at < now() - make_interval(secs => $4) END
                       FOR UPDATE SKIP LOCKED)
                   RETURNING game_id
               ), written AS (
                   INSERT INTO watchers (game_id, node_id, count, seen_at) SELECT game_id, $1, count, now() FROM counted
                   ON CONFLICT (game_id, node_id) DO UPDATE SET count = excluded.count, seen_at = excluded.seen_at
               )
               SELECT game_id AS "game_id!" FROM gone
               UNION ALL
               SELECT game_id FROM counted c
               WHERE NOT EXISTS (SELECT FROM watchers w WHERE (w.game_id, w.node_id, w.count) = (c.game_id, $1, c.count))"#,
            self.node_id,
            &games as _,
            &counts,
            NODE_TIMEOUT_SECONDS,
        );
        let mut tx = self.games.pool.begin().await?;
        Notices::about(WatchersFeed::KIND, changed.fetch_all(&mut *tx).await?).send(&mut *tx).await?;
        Ok(tx.commit().await?)
    }
}

/// A user with several tabs counts once.
fn watchers(game: &GameRecord, subscribers: &[Arc<Outbox>]) -> Option<(GameId, i32)> {
    let mut seen = HashSet::new();
    let is_watcher = |outbox: &&Arc<Outbox>| {
        outbox.user_id().is_none_or(|user| game.seat_of(user).is_none() && seen.insert(user))
    };
    let count = i32::try_from(subscribers.iter().filter(is_watcher).count()).ok()?;
    (count > 0).then_some((game.id, count))
}
