//! Which games are rated.

use std::sync::Arc;

use chrono::TimeDelta;
use futures_util::future::BoxFuture;
use sneaky_rules::{Settings, Timestamp, WinCondition};
use sqlx::PgExecutor;

use crate::accounts::{User, users_by_id};
use crate::db::{Pool, Tx};
use crate::error::{Error, Result};
use crate::games::{Change, Effect};
use crate::ids::UserId;

/// Keeps two friends from trading wins.
const RATED_GAMES_A_DAY: i64 = 5;

/// Whether games with these settings can be rated, whoever plays them.
pub fn suits_rating(settings: Settings) -> bool {
    why_never_rated(settings).is_none()
}

pub fn why_never_rated(settings: Settings) -> Option<&'static str> {
    if settings.time_control.is_none() && !settings.is_slow() {
        Some("Only a timed game or a slow one can be rated.")
    } else if settings.win_condition == WinCondition::OpenEnded {
        Some("Only a first-to-N game or a lead-by-N one can be rated.")
    } else if !settings.variant.is_standard() {
        Some("Only a game with the standard board, scoring and pool can be rated.")
    } else {
        None
    }
}

/// Refuses a request for a rated game that could not be one. A link's opponent is not yet known.
pub async fn check_can_be_rated(
    pool: &Pool,
    settings: Settings,
    creator: &User,
    opponent: Option<&User>,
    now: Timestamp,
) -> Result<()> {
    let reason = match opponent {
        _ if !creator.can_be_rated() || opponent.is_some_and(|opponent| !opponent.can_be_rated()) => {
            "Only a game between two registered users can be rated: not one with a guest, a bot or the computer."
                .to_owned()
        }
        _ if let Some(flaw) = why_never_rated(settings) => flaw.to_owned(),
        Some(opponent) if rated_today(pool, creator.id, opponent.id, now).await? >= RATED_GAMES_A_DAY => {
            format!(
                "Two players can have {RATED_GAMES_A_DAY} rated games in 24 hours, and you two have had them."
            )
        }
        _ => return Ok(()),
    };
    Err(Error::invalid("rated", reason))
}

/// Turns `rated` off at the start if the two who sat down cannot have a rated game.
pub struct SettleRated;

impl Effect for SettleRated {
    fn applies_to(&self, change: &Change) -> bool {
        change.starts_game() && change.after.terms.rated
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let game = &change.after;
            // The players are read again, since one may just have become a bot. The count includes this game.
            if let Some(player2) = &game.player2
                && users_by_id(&mut **tx, &[game.player1.id, player2.id])
                    .await?
                    .values()
                    .all(User::can_be_rated)
                && rated_today(&mut **tx, game.player1.id, player2.id, change.at).await? <= RATED_GAMES_A_DAY
            {
                return Ok(());
            }
            sqlx::query!("UPDATE games SET rated = false WHERE id = $1", game.id as _)
                .execute(&mut **tx)
                .await?;
            Arc::make_mut(&mut change.after).terms.rated = false;
            Ok(())
        })
    }
}

/// Those still running, and those that had a winner.
async fn rated_today(
    executor: impl PgExecutor<'_>,
    one: UserId,
    other: UserId,
    now: Timestamp,
) -> sqlx::Result<i64> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM games
           WHERE rated AND least(player1_id, player2_id) = $1 AND greatest(player1_id, player2_id) = $2
             AND started_at > $3 AND (completed_at IS NULL OR winner IS NOT NULL)"#,
        one.min(other) as _,
        one.max(other) as _,
        now - TimeDelta::days(1),
    );
    count.fetch_one(executor).await
}

/// The pairs among these users who can have no more rated games today, with the lower id first.
pub async fn pairs_at_daily_limit(
    executor: impl PgExecutor<'_>,
    users: &[UserId],
    now: Timestamp,
) -> sqlx::Result<Vec<(UserId, UserId)>> {
    let pairs = sqlx::query!(
        r#"SELECT least(player1_id, player2_id) AS "one!: UserId", greatest(player1_id, player2_id) AS "other!: UserId" FROM games
           WHERE rated AND least(player1_id, player2_id) = ANY($1) AND started_at > $2 AND (completed_at IS NULL OR winner IS NOT NULL)
           GROUP BY 1, 2 HAVING count(*) >= $3"#,
        users as _,
        now - TimeDelta::days(1),
        RATED_GAMES_A_DAY,
    );
    Ok(pairs.fetch_all(executor).await?.into_iter().map(|pair| (pair.one, pair.other)).collect())
}
