//! Reads many games in one query, gathered as commits are. A node that follows games which are
//! played on others reads each again after any change that is not relayed.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{Mutex, mpsc, oneshot};

use super::row::Row;
use super::{GameRecord, load};
use crate::db::{Database, FOLLOW_INDEXES, NO_BITMAPS, Pool};
use crate::error::{Error, Result};
use crate::ids::GameId;

pub const MAX_GROUP: usize = 64;

type Waiting = (GameId, oneshot::Sender<Result<GameRecord>>);

/// Unbounded, but each game has one read in flight at a time.
pub struct GroupLoad(mpsc::UnboundedSender<Waiting>);

pub struct Loader {
    waiting: mpsc::UnboundedReceiver<Waiting>,
    pool: Pool,
}

impl GroupLoad {
    pub fn new(database: &Database) -> anyhow::Result<(Self, Arc<Mutex<Loader>>)> {
        let pool = database.reserved_connection("loader", &[&FOLLOW_INDEXES[..], &[NO_BITMAPS]].concat())?;
        let (sender, waiting) = mpsc::unbounded_channel();
        Ok((Self(sender), Arc::new(Mutex::new(Loader { waiting, pool }))))
    }

    /// From a query that begins after this call, so it has all that was committed by then.
    pub async fn load(&self, id: GameId) -> Result<GameRecord> {
        let (reply, loaded) = oneshot::channel();
        self.0.send((id, reply)).map_err(|_| Error::database_away())?;
        loaded.await.map_err(|_| Error::database_away())?
    }
}

impl Loader {
    pub async fn run(&mut self) {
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

    async fn rows(&self, ids: &[GameId]) -> Result<HashMap<GameId, Row>> {
        let rows = load::rows(&self.pool, ids, None).await?;
        Ok(rows.into_iter().map(|row| (row.id, row)).collect())
    }
}
