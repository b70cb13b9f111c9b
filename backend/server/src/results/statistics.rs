use futures_util::future::BoxFuture;

use crate::db::Tx;
use crate::games::{Change, Effect};
use crate::http::ApiResult;

/// Adds a game that was won or drawn to both players' totals.
pub struct Count;

impl Effect for Count {
    fn applies_to(&self, change: &Change) -> bool {
        change.ends_game() && change.after.game.outcome().is_some_and(|outcome| outcome.winner.is_some())
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, ApiResult<()>> {
        Box::pin(async move {
            sqlx::query_file!("src/results/statistics.sql", change.after.id).execute(&mut **tx).await?;
            Ok(())
        })
    }
}
