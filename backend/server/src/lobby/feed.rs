use bytestring::ByteString;
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::ME;
use crate::games::{GameSummary, after_move, unfinished_games};
use crate::http::ApiResult;
use crate::invites::{Invite, pending_invites};
use crate::live::{Feed, Reaction, to_frame};
use crate::matchmaking::{QueueEntry, queue_entry};

/// The newest. The list route pages through any more.
const INVITES_SHOWN: i64 = 200;

pub struct MeFeed(pub PgPool);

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
    },
}

impl Feed for MeFeed {
    const KIND: &'static str = ME;
    type State = MeFrame;

    async fn load(&self, user: Uuid) -> ApiResult<MeFrame> {
        Ok(MeFrame::Me {
            invites: pending_invites(&self.0, user, None, INVITES_SHOWN).await?,
            queue: queue_entry(&self.0, user).await?,
            games: unfinished_games(&self.0, user).await?,
        })
    }

    fn frame(&self, state: &MeFrame, _: Option<Uuid>) -> ApiResult<ByteString> {
        to_frame(state)
    }

    fn shows_user(MeFrame::Me { invites, games, .. }: &MeFrame, user: Uuid) -> bool {
        invites.iter().any(|invite| invite.created_by.id == user || invite.target_id == Some(user))
            || games.iter().any(|game| game.opponent.as_ref().is_some_and(|opponent| opponent.id == user))
    }

    fn react(MeFrame::Me { invites, queue, games }: &MeFrame, detail: &str) -> Reaction<MeFrame> {
        match after_move(games, detail) {
            Reaction::Become(games) => {
                Reaction::Become(MeFrame::Me { invites: invites.clone(), queue: queue.clone(), games })
            }
            Reaction::AlreadyKnown => Reaction::AlreadyKnown,
            Reaction::Reload => Reaction::Reload,
        }
    }
}
