use futures_util::future::BoxFuture;

use crate::db::Tx;
use crate::error::Result;
use crate::games::{Change, Effect};

/// Adds a game that was won or drawn to both players' totals.
pub struct UpdateStatistics;

impl Effect for UpdateStatistics {
    fn applies_to(&self, change: &Change) -> bool {
        change.ends_game()
            && change.after.terms.retry_of.is_none()
            && change.after.game.outcome().is_some_and(|outcome| outcome.winner.is_some())
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            sqlx::query_file!("src/results/statistics.sql", change.after.id as _).execute(&mut **tx).await?;
            Ok(())
        })
    }
}
