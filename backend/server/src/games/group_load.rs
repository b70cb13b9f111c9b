//! Reads many games in one query, gathered as commits are. A node that follows games which are
//! played on others has to read each again after every move.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::PgPool;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::row::Row;
use super::{GameRecord, load};
use crate::http::{ApiError, ApiResult};

pub const MAX_GROUP: usize = 64;
const QUERY_TIMEOUT: Duration = Duration::from_secs(5);

type Waiting = (Uuid, oneshot::Sender<ApiResult<GameRecord>>);

/// Unbounded, but each game has one read in flight at a time.
pub struct GroupLoad(mpsc::UnboundedSender<Waiting>);

pub struct Loader {
    waiting: mpsc::UnboundedReceiver<Waiting>,
    pool: PgPool,
}

impl GroupLoad {
    pub fn new(pool: PgPool) -> (Self, Loader) {
        let (sender, waiting) = mpsc::unbounded_channel();
        (Self(sender), Loader { waiting, pool })
    }

    /// From a query that begins after this call, so it has all that was committed by then.
    pub async fn load(&self, id: Uuid) -> ApiResult<GameRecord> {
        let (reply, loaded) = oneshot::channel();
        self.0.send((id, reply)).map_err(|_| ApiError::database_away())?;
        loaded.await.map_err(|_| ApiError::database_away())?
    }
}

impl Loader {
    pub async fn run(mut self) {
        let mut group = Vec::new();
        while self.waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
            group.retain(|(_, reply)| !reply.is_closed());
            let rows = self.rows(&group.iter().map(|(id, _)| *id).collect::<Vec<_>>()).await;
            for (id, reply) in group.drain(..) {
                let record = match &rows {
                    Ok(rows) => {
                        rows.get(&id).ok_or_else(load::no_such_game).and_then(|row| Ok(row.record()?))
                    }
                    Err(error) => Err(error.clone()),
                };
                reply.send(record).ok();
            }
        }
    }

    async fn rows(&self, ids: &[Uuid]) -> ApiResult<HashMap<Uuid, Row>> {
        let rows = timeout(QUERY_TIMEOUT, load::rows(&self.pool, ids, None));
        let rows = rows.await.map_err(|_| ApiError::database_away())??;
        Ok(rows.into_iter().map(|row| (row.id, row)).collect())
    }
}
