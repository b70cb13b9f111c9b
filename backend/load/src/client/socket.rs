use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use uuid::Uuid;

use super::node::LIFT_THE_LIMITS;
use super::{Guest, Node};

/// Holds a whole state. It is zeroed before every read, so a larger one costs time as well as memory.
const READ_BUFFER_BYTES: usize = 4096;
const ANSWER_WITHIN: Duration = Duration::from_secs(30);

pub struct Socket(WebSocketStream<TcpStream>);

/// How a socket ended.
#[derive(Debug, thiserror::Error)]
pub enum Closed {
    #[error("the server closed the socket with code {0}")]
    WithCode(u16),
    #[error("the socket broke: {0}")]
    Abruptly(String),
}

impl Socket {
    pub async fn open(node: &Node, caller: Option<&Guest>) -> Result<Self> {
        let mut request = format!("ws://{}/api/v1/ws", node.authority).into_client_request()?;
        if let Some(guest) = caller {
            request.headers_mut().insert("authorization", format!("Bearer {}", guest.token).parse()?);
        }
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
        let handshake = async {
            let stream = TcpStream::connect(node.address).await?;
            stream.set_nodelay(true)?;
            client_async_with_config(request, stream, Some(config)).await
        };
        match timeout(ANSWER_WITHIN, handshake).await.with_context(|| format!("no answer from {node}"))? {
            Ok((stream, _)) => Ok(Self(stream)),
            Err(Error::Http(response)) => {
                let problem = serde_json::from_slice(response.body().as_deref().unwrap_or_default());
                bail!("opening a socket: {}", node.refusal(response.status(), &problem.unwrap_or_default()))
            }
            Err(error) => bail!("cannot open a socket to {node}: {error}"),
        }
    }

    /// A socket that has had the game's current state.
    pub async fn following(node: &Node, caller: Option<&Guest>, game: Uuid) -> Result<Self> {
        let mut socket = Self::open(node, caller).await?;
        socket.follow(&format!("game:{game}")).await?;
        Ok(socket)
    }

    /// Subscribes, and waits for the next frame.
    pub async fn follow(&mut self, topic: &str) -> Result<()> {
        self.send(json!({"type": "subscribe", "topic": topic}).to_string()).await?;
        let state = timeout(ANSWER_WITHIN, self.receive()).await.context("a subscription got no answer")?;
        Self::fail_on_error_frame(&state?)
    }

    /// Reads until the socket closes.
    pub async fn ignore_frames(mut self) {
        while self.receive().await.is_ok() {}
    }

    pub async fn subscribe(&mut self, game: Uuid) -> Result<(), Closed> {
        self.send(json!({"type": "subscribe", "topic": format!("game:{game}")}).to_string()).await
    }

    pub async fn send(&mut self, frame: String) -> Result<(), Closed> {
        self.0.send(Message::text(frame)).await.map_err(|error| Closed::Abruptly(error.to_string()))
    }

    /// The next text frame. Pings are answered meanwhile.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, Closed> {
        loop {
            match self.0.next().await {
                Some(Ok(Message::Text(text))) => return Ok(text),
                Some(Ok(Message::Close(Some(close)))) => return Err(Closed::WithCode(close.code.into())),
                Some(Ok(_)) => {}
                Some(Err(error)) => return Err(Closed::Abruptly(error.to_string())),
                None => return Err(Closed::Abruptly("it ended with no code".to_owned())),
            }
        }
    }

    pub fn fail_on_error_frame(text: &str) -> Result<()> {
        let frame: Value = serde_json::from_str(text).context("the server sent a frame that is not JSON")?;
        match (frame["type"].as_str(), frame["code"].as_str()) {
            (Some("error"), Some("rateLimited")) => {
                bail!("a frame was refused as too many; {LIFT_THE_LIMITS}")
            }
            (Some("error"), _) => bail!("a frame was refused with {}: {}", frame["code"], frame["detail"]),
            _ => Ok(()),
        }
    }
}
