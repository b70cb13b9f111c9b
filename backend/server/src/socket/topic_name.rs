use uuid::Uuid;

use crate::accounts::Identity;
use crate::chat::ChatFeed;
use crate::games::GameFeed;
use crate::http::{ApiError, ApiResult};
use crate::live::{Feed, TopicKey};
use crate::lobby::MeFeed;
use crate::presence::PresenceFeed;
use crate::tictactoe::{WALL_ID, WallFeed};
use crate::watching::WatchersFeed;

#[derive(Clone, Copy)]
pub enum TopicName {
    Game(Uuid),
    Chat(Uuid),
    Watchers(Uuid),
    Me(Uuid),
    Presence(Uuid),
    Wall,
}

impl TopicName {
    pub fn parse(text: &str, viewer: Option<Uuid>) -> ApiResult<Self> {
        let text = text.trim().to_ascii_lowercase();
        let (kind, id) =
            text.split_once(':').map_or((&*text, None), |(kind, id)| (kind, Some(id.trim().parse::<Uuid>())));
        match (kind, id) {
            (GameFeed::KIND, Some(Ok(id))) => Ok(Self::Game(id)),
            (ChatFeed::KIND, Some(Ok(id))) => viewer.map(|_| Self::Chat(id)).ok_or_else(Identity::missing),
            (WatchersFeed::KIND, Some(Ok(id))) => Ok(Self::Watchers(id)),
            (PresenceFeed::KIND, Some(Ok(id))) => Ok(Self::Presence(id)),
            (MeFeed::KIND, None) => viewer.map(Self::Me).ok_or_else(Identity::missing),
            (WallFeed::KIND, None) => Ok(Self::Wall),
            _ => Err(ApiError::invalid(
                "topic",
                "A topic is game:ID, chat:ID, watchers:ID, me, presence:USER_ID or tictactoe, and an id is a UUID.",
            )),
        }
    }

    pub fn key(self) -> TopicKey {
        let (kind, id) = match self {
            Self::Game(id) => (GameFeed::KIND, id),
            Self::Chat(id) => (ChatFeed::KIND, id),
            Self::Watchers(id) => (WatchersFeed::KIND, id),
            Self::Me(id) => (MeFeed::KIND, id),
            Self::Presence(id) => (PresenceFeed::KIND, id),
            Self::Wall => (WallFeed::KIND, WALL_ID),
        };
        TopicKey { kind, id }
    }
}
