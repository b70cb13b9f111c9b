use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::ServerHandle;
use actix_web::{App, HttpServer};
use anyhow::{Context, Result, anyhow};
use futures_util::future::join_all;
use socket2::{Domain, Socket, Type};
use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::open_files::{self, OpenFiles};
use super::{Addresses, Config, health, node, site_server};
use crate::accounts::{Accounts, FirstHost};
use crate::clock::Clock;
use crate::feature::Node;

/// Room for everyone to reconnect at once after a restart.
const BACKLOG: i32 = 4096;
/// For sockets to close, and then again for requests to finish.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(4);

pub struct Server {
    node: Node,
    addresses: Addresses,
    listeners: Vec<ServerHandle>,
    heartbeat: AbortHandle,
    pub metrics_address: Option<SocketAddr>,
}

impl Server {
    pub async fn start(config: Config, clock: Clock) -> Result<Self> {
        // What is quickest to check fails first, before a database is made.
        config.jwt_secret()?;
        let open_files = Arc::new(OpenFiles::raise_limit());
        let listener = listen(&config.host, config.port, "--port")?;
        let metrics = config
            .metrics_address
            .map(|address| listen(&address.ip().to_string(), address.port(), "--metrics-address"))
            .transpose()?;
        let addresses = Addresses::new(listener.local_addr()?, &config);
        let (mut node, heartbeat) = node::start(&config, &addresses, clock).await?;
        node.tasks.every("open files", open_files::CHECK_EVERY, &open_files, OpenFiles::check);

        let metrics_address = metrics.as_ref().map(TcpListener::local_addr).transpose()?;
        let site = site_server::serve(listener, config, &node, DRAIN_TIMEOUT)?;
        let servers = [Some(site), metrics.map(serve_metrics).transpose()?];
        let mut listeners = Vec::new();
        for server in servers.into_iter().flatten() {
            listeners.push(server.handle());
            tokio::spawn(server);
        }
        Ok(Self { node, addresses, listeners, heartbeat, metrics_address })
    }

    pub(crate) async fn first_host(&self, is_read_in_person: bool) -> Result<FirstHost> {
        Ok(self.node.services.get::<Accounts>()?.first_host(is_read_in_person).await?)
    }

    pub fn addresses(&self) -> &Addresses {
        &self.addresses
    }

    /// Finishes the work in hand, and tells each socket to reconnect.
    pub async fn stop(mut self) {
        // Players cannot move from here on, so the wait for slow clients counts as an outage.
        self.heartbeat.abort();
        timeout(DRAIN_TIMEOUT, self.node.sockets.drain()).await.ok();
        join_all(self.listeners.iter().map(|listener| listener.stop(true))).await;
        self.node.tasks.stop().await;
        timeout(Duration::from_secs(1), join_all(self.node.last_steps)).await.ok();
        self.node.database.close().await;
    }
}

fn listen(host: &str, port: u16, flag: &str) -> Result<TcpListener> {
    let resolved =
        (host.trim(), port).to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    let address =
        resolved.with_context(|| format!("--host {host} is not an address; try 127.0.0.1 or 0.0.0.0"))?;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    socket.set_reuse_address(true)?;
    socket.bind(&address.into()).and_then(|()| socket.listen(BACKLOG)).map_err(|error| {
        match error.kind() {
            ErrorKind::AddrInUse => {
                anyhow!("port {port} is already in use; stop what is using it, or choose another with {flag}")
            }
            _ => anyhow!("cannot listen on {address}: {error}"),
        }
    })?;
    Ok(socket.into())
}

fn serve_metrics(listener: TcpListener) -> Result<actix_web::dev::Server> {
    let server = HttpServer::new(|| App::new().service(health::metrics))
        .workers(1)
        .shutdown_timeout(0)
        .disable_signals();
    Ok(server.listen(listener)?.run())
}
