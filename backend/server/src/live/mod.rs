//! Sockets, topics and news between nodes. It knows no feature.
//!
//! A feature commits a [`Notice`] with each change. The [`bus`] hands it to every node, where
//! [`Topics`] brings the state up to date and puts a frame in each subscriber's [`Outbox`].

pub mod bus;
mod connection;
mod notice;
mod outbox;
mod reader;
mod sockets;
mod topic;
mod topics;

pub use connection::{Connection, Conversation, Ending};
pub use notice::{CHANNEL, Listener, Notice, Notices};
pub use outbox::{Outbox, TopicKey, Viewer};
pub use sockets::Sockets;
pub use topic::{Feed, Reaction, Subscription, Turn};
pub use topics::Topics;

use serde::Serialize;

use crate::http::{ApiError, ApiResult};

pub fn to_frame(frame: &impl Serialize) -> ApiResult<bytestring::ByteString> {
    /// Holds a game's state without growing.
    const TYPICAL_FRAME_BYTES: usize = 3 * 1024;
    let mut bytes = Vec::with_capacity(TYPICAL_FRAME_BYTES);
    // A third of the work of a move is here, and this writer is the faster.
    sonic_rs::to_writer(&mut bytes, frame).map_err(ApiError::internal)?;
    bytes.try_into().map_err(ApiError::internal)
}
