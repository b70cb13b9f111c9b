//! The body of a socket's response. It reads the outbox itself, so a state reaches the wire with one
//! wake-up, and passes through no other task or channel.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use actix_http::ws::Codec;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::web::{Bytes, BytesMut};
use actix_ws::{Message, ProtocolError};
use tokio_util::codec::Encoder;

use super::Outbox;

pub struct Writer {
    outbox: Arc<Outbox>,
    /// No frame may follow the close.
    has_closed: bool,
    /// The body that actix-ws made. Dropping it tells the reading side that the connection is gone.
    _replaced: BoxBody,
}

impl Writer {
    pub fn new(outbox: Arc<Outbox>, replaced: BoxBody) -> Self {
        Self { outbox, has_closed: false, _replaced: replaced }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.outbox.shut();
    }
}

impl MessageBody for Writer {
    type Error = ProtocolError;

    fn size(&self) -> BodySize {
        BodySize::Stream
    }

    fn poll_next(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Bytes, ProtocolError>>> {
        let Self { outbox, has_closed, .. } = self.get_mut();
        if *has_closed {
            return Poll::Ready(None);
        }
        let (mut bytes, mut failure) = (BytesMut::new(), None);
        let has_more = ready!(outbox.poll_take(context, |message| {
            *has_closed |= matches!(message, Message::Close(_));
            failure = Codec::new().encode(message, &mut bytes).err().or(failure.take());
        }));
        Poll::Ready(has_more.then(|| failure.map_or_else(|| Ok(bytes.freeze()), Err)))
    }
}
