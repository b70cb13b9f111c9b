//! The live picture. It is read again on a beat, which slows as the crowd grows, so that a large tournament
//! with many viewers does not hold up the games.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytestring::ByteString;
use serde::Serialize;
use sneaky_rules::PerSeat;
use sneaky_tournaments::{Format, Participation, Seed};
use utoipa::ToSchema;

use super::contest::Contest;
use super::record::Tournament;
use super::view::{PairingResult, StandingView, TournamentView};
use crate::error::Result;
use crate::games::Games;
use crate::ids::{TournamentId, UserId};
use crate::live::{Address, Feed, Topics, to_frame};

pub const LOOK_EVERY: Duration = Duration::from_millis(250);
const PAUSE_PER_VIEWER: Duration = Duration::from_millis(3);
/// Names, bans and the rounds of games in play change without a new version.
const FRESH_FOR: Duration = Duration::from_secs(3);
const STANDINGS_SHOWN: usize = 20;
const PAIRINGS_SHOWN: usize = 30;

pub struct TournamentFeed(pub Arc<Games>);

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TournamentFrame<'a> {
    #[serde(rename_all = "camelCase")]
    Tournament {
        tournament: TournamentView,
        /// The first 20.
        standings: &'a [StandingView],
        #[schema(required)]
        your_standing: Option<&'a StandingView>,
        /// All of a round robin's or a knockout's. Otherwise 30: those in play, and then the latest.
        pairings: &'a [PairingInBrief],
        pairing_count: usize,
    },
}

/// A pairing that gives its players by username.
#[derive(PartialEq, Serialize, ToSchema)]
pub struct PairingInBrief {
    player1: String,
    #[schema(required)]
    player2: Option<String>,
    /// Which of the two are bots.
    #[schema(inline)]
    bots: PerSeat<bool>,
    #[serde(flatten)]
    result: PairingResult,
}

pub struct Picture {
    tournament: Tournament,
    standings: Vec<StandingView>,
    pairings: Vec<PairingInBrief>,
    pairing_count: usize,
    /// Those who were removed before the start are in no standing.
    removed: Vec<UserId>,
    taken_at: Instant,
}

/// A picture that shows nothing new is not sent.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (&self.tournament, &self.standings, &self.pairings)
            == (&other.tournament, &other.standings, &other.pairings)
    }
}

impl Picture {
    fn participation_of(&self, viewer: UserId) -> Option<Participation> {
        let of_standing = |standing: &StandingView| {
            if standing.withdrawn { Participation::Withdrawn } else { Participation::Entered }
        };
        self.removed
            .contains(&viewer)
            .then_some(Participation::Removed)
            .or(self.standing_of(viewer).map(of_standing))
    }

    fn standing_of(&self, viewer: UserId) -> Option<&StandingView> {
        self.standings.iter().find(|standing| standing.user.id == viewer)
    }
}

impl Feed for TournamentFeed {
    const KIND: &'static str = "tournament";
    const ADDRESS: Address = Address::ById;
    const IS_PACED: bool = true;
    type Id = TournamentId;
    type State = Picture;

    async fn load(&self, id: TournamentId) -> Result<Picture> {
        let (tournament, contest) = Contest::read(&self.0.pool, id).await?;
        let (all, name) = (&contest.field.pairings, |seed: Seed| contest.users[seed].username.clone());
        let mut shown: Vec<_> = (0..all.len()).collect();
        if matches!(tournament.plan.format, Format::Swiss | Format::Arena) {
            shown.sort_by_key(|&index| (all[index].outcome.is_some(), Reverse(all[index].stage)));
            shown.truncate(PAIRINGS_SHOWN);
            shown.sort_unstable();
        }
        let in_brief = |index: usize| PairingInBrief {
            player1: name(all[index].player1),
            player2: all[index].player2.map(name),
            bots: PerSeat::from_fn(|seat| {
                all[index].player(seat).is_some_and(|seed| contest.users[seed].bot)
            }),
            result: contest.result(index),
        };
        let removed = sqlx::query_scalar!(
            "SELECT user_id FROM entrants WHERE tournament_id = $1 AND participation = 'removed'",
            id as _
        );
        let removed = removed.fetch_all(&self.0.pool).await?;
        let pairings = shown.into_iter().map(in_brief).collect();
        Ok(Picture {
            tournament,
            standings: contest.standings(),
            pairings,
            pairing_count: all.len(),
            removed,
            taken_at: Instant::now(),
        })
    }

    fn frame(&self, picture: &Picture, viewer: Option<UserId>) -> Result<ByteString> {
        let your_standing = viewer.and_then(|viewer| picture.standing_of(viewer));
        let tournament = Tournament {
            you: viewer.and_then(|viewer| picture.participation_of(viewer)),
            ..picture.tournament.clone()
        };
        to_frame(&TournamentFrame::Tournament {
            tournament: tournament.view(self.0.clock.now()),
            standings: &picture.standings[..picture.standings.len().min(STANDINGS_SHOWN)],
            your_standing,
            pairings: &picture.pairings,
            pairing_count: picture.pairing_count,
        })
    }

    fn is_personal(picture: &Picture, viewer: UserId) -> bool {
        picture.participation_of(viewer).is_some()
    }
}

pub struct Broadcast(pub Arc<Topics<TournamentFeed>>);

impl Broadcast {
    pub async fn refresh(self: Arc<Self>) -> Result<()> {
        let rested = self.0.survey(|Picture { tournament, taken_at, .. }, viewers| {
            let is_old = taken_at.elapsed() >= FRESH_FOR;
            let has_rested = taken_at.elapsed() >= PAUSE_PER_VIEWER * viewers.len() as u32;
            has_rested.then_some((tournament.id, (!is_old).then_some(tournament.version)))
        });
        let rested = rested.await;
        if rested.is_empty() {
            return Ok(());
        }
        let (ids, versions): (Vec<_>, Vec<_>) = rested.into_iter().unzip();
        let changed = sqlx::query_scalar!(
            "SELECT t.id FROM unnest($1::uuid[], $2::bigint[]) AS shown (id, version)
             JOIN tournaments t ON t.id = shown.id AND t.version IS DISTINCT FROM shown.version",
            &ids as _,
            &versions as _,
        );
        for id in changed.fetch_all(&self.0.feed().0.pool).await? {
            self.0.hold(id).await.reload().await?;
        }
        Ok(())
    }
}
