//! Who has a socket open, on any node.

mod feed;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::db::{Pool, Tx};
use crate::feature::{Feature, Node, described};
use crate::ids::UserId;
use crate::live::{Feed, Notices, Sockets};
use feed::{PresenceFeed, PresenceFrame};

const REPORT_EVERY: Duration = Duration::from_secs(2);
/// Lets the sockets of a crowd gather into one write.
const REPORT_AT_MOST_EVERY: Duration = Duration::from_millis(50);
/// The users of a node that is silent for this long are offline.
const NODE_TIMEOUT_SECONDS: f64 = 10.0;

/// Copies this node's sockets to the database.
pub struct Presence {
    pool: Pool,
    sockets: Arc<Sockets>,
    node_id: Mutex<Uuid>,
}

pub fn install() -> Feature {
    Feature { frames: vec![described::<PresenceFrame>], start, ..Feature::default() }
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.feeds.add(PresenceFeed(node.pool.clone()));
    let presence = node.services.add(Presence {
        pool: node.pool.clone(),
        sockets: node.sockets.clone(),
        node_id: Mutex::default(),
    });
    node.tasks.keep("presence", &presence, Presence::keep_reporting);
    node.after_serving(async move { drop(presence.withdraw().await) });
    Ok(())
}

impl Presence {
    /// This node's row in `nodes`, or nil before it has one. A node that was given up for dead comes back with a new one.
    pub fn node_id(&self) -> Uuid {
        *self.node_id.lock()
    }

    async fn keep_reporting(self: Arc<Self>) {
        let mut unreported = HashSet::new();
        loop {
            unreported.extend(self.sockets.take_changed_users());
            if self.report(&unreported).await.is_ok() {
                unreported = HashSet::new();
            }
            sleep(REPORT_AT_MOST_EVERY).await;
            timeout(REPORT_EVERY, self.sockets.users_changed()).await.ok();
        }
    }

    /// Takes this node's users offline at once, without the wait for its silence.
    async fn withdraw(&self) -> sqlx::Result<()> {
        let mut tx = self.pool.begin().await?;
        let gone = remove_nodes(&mut tx, Some(self.node_id())).await?;
        Notices::about(PresenceFeed::KIND, gone).send(&mut *tx).await?;
        tx.commit().await
    }

    async fn report(&self, changed: &HashSet<UserId>) -> sqlx::Result<()> {
        let mut tx = self.pool.begin().await?;
        let (mut changed, mut node_id) = (changed.clone(), self.node_id());
        let alive = sqlx::query!("UPDATE nodes SET seen_at = now() WHERE id = $1", node_id);
        if alive.execute(&mut *tx).await?.rows_affected() == 0 {
            // New, or given up for dead, so none of its rows are there.
            node_id = Uuid::new_v4();
            sqlx::query!("INSERT INTO nodes (id, seen_at) VALUES ($1, now())", node_id)
                .execute(&mut *tx)
                .await?;
            changed.extend(self.sockets.identified().iter().filter_map(|outbox| outbox.user_id()));
        }
        let (online, offline): (Vec<UserId>, Vec<UserId>) =
            changed.iter().partition(|&&user| self.sockets.has_player(user));
        if !changed.is_empty() {
            sqlx::query!(
                "WITH gone AS (DELETE FROM presence WHERE node_id = $1 AND user_id = ANY($3))
                 INSERT INTO presence (user_id, node_id) SELECT unnest($2::uuid[]), $1 ON CONFLICT DO NOTHING",
                node_id,
                &online as _,
                &offline as _,
            )
            .execute(&mut *tx)
            .await?;
        }
        changed.extend(remove_nodes(&mut tx, None).await?);
        Notices::about(PresenceFeed::KIND, changed).send(&mut *tx).await?;
        tx.commit().await?;
        // Only now, since whatever names a node that has no row is swept away.
        *self.node_id.lock() = node_id;
        Ok(())
    }
}

/// Removes the silent nodes and `also`, and gives the users that they had.
async fn remove_nodes(tx: &mut Tx, also: Option<Uuid>) -> sqlx::Result<Vec<UserId>> {
    let users = sqlx::query_scalar!(
        "WITH removed AS (
             DELETE FROM nodes WHERE id IN (
                 SELECT id FROM nodes WHERE id = $1 OR seen_at < now() - make_interval(secs => $2) FOR UPDATE SKIP LOCKED)
             RETURNING id
         )
         SELECT user_id FROM presence WHERE node_id IN (SELECT id FROM removed) AND EXISTS (SELECT FROM removed)",
        also,
        NODE_TIMEOUT_SECONDS,
    );
    users.fetch_all(&mut **tx).await
}
