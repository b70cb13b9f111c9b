//! Runs one socket: frames in, answers out, and pings to measure lag and find a dead peer.

use std::sync::Arc;
use std::time::Duration;

use actix_web::web::Bytes;
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseCode, CloseReason, Message, MessageStream, ProtocolError,
};
use bytestring::ByteString;
use tokio::time::{Instant, MissedTickBehavior, error::Elapsed, interval_at, timeout};

use super::Outbox;
use super::round_trip::RoundTrip;
use crate::clock::Clock;
use crate::error::{Error, General, Result};
use crate::limits::MAX_BODY_BYTES;

const PING_EVERY: Duration = Duration::from_secs(10);
/// A peer that is silent for this many periods is gone.
const SILENT_PERIODS: u8 = 3;
/// A reader that takes nothing for this long is dropped. It can subscribe again.
const STALL_LIMIT: Duration = Duration::from_secs(20);
/// A peer that has not taken this many answers is not read until it does.
const MAX_UNSENT: usize = 32;
/// A frame over [`MAX_BODY_BYTES`] is refused. One over this also ends the socket, unread.
const MAX_READ_BYTES: usize = 4 * MAX_BODY_BYTES;

pub trait Conversation {
    /// Acts on a frame, and gives its answers.
    async fn answer(&mut self, frame: Result<&[u8], Error>) -> Vec<ByteString>;
}

#[derive(Clone, Copy)]
pub enum Ending {
    Restart,
    SignedOut,
    Silent,
    TooLarge,
    Broken,
    ByPeer,
}

impl From<Ending> for CloseReason {
    fn from(ending: Ending) -> Self {
        let (code, description) = match ending {
            Ending::Restart => (CloseCode::Restart, "The server is restarting."),
            Ending::SignedOut => (CloseCode::Other(4401), "This session has ended."),
            Ending::Silent => (CloseCode::Away, "Pings went unanswered."),
            Ending::TooLarge => (CloseCode::Size, "That frame was far too large."),
            Ending::Broken => (CloseCode::Protocol, "That was not a valid frame."),
            Ending::ByPeer => (CloseCode::Normal, ""),
        };
        CloseReason { code, description: Some(description.to_owned()) }
    }
}

pub struct Connection {
    stream: AggregatedMessageStream,
    outbox: Arc<Outbox>,
    round_trip: RoundTrip,
}

impl Connection {
    pub fn new(stream: MessageStream, outbox: Arc<Outbox>, clock: Clock) -> Self {
        let stream = stream.max_frame_size(MAX_READ_BYTES).aggregate_continuations();
        Self {
            stream: stream.max_continuation_size(MAX_READ_BYTES),
            outbox,
            round_trip: RoundTrip::new(clock),
        }
    }

    /// By reference, since a future keeps a second copy of what it is given, for every idle socket.
    pub async fn converse(&mut self, conversation: &mut impl Conversation) {
        if let Ok(ending) = self.exchange(conversation).await {
            self.outbox.send(Message::Close(Some(ending.into())));
        }
    }

    /// It fails if the peer has stopped reading.
    async fn exchange(&mut self, conversation: &mut impl Conversation) -> Result<Ending, Elapsed> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_periods = 0;
        self.ping().await?;
        loop {
            if let Some(ending) = self.outbox.ending() {
                return Ok(ending);
            }
            let message = tokio::select! {
                // In this order, a peer whose frames are waiting is never taken for silent.
                biased;
                message = self.stream.recv() => message,
                _ = pings.tick() => {
                    silent_periods += 1;
                    if silent_periods > SILENT_PERIODS {
                        return Ok(Ending::Silent);
                    }
                    self.ping().await?;
                    continue;
                }
                () = self.outbox.may_have_ended() => continue,
            };
            silent_periods = 0;
            let frame = match &message {
                Some(Ok(AggregatedMessage::Text(text))) => within_limit(text.as_bytes()),
                Some(Ok(AggregatedMessage::Binary(_))) => {
                    Err(General::Invalid.because("Send JSON in text frames, not binary ones."))
                }
                Some(Ok(AggregatedMessage::Ping(bytes))) => {
                    self.send(Message::Pong(bytes.clone())).await?;
                    continue;
                }
                Some(Ok(AggregatedMessage::Pong(bytes))) => {
                    self.round_trip
                        .hear(bytes)
                        .into_iter()
                        .for_each(|taken| self.outbox.set_round_trip(taken));
                    continue;
                }
                Some(Ok(AggregatedMessage::Close(_))) | None => return Ok(Ending::ByPeer),
                Some(Err(error)) if is_too_large(error) => {
                    self.outbox.end(Ending::TooLarge);
                    Err(too_large())
                }
                Some(Err(_)) => return Ok(Ending::Broken),
            };
            for answer in conversation.answer(frame).await {
                self.send(Message::Text(answer)).await?;
            }
        }
    }

    async fn ping(&mut self) -> Result<(), Elapsed> {
        self.outbox.send(Message::Ping(Bytes::copy_from_slice(&self.round_trip.ask())));
        self.flush().await
    }

    async fn send(&self, message: Message) -> Result<(), Elapsed> {
        if self.outbox.send(message) < MAX_UNSENT { Ok(()) } else { self.flush().await }
    }

    async fn flush(&self) -> Result<(), Elapsed> {
        // Boxed, so that an idle socket holds no room for it.
        Box::pin(timeout(STALL_LIMIT, self.outbox.emptied())).await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.outbox.shut();
    }
}

/// actix-ws has no error of its own for fragments that add up to too much.
fn is_too_large(error: &ProtocolError) -> bool {
    match error {
        ProtocolError::Io(error) => error.to_string().contains("maximum continuation size"),
        other => matches!(other, ProtocolError::Overflow),
    }
}

fn within_limit(frame: &[u8]) -> Result<&[u8], Error> {
    if frame.len() <= MAX_BODY_BYTES { Ok(frame) } else { Err(too_large()) }
}

fn too_large() -> Error {
    General::TooLarge.because(format!("A frame may be at most {MAX_BODY_BYTES} bytes."))
}
