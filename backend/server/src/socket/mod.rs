//! The WebSocket's frames, and which feature each goes to.

mod client;
mod client_frames;
mod server_frames;

use std::sync::Arc;

use actix_web::web::{Data, Payload, ReqData};
use actix_web::{HttpRequest, HttpResponse, get};
use strum::VariantNames;

pub use client_frames::ClientFrame;

use crate::accounts::{MaybeCaller, Rights, ToRead};
use crate::chat::Chat;
use crate::client_address::ClientAddress;
use crate::error::{General, Result};
use crate::feature::{Feature, Node, described};
use crate::games::Games;
use crate::http::RequestId;
use crate::limits::{Limiter, Limits};
use crate::live::{Connection, Feeds, Outbox, Sockets, Writer};
use client::{Client, Refusal, SUBSCRIBING};

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            config.service(open_socket);
        },
        urgent_routes: &["/ws"],
        refusals: vec![Refusal::VARIANTS],
        frames: vec![described::<server_frames::ReplyFrame>],
        start,
        ..Feature::default()
    }
}

/// All that a socket can reach.
struct Switchboard {
    sockets: Arc<Sockets>,
    limits: Limits,
    subscribing: Limiter<ClientAddress>,
    feeds: Feeds,
    games: Arc<Games>,
    chat: Arc<Chat>,
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.services.add(Switchboard {
        sockets: node.sockets.clone(),
        limits: node.limits.clone(),
        subscribing: node.limits.per_key(SUBSCRIBING),
        feeds: node.feeds.clone(),
        games: node.services.get()?,
        chat: node.services.get()?,
    });
    Ok(())
}

/// Open the WebSocket
///
/// It carries JSON text frames: `ClientFrame` up, `ServerFrame` down. Its identity is fixed at the handshake.
#[utoipa::path(tag = "socket", security((), ("bearer" = [])), responses((status = 101)))]
#[get("/ws")]
async fn open_socket(
    switchboard: Data<Switchboard>,
    request: HttpRequest,
    handshake: ReqData<RequestId>,
    caller: MaybeCaller<ToRead>,
    body: Payload,
) -> Result<HttpResponse> {
    let (response, _, stream) = actix_ws::handle(&request, body).map_err(|error| {
        General::Invalid.because(format!("This route takes only a WebSocket handshake: {error}"))
    })?;
    let rights = caller.0.as_ref().map(|caller| caller.rights);
    let outbox = Outbox::new(caller.0.map(|caller| caller.viewer));
    let outbox = Arc::new(if rights.is_some_and(Rights::may_play) { outbox } else { outbox.only_looking() });
    let address = ClientAddress::of(&request);
    let registration = switchboard.sockets.register(&outbox, address)?;
    let mut connection = Connection::new(stream, outbox.clone(), switchboard.limits.clock.clone());
    let mut client = Client::new(switchboard.into_inner(), outbox.clone(), rights, address, *handshake);
    let conversation = async move {
        connection.converse(&mut client).await;
        drop(registration);
    };
    actix_web::rt::spawn(conversation);
    Ok(response.map_body(|_, body| Writer::new(outbox, body)).map_into_boxed_body())
}
