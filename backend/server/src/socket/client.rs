use std::sync::Arc;
use std::time::Duration;

use bytestring::ByteString;
use serde::Deserialize;
use sneaky_rules::PlayerCommand;
use tracing::Instrument;

use super::Switchboard;
use super::client_frames::{ClientFrame, FrameId};
use super::server_frames::ReplyFrame;
use crate::accounts::{Rights, Role, Scope};
use crate::client_address::ClientAddress;
use crate::error::{Error, Kind, Result};
use crate::games::Request;
use crate::http::{RequestId, parse_json};
use crate::ids::{GameId, UserId};
use crate::limits::{Rate, SingleLimiter};
use crate::live::{Conversation, Outbox, Subscription, TopicKey, to_frame};

/// A page of games follows one opponent each.
const MAX_SUBSCRIPTIONS: usize = 100;
/// The burst covers subscribing to all of those again after a reconnect.
const FRAMES: Rate = Rate { of: "frames on this socket", burst: 500, refill: Duration::from_millis(20) };

/// Each reads the database. The burst is for a class that reconnects together.
pub const SUBSCRIBING: Rate =
    Rate { of: "subscriptions from your address", burst: 2_000, refill: Duration::from_millis(5) };

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("A socket may follow {MAX_SUBSCRIPTIONS} topics. Unsubscribe from one first.")]
    TooManySubscriptions,
}

/// One socket's side of the conversation.
pub struct Client {
    switchboard: Arc<Switchboard>,
    outbox: Arc<Outbox>,
    rights: Option<Rights>,
    address: ClientAddress,
    handshake: RequestId,
    subscriptions: Vec<Subscription>,
    frames: SingleLimiter,
}

impl Client {
    pub(super) fn new(
        switchboard: Arc<Switchboard>,
        outbox: Arc<Outbox>,
        rights: Option<Rights>,
        address: ClientAddress,
        handshake: RequestId,
    ) -> Self {
        Self {
            frames: switchboard.limits.single(FRAMES),
            switchboard,
            outbox,
            rights,
            address,
            handshake,
            subscriptions: Vec::new(),
        }
    }

    async fn carry_out(&mut self, frame: &ClientFrame) -> Result<()> {
        self.frames.spend()?;
        match *frame {
            ClientFrame::Subscribe { ref topic, .. } => Box::pin(self.subscribe(self.topic(topic)?)).await,
            ClientFrame::Unsubscribe { ref topic, .. } => {
                self.unsubscribe(self.topic(topic)?);
                Ok(())
            }
            ClientFrame::Move { game_id, action, round_number, turn_number, .. } => {
                let (round, turn, round_trip) = (round_number, turn_number, self.outbox.round_trip());
                self.play(game_id, PlayerCommand::Move { action, round, turn, round_trip }).await
            }
            ClientFrame::Ready { game_id, round_number, .. } => {
                self.play(game_id, PlayerCommand::Ready { round: round_number }).await
            }
            ClientFrame::Chat { game_id, ref text, .. } => {
                Box::pin(self.switchboard.chat.say(game_id, self.player()?, text)).await.map(drop)
            }
            ClientFrame::Ping { .. } => Ok(()),
        }
    }

    fn topic(&self, name: &str) -> Result<TopicKey> {
        self.switchboard.feeds.parse(name, self.outbox.user_id())
    }

    fn player(&self) -> Result<UserId> {
        let (user, rights) = self.outbox.user_id().zip(self.rights).ok_or_else(Error::not_signed_in)?;
        rights.require(Scope::Play, Role::Player).map(|()| user)
    }

    async fn play(&self, game_id: GameId, command: PlayerCommand) -> Result<()> {
        self.switchboard.games.submit(game_id, Request::Player(self.player()?, command)).await.map(drop)
    }

    async fn subscribe(&mut self, topic: TopicKey) -> Result<()> {
        let is_new = self.subscriptions.iter().all(|held| held.key != topic);
        if is_new && self.subscriptions.len() >= MAX_SUBSCRIPTIONS {
            return Err(Error::new(Kind::Conflict, Refusal::TooManySubscriptions));
        }
        self.switchboard.subscribing.spend(&self.address)?;
        let subscription = self.switchboard.feeds.subscribe(topic, &self.outbox).await?;
        self.unsubscribe(topic);
        self.subscriptions.push(subscription);
        Ok(())
    }

    fn unsubscribe(&mut self, topic: TopicKey) {
        self.subscriptions.retain(|held| held.key != topic);
    }

    async fn replies(&mut self, bytes: Result<&[u8], Error>) -> [Option<ReplyFrame>; 2] {
        let frame = match bytes.clone().and_then(parse_json::<ClientFrame>) {
            Ok(frame) => frame,
            Err(error) => {
                let error = self.frames.spend().err().unwrap_or(error);
                return [Some(ReplyFrame::refusal(bytes.ok().and_then(id_of_unreadable), None, error)), None];
            }
        };
        let (id, switchboard) = (frame.id(), self.switchboard.clone());
        match (switchboard.limits.within_patience(self.carry_out(&frame)).await.flatten(), frame) {
            (Ok(()), frame) => {
                let pong = || ReplyFrame::Pong { server_time: self.switchboard.limits.clock.now() };
                [matches!(frame, ClientFrame::Ping { .. }).then(pong), id.map(|id| ReplyFrame::Ack { id })]
            }
            (Err(error), ClientFrame::Subscribe { topic, .. } | ClientFrame::Unsubscribe { topic, .. }) => {
                [Some(ReplyFrame::refusal(id, Some(topic), error)), None]
            }
            (Err(error), _) => [Some(ReplyFrame::refusal(id, None, error)), None],
        }
    }
}

impl Conversation for Client {
    async fn answer(&mut self, frame: Result<&[u8], Error>) -> Vec<ByteString> {
        // A span for each frame and not for the socket, since tracing never frees the room of its spans.
        let span = self.handshake.span();
        // Boxed, so that an idle socket holds no room for the work of a frame.
        let replies = Box::pin(self.replies(frame).instrument(span)).await;
        replies.iter().flatten().filter_map(|reply| to_frame(reply).ok()).collect()
    }
}

fn id_of_unreadable(bytes: &[u8]) -> Option<FrameId> {
    #[derive(Deserialize)]
    struct Identified {
        id: Option<FrameId>,
    }
    parse_json::<Identified>(bytes).ok()?.id
}
