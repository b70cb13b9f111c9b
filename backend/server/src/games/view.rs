use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_computer::Level;
use sneaky_rules::{Ability, ClaimOutcome, PerSeat, Phase, Seat};
use utoipa::ToSchema;

use super::{GameRecord, RetryOf, Terms};
use crate::accounts::{Rating, User};
use crate::db::Moment;
use crate::ids::{GameId, TournamentId, UserId};

/// A game as one viewer may know it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Game)]
pub struct GameView<'a> {
    pub id: GameId,
    /// Grows with every change to the game. Names, ratings and claims change without it.
    pub(super) version: i64,
    pub(super) player1: &'a User,
    #[schema(required)]
    pub(super) player2: Option<&'a User>,
    #[serde(flatten)]
    pub(super) play: sneaky_rules::GameView,
    #[serde(flatten)]
    pub(super) terms: Terms,
    /// From when the viewer may claim the game, unless their opponent moves or comes back.
    #[schema(required)]
    #[serde(serialize_with = "sneaky_rules::wire::time::optional")]
    pub(super) claim_at: Option<DateTime<Utc>>,
    /// What that claim would do.
    #[schema(required)]
    pub(super) claim_outcome: Option<ClaimOutcome>,
    /// From when the opponent may claim against the viewer.
    #[schema(required)]
    #[serde(serialize_with = "sneaky_rules::wire::time::optional")]
    pub(super) opponent_claim_at: Option<DateTime<Utc>>,
    /// Set once the game is over. `player1` and `player2` have today's ratings.
    #[schema(required, inline)]
    pub(super) ratings_at_start: Option<PerSeat<Rating>>,
    /// What a rated game did to each player's rating.
    #[schema(required, inline)]
    pub(super) rating_change: Option<PerSeat<i32>>,
    /// Set when player 2 is the computer.
    #[schema(required)]
    pub(super) computer_level: Option<Level>,
    /// Set if the game tries another's round again.
    #[schema(required)]
    pub(super) retry_of: Option<RetryOf>,
    #[schema(required)]
    pub(super) tournament_id: Option<TournamentId>,
    /// Set once both players have asked for a rematch.
    #[schema(required)]
    pub(super) rematch_game_id: Option<GameId>,
    /// For its creator, while the game is pending.
    #[schema(required)]
    pub(super) invite: Option<GameInvite<'a>>,
    #[serde(serialize_with = "sneaky_rules::wire::time::required")]
    pub(super) created_at: DateTime<Utc>,
    #[serde(serialize_with = "sneaky_rules::wire::time::required")]
    pub(super) server_time: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameInvite<'a> {
    invite_code: &'a str,
    invite_type: InviteType,
    #[schema(required)]
    target_username: Option<&'a str>,
    target_is_bot: bool,
    status: InviteStatus,
    expires_at: DateTime<Utc>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum InviteType {
    Link,
    Username,
}

impl InviteType {
    pub fn for_target<T>(target: &Option<T>) -> Self {
        if target.is_some() { Self::Username } else { Self::Link }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum InviteStatus {
    Pending,
    Accepted,
    Declined,
    Expired,
    Cancelled,
}

impl GameRecord {
    pub fn view(&self, viewer: Option<UserId>, Moment { now, downtime_ms }: Moment) -> GameView<'_> {
        let seat = viewer.and_then(|viewer| self.seat_of(viewer));
        let invite = match (&self.invite, self.game.phase, seat) {
            (Some(invite), Phase::Pending { expires_at }, Some(Seat::Player1)) => Some(GameInvite {
                invite_code: &invite.code,
                invite_type: InviteType::for_target(&invite.target_username),
                target_username: invite.target_username.as_deref(),
                target_is_bot: invite.target_is_bot,
                status: InviteStatus::Pending,
                expires_at,
            }),
            _ => None,
        };
        let mut play = self.game.view(seat);
        // A slow game's stored deadline may not yet allow for an outage.
        if self.game.settings.is_slow() {
            play.deadline_at = self.slow_deadline(downtime_ms);
        }
        if self.kept_apart {
            play.can.retain(|&ability| ability != Ability::Rematch);
        }
        let claim_against = |absent| self.claim_against(absent, downtime_ms);
        let claim = seat.map(Seat::opponent).and_then(claim_against);
        play.can.extend(claim.filter(|claim| now >= claim.allowed_from).map(|_| Ability::Claim));
        GameView {
            id: self.id,
            version: self.version,
            player1: &self.player1,
            player2: self.player2.as_deref(),
            play,
            terms: self.terms,
            retry_of: self.terms.retry_of,
            tournament_id: self.terms.tournament_id,
            claim_at: claim.map(|claim| claim.allowed_from),
            claim_outcome: claim.map(|claim| claim.outcome),
            opponent_claim_at: seat.and_then(claim_against).map(|claim| claim.allowed_from),
            ratings_at_start: self.game.outcome().and(self.ratings_at_start),
            rating_change: self.rating_change,
            computer_level: self.computer_level(),
            rematch_game_id: self.rematch_game_id,
            invite,
            created_at: self.created_at,
            server_time: now,
        }
    }
}
