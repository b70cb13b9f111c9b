//! The WebSocket's frames, and which feature each goes to.

mod client;
mod client_frames;
mod server_frames;
mod topic_name;

use std::sync::Arc;

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse, get};
use tracing::Instrument;
use utoipa_actix_web::service_config::ServiceConfig;

pub use client::{Refusal, SUBSCRIBING};
pub use client_frames::ClientFrame;
pub use server_frames::{ReplyFrame, ServerFrame};

use crate::accounts::MaybeIdentity;
use crate::chat::Chat;
use crate::games::Games;
use crate::http::{ApiResult, ClientAddress, General, Limiter, Limits};
use crate::live::{Connection, Outbox, Sockets, Topics};
use crate::lobby::MeFeed;
use crate::presence::PresenceFeed;
use crate::tictactoe::WallFeed;
use crate::watching::WatchersFeed;
use client::Client;

pub fn routes(config: &mut ServiceConfig) {
    config.service(open_socket);
}

/// All that a socket can reach.
pub struct Switchboard {
    pub sockets: Arc<Sockets>,
    pub limits: Limits,
    pub subscribing: Limiter<ClientAddress>,
    pub games: Arc<Games>,
    pub chat: Arc<Chat>,
    pub watchers: Arc<Topics<WatchersFeed>>,
    pub me: Arc<Topics<MeFeed>>,
    pub presence: Arc<Topics<PresenceFeed>>,
    pub wall: Arc<Topics<WallFeed>>,
}

/// Open the WebSocket
///
/// It carries JSON text frames: `ClientFrame` up, `ServerFrame` down. Its identity is fixed at the handshake.
#[utoipa::path(tag = "socket", security((), ("bearer" = [])), responses((status = 101)))]
#[get("/ws")]
async fn open_socket(
    switchboard: Data<Switchboard>,
    request: HttpRequest,
    caller: MaybeIdentity,
    body: Payload,
) -> ApiResult<HttpResponse> {
    let (response, session, stream) = actix_ws::handle(&request, body).map_err(|error| {
        General::Invalid.because(format!("This route takes only a WebSocket handshake: {error}"))
    })?;
    let outbox = Arc::new(Outbox::new(caller.0.map(|caller| caller.viewer)));
    let address = ClientAddress::of(&request);
    let registration = switchboard.sockets.register(&outbox, address)?;
    let mut connection = Connection::new(session, stream);
    let mut client = Client::new(switchboard.into_inner(), outbox.clone(), address);
    let conversation = async move {
        connection.converse(&outbox, &mut client).await;
        drop(registration);
    };
    // Whatever a frame logs carries the id of the handshake.
    actix_web::rt::spawn(conversation.in_current_span());
    Ok(response)
}
