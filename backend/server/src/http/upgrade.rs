//! Serves a request for a WebSocket straight from its TCP connection. Left to actix, every frame would
//! pass through the HTTP dispatcher, which costs a task's wake-up, a copy, and 16 KiB for each socket.

use std::cell::RefCell;
use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_codec::{Encoder, Framed, FramedParts};
use actix_http::body::{BoxBody, MessageBody};
use actix_http::h1::{Codec, Message};
use actix_http::{BoxedPayloadStream, ConnectionType, Request, Response};
use actix_web::rt;
use actix_web::web::{Buf, Bytes, BytesMut};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::timeout;

/// Tokio lets a task read 128 times before others get a turn, so a flood is taken 128 KiB at a time.
const READ_BYTES: usize = 1024;
/// Closing with bytes unread sends a reset, which can overtake the last frame.
const LINGER: Duration = Duration::from_secs(1);

/// `app` sees an ordinary request, whose body is all that the peer goes on to send.
pub async fn serve_upgrade(
    request: Request,
    connection: Framed<TcpStream, Codec>,
    app: impl AsyncFnOnce(Request) -> Response<BoxBody>,
) -> io::Result<()> {
    let FramedParts { io, codec, read_buf, write_buf, .. } = connection.into_parts();
    let wire = Wire(Rc::new(RefCell::new(io)));
    wire.write(write_buf.freeze()).await?;
    let sent_early = (!read_buf.is_empty()).then(|| Ok(read_buf.freeze()));
    let incoming: BoxedPayloadStream = Box::pin(stream::iter(sent_early).chain(wire.clone()).err_into());
    // Boxed, so that an open socket holds no room for its handshake.
    let response = Box::pin(app(request.replace_payload(incoming.into()).0)).await;
    // A task of its own is quicker to wake than this one, which actix has wrapped in several layers.
    rt::spawn(respond(response, codec, wire)).await?
}

async fn respond(response: Response<BoxBody>, mut codec: Codec, wire: Wire) -> io::Result<()> {
    let (mut head, mut body) = response.into_parts();
    let is_socket = head.upgrade();
    if !is_socket {
        head.head_mut().set_connection_type(ConnectionType::Close);
    }
    let mut encode = |message| {
        let mut bytes = BytesMut::new();
        codec.encode(message, &mut bytes).map(|()| bytes.freeze())
    };
    wire.write(encode(Message::Item((head, body.size())))?).await?;
    while let Some(chunk) = poll_fn(|context| Pin::new(&mut body).poll_next(context)).await {
        let chunk = chunk.map_err(|error| io::Error::other(error.to_string()))?;
        wire.write(if is_socket { chunk } else { encode(Message::Chunk(Some(chunk)))? }).await?;
    }
    wire.write(encode(Message::Chunk(None))?).await?;
    poll_fn(|context| Pin::new(&mut *wire.0.borrow_mut()).poll_shutdown(context)).await?;
    rt::spawn(timeout(LINGER, wire.try_for_each(async |_| Ok(()))));
    Ok(())
}

/// A connection that one task reads and another writes. It keeps no buffer between them.
#[derive(Clone)]
struct Wire(Rc<RefCell<TcpStream>>);

impl Wire {
    async fn write(&self, mut bytes: Bytes) -> io::Result<()> {
        while !bytes.is_empty() {
            let written = poll_fn(|context| Pin::new(&mut *self.0.borrow_mut()).poll_write(context, &bytes));
            let written = written.await?;
            bytes.advance(written);
        }
        Ok(())
    }
}

impl stream::Stream for Wire {
    type Item = io::Result<Bytes>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let mut room = [0; READ_BYTES];
        let mut read = ReadBuf::new(&mut room);
        ready!(Pin::new(&mut *self.0.borrow_mut()).poll_read(context, &mut read))?;
        Poll::Ready((!read.filled().is_empty()).then(|| Ok(Bytes::copy_from_slice(read.filled()))))
    }
}
