//! Sockets, topics and news between nodes. It knows no feature.
//!
//! A feature commits a [`Notice`] with each change. The [`Bus`] hands it to every node, where
//! [`Topics`] brings the state up to date and puts a frame in each subscriber's [`Outbox`].

mod bus;
mod connection;
mod feed;
mod feeds;
mod hold;
mod notice;
mod outbox;
mod round_trip;
mod sockets;
mod topic;
mod topics;
mod writer;

pub use bus::Bus;
pub use connection::{Connection, Conversation, Ending};
pub use feed::{Address, Feed, Part, Reaction};
pub use feeds::Feeds;
pub use hold::Hold;
pub use notice::{CHANNEL, Listener, Notice, Notices};
pub use outbox::{Outbox, TopicKey, Viewer};
pub use sockets::Sockets;
pub use topic::Subscription;
pub use topics::Topics;
pub use writer::Writer;

use serde::Serialize;

use crate::error::{Error, Result};

pub fn to_frame(frame: &impl Serialize) -> Result<bytestring::ByteString> {
    let mut bytes = Vec::new();
    sonic_rs::to_writer(&mut bytes, frame).map_err(Error::internal)?;
    bytes.try_into().map_err(Error::internal)
}
