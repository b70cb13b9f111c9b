use std::sync::Arc;

use chrono::TimeDelta;
use futures_util::future::BoxFuture;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sneaky_rules::{PerSeat, Seat, Winner};

use crate::accounts::{User, user_by_id};
use crate::db::Tx;
use crate::error::Result;
use crate::games::{Change, Effect, Origin};
use crate::ids::UserId;
use crate::live::{Notice, Notices};

/// A win in fewer moves than this is a short one. Only one in [`SHORT_WINS_APART`] raises a rating.
const MOVES_OF_A_REAL_GAME: i64 = 10;
const SHORT_WINS_APART: TimeDelta = TimeDelta::hours(24);

/// Moves both ratings when a rated game is won.
pub struct UpdateRatings;

impl Effect for UpdateRatings {
    fn applies_to(&self, change: &Change) -> bool {
        change.ends_game() && change.after.terms.rated
    }

    fn apply<'a>(&'a self, tx: &'a mut Tx, change: &'a mut Change) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let ids: Vec<UserId> = change.after.player_ids().collect();
            let (&[first, second], Some(winner)) = (ids.as_slice(), winner(change)) else {
                return Ok(());
            };
            let ids = PerSeat::new(first, second);
            let played = how_it_was_played(tx, change, winner, ids[winner]).await?;
            // Only in the queue does a player choose the moment at which their game starts.
            if !played.loser_took_part
                && matches!(change.after.origin, Origin::Invite | Origin::Rematch | Origin::Tournament)
            {
                return Ok(());
            }
            let before = PerSeat::new(current(tx, first).await?, current(tx, second).await?);
            let (won, lost) =
                glicko2(&before[winner], &before[winner.opponent()], &Outcomes::WIN, &Glicko2Config::new());
            let loser = store(tx, ids[winner.opponent()], lost, false, change).await?;
            let victor = if played.is_short && played.follows_short_win {
                user_by_id(&mut **tx, ids[winner]).await?
            } else {
                store(tx, ids[winner], won, played.is_short, change).await?
            };
            let players = PerSeat::from_fn(|seat| if seat == winner { &victor } else { &loser });

            // From the rounded values, so that what a player sees adds up.
            let gains = PerSeat::from_fn(|seat| {
                players[seat].rating.value - before[seat].rating.round_ties_even() as i32
            });
            sqlx::query!(
                "UPDATE games SET player1_rating_change = $2, player2_rating_change = $3 WHERE id = $1",
                change.after.id as _,
                gains.player1,
                gains.player2,
            )
            .execute(&mut **tx)
            .await?;
            let game = Arc::make_mut(&mut change.after);
            (game.player1, game.player2, game.rating_change) =
                (players.player1.clone().into(), Some(players.player2.clone().into()), Some(gains));
            Ok(Notices::about(Notice::USER_CHANGED, [first, second]).send(&mut **tx).await?)
        })
    }
}

fn winner(change: &Change) -> Option<Seat> {
    let winner = change.after.game.outcome()?.winner?;
    Seat::BOTH.into_iter().find(|&seat| Winner::from(seat) == winner)
}

struct Played {
    loser_took_part: bool,
    is_short: bool,
    follows_short_win: bool,
}

/// The moves that the server plays when a clock runs out do not count.
async fn how_it_was_played(
    tx: &mut Tx,
    change: &Change,
    winner: Seat,
    winner_id: UserId,
) -> sqlx::Result<Played> {
    let played = sqlx::query_as!(
        Played,
        r#"SELECT count(*) < $3 AS "is_short!",
               count(*) FILTER (WHERE player = $2::text) > 0 OR EXISTS (
                   SELECT FROM game_events WHERE game_id = $1 AND player = $2 AND type IN ('ready', 'resign', 'decline')
               ) AS "loser_took_part!",
               EXISTS (SELECT FROM rating_history WHERE user_id = $4 AND is_short_win AND "timestamp" > $5) AS "follows_short_win!"
           FROM moves WHERE round_id = ANY(ARRAY(SELECT id FROM rounds WHERE game_id = $1)) AND NOT timed_out"#,
        change.after.id as _,
        <&str>::from(winner.opponent()),
        MOVES_OF_A_REAL_GAME,
        winner_id as _,
        change.at - SHORT_WINS_APART,
    );
    played.fetch_one(&mut **tx).await
}

async fn current(tx: &mut Tx, user: UserId) -> sqlx::Result<Glicko2Rating> {
    let rating = sqlx::query_as!(
        Glicko2Rating,
        "SELECT elo AS rating, rating_deviation AS deviation, rating_volatility AS volatility FROM users WHERE id = $1",
        user as _,
    );
    rating.fetch_one(&mut **tx).await
}

async fn store(
    tx: &mut Tx,
    user: UserId,
    rating: Glicko2Rating,
    is_short_win: bool,
    change: &Change,
) -> sqlx::Result<User> {
    let stored = sqlx::query_scalar!(
        r#"WITH point AS (
               INSERT INTO rating_history (user_id, number, game_id, value, deviation, "timestamp", is_short_win)
               SELECT $1, coalesce(max(number), 0) + 1, $5, $2, $3, $6, $7 FROM rating_history WHERE user_id = $1
           )
           UPDATE users SET elo = $2, rating_deviation = $3, rating_volatility = $4 WHERE id = $1
           RETURNING public_part(users) AS "user!: User""#,
        user as _,
        rating.rating,
        rating.deviation,
        rating.volatility,
        change.after.id as _,
        change.at,
        is_short_win,
    );
    stored.fetch_one(&mut **tx).await
}
