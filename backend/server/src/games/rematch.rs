use std::sync::Arc;

use chrono::TimeDelta;
use sneaky_rules::Seat;

use super::{Change, Games, NewGame, Origin, Refusal, Terms};
use crate::accounts::{either_blocks, lock_users, users_by_id};
use crate::db::{Moment, Tx};
use crate::error::Result;
use crate::ids::GameId;

/// Whoever asked longer ago has probably left, and must not lose a rated game on time.
const RATED_IF_ASKED_WITHIN: TimeDelta = TimeDelta::minutes(2);

/// Each offer interrupts the opponent, so one who keeps being declined has to stop.
pub const MAX_OFFERS: i64 = 5;

impl Games {
    /// Refuses one that cannot be played. If both players have now asked, starts it and gives its id.
    pub(super) async fn consider_rematch(
        self: &Arc<Self>,
        tx: &mut Tx,
        request: &Change,
        moment: Moment,
    ) -> Result<Option<GameId>> {
        let over = &request.after;
        let player2 = over.player2.clone().ok_or(Refusal::OpponentGone)?;
        let both_present = lock_users(tx, &[over.player1.id, player2.id]).await?;
        if either_blocks(&mut **tx, over.player1.id, player2.id).await? || !both_present {
            return Err(Refusal::OpponentGone.into());
        }
        if !request.agrees_rematch() {
            return check_offers_left(tx, request).await.map(|()| None);
        }
        let maker = if request.before.game.wants_rematch().player1 { over.player1.id } else { player2.id };
        // Such an offer has been withdrawn, unless this request had its game locked at the time.
        let offer = sqlx::query!(
            r#"SELECT "timestamp",
                   EXISTS (SELECT FROM matchmaking_queue WHERE user_id = $2 AND status = 'waiting' AND joined_at > e."timestamp")
                   OR EXISTS (SELECT FROM games WHERE (player1_id = $2 OR player2_id = $2) AND status_group = 'inPlay'
                                AND is_timed(settings) AND started_at > e."timestamp") AS "has_moved_on!"
               FROM game_events e WHERE game_id = $1 AND type = 'rematch' ORDER BY version DESC LIMIT 1"#,
            over.id as _,
            maker as _,
        );
        let offer = offer.fetch_one(&mut **tx).await?;
        if offer.has_moved_on && over.computer_level().is_none() {
            return Err(Refusal::OpponentBusy.into());
        }
        let is_expected =
            over.game.settings.is_slow() || moment.now - offer.timestamp <= RATED_IF_ASKED_WITHIN;
        // The players are read again, since the game that they have just played may have changed their ratings.
        let mut players = users_by_id(&mut **tx, &[over.player1.id, player2.id]).await?;
        let mut player = |id| players.remove(&id).map(Arc::new).ok_or(Refusal::OpponentGone);
        let rematch = NewGame {
            player1: player(over.player1.id)?,
            player1_color: over.game.player1_color.other(),
            settings: over.game.settings.for_rematch(),
            terms: Terms {
                rated: over.terms.rated && is_expected,
                unlisted: over.terms.unlisted,
                ..Terms::default()
            },
            origin: Origin::Rematch,
        };
        Ok(Some(self.start(tx, rematch, player(player2.id)?, moment).await?.id))
    }
}

async fn check_offers_left(tx: &mut Tx, request: &Change) -> Result<()> {
    let maker = if request.after.game.wants_rematch().player1 { Seat::Player1 } else { Seat::Player2 };
    let made = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM game_events WHERE game_id = $1 AND type = 'rematch' AND player = $2::text"#,
        request.after.id as _,
        <&str>::from(maker),
    );
    if made.fetch_one(&mut **tx).await? < MAX_OFFERS { Ok(()) } else { Err(Refusal::TooManyOffers.into()) }
}
