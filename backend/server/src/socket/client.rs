use std::sync::Arc;
use std::time::Duration;

use actix_web::http::StatusCode;
use bytestring::ByteString;
use serde::Deserialize;
use sneaky_rules::PlayerCommand;
use uuid::Uuid;

use super::Switchboard;
use super::client_frames::{ClientFrame, FrameId};
use super::server_frames::ReplyFrame;
use super::topic_name::TopicName;
use crate::accounts::Identity;
use crate::games::Request;
use crate::http::{ApiError, ApiResult, ClientAddress, Rate, SingleLimiter, parse_json, within_patience};
use crate::live::{Conversation, Outbox, Subscription, to_frame};
use crate::tictactoe::WALL_ID;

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
    address: ClientAddress,
    subscriptions: Vec<Subscription>,
    frames: SingleLimiter,
}

impl Client {
    pub fn new(switchboard: Arc<Switchboard>, outbox: Arc<Outbox>, address: ClientAddress) -> Self {
        Self {
            frames: switchboard.limits.single(FRAMES),
            switchboard,
            outbox,
            address,
            subscriptions: Vec::new(),
        }
    }

    async fn carry_out(&mut self, frame: &ClientFrame) -> ApiResult<()> {
        self.frames.spend()?;
        match *frame {
            ClientFrame::Subscribe { ref topic, .. } => {
                Box::pin(self.subscribe(TopicName::parse(topic, self.outbox.user_id())?)).await
            }
            ClientFrame::Unsubscribe { ref topic, .. } => {
                self.unsubscribe(TopicName::parse(topic, self.outbox.user_id())?);
                Ok(())
            }
            ClientFrame::Move { game_id, action, round_number, turn_number, .. } => {
                self.play(game_id, PlayerCommand::Move { action, round: round_number, turn: turn_number })
                    .await
            }
            ClientFrame::Ready { game_id, round_number, .. } => {
                self.play(game_id, PlayerCommand::Ready { round: round_number }).await
            }
            ClientFrame::Chat { game_id, ref text, .. } => {
                Box::pin(self.switchboard.chat.say(game_id, self.user()?, text)).await.map(drop)
            }
            ClientFrame::Ping { .. } => Ok(()),
        }
    }

    fn user(&self) -> ApiResult<Uuid> {
        self.outbox.user_id().ok_or_else(Identity::missing)
    }

    async fn play(&self, game_id: Uuid, command: PlayerCommand) -> ApiResult<()> {
        self.switchboard.games.submit(game_id, Request::Player(self.user()?, command)).await.map(drop)
    }

    async fn subscribe(&mut self, topic: TopicName) -> ApiResult<()> {
        let is_new = self.subscriptions.iter().all(|held| held.key != topic.key());
        if is_new && self.subscriptions.len() >= MAX_SUBSCRIPTIONS {
            return Err(ApiError::new(StatusCode::CONFLICT, Refusal::TooManySubscriptions));
        }
        self.switchboard.subscribing.spend(&self.address)?;
        let Switchboard { games, chat, watchers, me, presence, wall, .. } = &*self.switchboard;
        let subscription = match topic {
            TopicName::Game(id) => games.topics.subscribe(id, &self.outbox).await?,
            TopicName::Chat(id) => chat.topics.subscribe(id, &self.outbox).await?,
            TopicName::Watchers(id) => watchers.subscribe(id, &self.outbox).await?,
            TopicName::Me(id) => me.subscribe(id, &self.outbox).await?,
            TopicName::Presence(id) => presence.subscribe(id, &self.outbox).await?,
            TopicName::Wall => wall.subscribe(WALL_ID, &self.outbox).await?,
        };
        self.unsubscribe(topic);
        self.subscriptions.push(subscription);
        Ok(())
    }

    fn unsubscribe(&mut self, topic: TopicName) {
        self.subscriptions.retain(|held| held.key != topic.key());
    }

    async fn replies(&mut self, bytes: Result<&[u8], ApiError>) -> [Option<ReplyFrame>; 2] {
        let frame = match bytes.clone().and_then(parse_json::<ClientFrame>) {
            Ok(frame) => frame,
            Err(error) => {
                let error = self.frames.spend().err().unwrap_or(error);
                return [Some(ReplyFrame::refusal(bytes.ok().and_then(id_of_unreadable), None, error)), None];
            }
        };
        let id = frame.id();
        match (within_patience(self.carry_out(&frame)).await.flatten(), frame) {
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
    async fn answer(&mut self, frame: Result<&[u8], ApiError>) -> Vec<ByteString> {
        // Boxed, so that an idle socket holds no room for the work of a frame.
        let replies = Box::pin(self.replies(frame)).await;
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
