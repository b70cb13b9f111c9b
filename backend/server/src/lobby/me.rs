use std::sync::Arc;

use bytestring::ByteString;
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::ME;
use crate::clock::Clock;
use crate::db::Pool;
use crate::error::Result;
use crate::games::{GameSummary, RematchOffer, after_move, rematch_offers, unfinished_games};
use crate::ids::UserId;
use crate::invites::{Invite, pending_invites};
use crate::live::{Address, Feed, Reaction, to_frame};
use crate::matchmaking::{QueueEntry, queue_entry};

/// The newest. The list route pages through any more.
const INVITES_SHOWN: i64 = 200;

pub struct MeFeed {
    pub pool: Pool,
    pub clock: Clock,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum MeFrame {
    Me {
        /// The newest 200 that are pending, to and from you.
        invites: Vec<Invite>,
        #[schema(required)]
        queue: Option<QueueEntry>,
        /// The newest 200 that are unfinished, those that wait for you first.
        games: Vec<GameSummary>,
        /// Offers of the last day that wait for an answer, to and from you. At most 20.
        rematches: Vec<RematchOffer>,
    },
}

impl Feed for MeFeed {
    const KIND: &'static str = ME;
    const ADDRESS: Address = Address::Own;
    type Id = UserId;
    type State = MeFrame;

    async fn load(&self, user: UserId) -> Result<MeFrame> {
        Ok(MeFrame::Me {
            invites: pending_invites(&self.pool, user, None, INVITES_SHOWN).await?,
            queue: queue_entry(&self.pool, user).await?,
            games: unfinished_games(&self.pool, user).await?,
            rematches: rematch_offers(&self.pool, user, self.clock.now()).await?,
        })
    }

    fn frame(&self, state: &MeFrame, _: Option<UserId>) -> Result<ByteString> {
        to_frame(state)
    }

    fn users(MeFrame::Me { invites, games, rematches, .. }: &MeFrame) -> impl Iterator<Item = UserId> {
        let invited =
            invites.iter().flat_map(|invite| [Some(invite.created_by.id), invite.target_id]).flatten();
        let opponents = games.iter().filter_map(|game| Some(game.opponent.as_ref()?.id));
        invited.chain(opponents).chain(rematches.iter().map(|offer| offer.opponent.id))
    }

    fn react(state: &Arc<MeFrame>, detail: &str) -> Reaction<Arc<MeFrame>> {
        let MeFrame::Me { invites, queue, games, rematches } = &**state;
        match after_move(games, detail) {
            Reaction::Become(games) => Reaction::Become(Arc::new(MeFrame::Me {
                invites: invites.clone(),
                queue: queue.clone(),
                games,
                rematches: rematches.clone(),
            })),
            Reaction::AlreadyKnown => Reaction::AlreadyKnown,
            Reaction::Reload => Reaction::Reload,
        }
    }
}
