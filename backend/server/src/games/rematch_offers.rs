//! Offers of a rematch that are waiting for an answer. The computer's are left out, since it answers at once.

use std::sync::Arc;

use chrono::TimeDelta;
use serde::Serialize;
use sneaky_rules::{DaysPerMove, PlayerCommand, Seat, TimeControl, Timestamp, Variant, WinCondition};
use utoipa::ToSchema;

use super::statements::Statement;
use super::{Change, GameRecord, Games, Origin, Request, load};
use crate::accounts::User;
use crate::db::{Moment, Pool, Tx};
use crate::error::Result;
use crate::ids::{GameId, UserId};

/// An older offer still stands, but is shown only on its game.
const SHOWN_FOR: TimeDelta = TimeDelta::days(1);
const MOST_SHOWN: i64 = 20;

#[derive(Clone, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RematchOffer {
    /// The game that is over.
    game_id: GameId,
    pub opponent: User,
    /// You made the offer.
    yours: bool,
    game_settings: Variant,
    #[schema(required)]
    time_control: Option<TimeControl>,
    #[schema(required)]
    days_per_move: Option<DaysPerMove>,
    win_condition: WinCondition,
    rated: bool,
}

impl RematchOffer {
    fn new(record: &GameRecord, viewer: UserId) -> Option<Self> {
        let seat = record.seat_of(viewer).filter(|_| !record.kept_apart)?;
        Some(Self {
            game_id: record.id,
            opponent: User::clone(record.player(seat.opponent())?),
            yours: maker(record)? == viewer,
            game_settings: record.game.settings.variant,
            time_control: record.game.settings.time_control,
            days_per_move: record.game.settings.days_per_move,
            win_condition: record.game.settings.win_condition,
            rated: record.terms.rated,
        })
    }
}

/// To and from the user, newest game first.
pub async fn rematch_offers(pool: &Pool, user: UserId, now: Timestamp) -> sqlx::Result<Vec<RematchOffer>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id FROM games g
           WHERE player1_wants_rematch <> player2_wants_rematch AND (player1_id = $1 OR player2_id = $1)
             AND (SELECT "timestamp" FROM game_events WHERE (game_id, version) = (g.id, g.version)) > $2
           ORDER BY completed_at DESC LIMIT $3"#,
        user as _,
        now - SHOWN_FOR,
        MOST_SHOWN,
    );
    let ids = ids.fetch_all(pool).await?;
    let records = if ids.is_empty() { Vec::new() } else { load::games(pool, &ids).await? };
    Ok(records.iter().filter_map(|record| RematchOffer::new(record, user)).collect())
}

impl Games {
    /// Withdraws all that these users have made. Call it with their rows locked.
    pub async fn withdraw_rematch_offers(
        &self,
        tx: &mut Tx,
        makers: &[UserId],
        moment: Moment,
    ) -> Result<()> {
        self.withdraw(tx, makers, moment, |_| true).await
    }

    /// Whoever starts a timed game is no longer free for a rematch.
    pub(super) async fn withdraw_for_timed_games(&self, tx: &mut Tx, changes: &[Change]) -> Result<()> {
        let is_timed_start =
            |change: &&Change| change.starts_game() && change.after.game.settings.time_control.is_some();
        let starts: Vec<_> = changes.iter().filter(is_timed_start).collect();
        let Some(first) = starts.first() else { return Ok(()) };
        let players: Vec<_> = starts.iter().flat_map(|start| start.after.player_ids()).collect();
        // A rematch starts before the answer to its own offer is saved.
        let is_being_answered = |offer: &GameRecord| {
            starts
                .iter()
                .any(|start| start.after.origin == Origin::Rematch && start.after.seated() == offer.seated())
        };
        let moment = Moment { now: first.at, downtime_ms: first.after.downtime_ms };
        self.withdraw(tx, &players, moment, |offer| !is_being_answered(offer)).await
    }

    /// The save passes over a game that someone has locked, so this cannot deadlock with an answer.
    async fn withdraw(
        &self,
        tx: &mut Tx,
        makers: &[UserId],
        moment: Moment,
        wanted: impl Fn(&GameRecord) -> bool,
    ) -> Result<()> {
        let ids = sqlx::query_scalar!(
            "SELECT id FROM games WHERE player1_wants_rematch <> player2_wants_rematch
               AND (player1_id = ANY($1) AND player1_wants_rematch OR player2_id = ANY($1) AND player2_wants_rematch)",
            makers as _,
        );
        let ids = ids.fetch_all(&mut **tx).await?;
        if ids.is_empty() {
            return Ok(());
        }
        let mut changes = Vec::new();
        for offer in load::games(&mut **tx, &ids).await?.into_iter().filter(wanted) {
            if let Some(maker) = maker(&offer).filter(|maker| makers.contains(maker)) {
                let request = Request::Player(maker, PlayerCommand::CallOffRematch);
                changes.extend(Change::requested(&Arc::new(offer), &request, moment)?);
            }
        }
        let saved = Statement::SaveAny.run(tx, &changes).await?;
        changes.retain(|change| saved.contains(&change.after.id));
        self.hooks.apply_effects(tx, &mut changes).await
    }
}

fn maker(record: &GameRecord) -> Option<UserId> {
    let wanted = record.game.wants_rematch();
    let seat = Seat::BOTH.into_iter().find(|&seat| wanted[seat] && !wanted[seat.opponent()])?;
    Some(record.player(seat).filter(|_| record.computer_level().is_none())?.id)
}
