use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::json;
use sneaky_rules::{PerSeat, TimeControl};
use uuid::Uuid;

use super::client::Client;
use super::database::{Database, Shutdown};
use super::findings::Check;
use super::patience::Patience;
use super::relay::Relay;
use super::scene::{NODES, Scene};
use super::season::Season;
use super::server::{Server, Storage};
use crate::client::Table;

/// The first may have been on its way already. The next two take both players.
const TURNS_THAT_SHOW_PLAY: u64 = 3;

/// Two nodes on one Postgres, and those who play on them.
pub struct Site {
    pub folder: PathBuf,
    pub database: Database,
    pub relay: Relay,
    pub servers: [Server; NODES],
    pub scene: Rc<Scene>,
    pub clients: Vec<Rc<Client>>,
    /// A timed game in which nobody moves, so that only an outage shifts its deadline.
    pub untouched: Table,
    pub season: Rc<Season>,
    /// Played by a fault and not by the clients, so the audit passes them over.
    pub resigned_games: RefCell<Vec<Uuid>>,
    pub slowest_recovery: Cell<Duration>,
    pub patience: Patience,
}

impl Site {
    pub async fn start(folder: &Path, binary: &Path, patience: Patience) -> Result<Self> {
        let database = Database::open(folder.join("database")).await?;
        let relay = Relay::start(&database.folder)?;
        let url = relay.url(&database.options);
        let start = async |log| Server::start(binary, Storage::Url(&url), &folder.join(log), patience).await;
        let servers = [start("node-0.log").await?, start("node-1.log").await?];
        let scene = Rc::new(Scene::new(servers.each_ref().map(|server| server.life.clone())));
        let (node, longest_clock) = (&servers[0].life.node, TimeControl::from_seconds(10_800, 0, 600));
        let untouched = Table::seat(PerSeat::new(node, node), json!({"timeControl": longest_clock})).await?;
        let season = Rc::new(Season::open(node).await?);
        Ok(Self {
            season,
            folder: folder.to_owned(),
            database,
            relay,
            servers,
            scene,
            clients: Vec::new(),
            untouched,
            resigned_games: RefCell::default(),
            slowest_recovery: Cell::default(),
            patience,
        })
    }

    pub async fn terminate(&mut self, node: usize) {
        let stopped = self.servers[node].terminate().await;
        self.scene.findings.note(Check::CleanClose, stopped);
    }

    pub async fn start_again(&mut self, node: usize) -> Result<()> {
        self.start_again_on(node, Storage::Url(&self.relay.url(&self.database.options))).await
    }

    /// The node runs the database, and the other reaches it through the relay.
    pub async fn start_again_as_host(&mut self, node: usize) -> Result<()> {
        self.start_again_on(node, Storage::Embedded(&self.database.folder.clone())).await
    }

    async fn start_again_on(&mut self, node: usize, storage: Storage<'_>) -> Result<()> {
        self.servers[node].start_again(storage).await?;
        self.scene.lives.borrow_mut()[node] = self.servers[node].life.clone();
        Ok(())
    }

    /// Waits until every client that can is on its proper node, and has seen its game go on.
    pub async fn see_play_go_on(&self) -> Result<()> {
        let stalled = || self.clients.iter().filter(|client| client.is_stalled.get());
        let is_held_up = |client: &Client| {
            client.is_stalled.get()
                || stalled().any(|other| other.table == client.table && other.seat.is_some())
        };
        let free = self.clients.iter().filter(|client| !is_held_up(client));
        let mut awaited: Vec<_> = free.map(|client| (client, client.turns_seen.get())).collect();
        let all_have_gone_on = async || {
            awaited.retain(|&(client, before)| {
                client.turns_seen.get() < before + TURNS_THAT_SHOW_PLAY || !self.is_on_its_node(client)
            });
            let Some((client, _)) = awaited.first() else { return Ok(()) };
            let socket = if self.is_on_its_node(client) { "subscribed" } else { "not subscribed" };
            let state = client.state.borrow();
            let (version, status) = (&state["version"], &state["status"]);
            bail!("{client} is {socket}, and still at version {version}, {status}")
        };
        self.patience.until(all_have_gone_on).await
    }

    fn is_on_its_node(&self, client: &Client) -> bool {
        let nodes = client.subscribed_on.borrow().clone().zip(self.scene.route(client.home));
        nodes.is_some_and(|(actual, proper)| Rc::ptr_eq(&actual, &proper))
    }

    pub async fn stop(mut self) -> Result<()> {
        for server in &mut self.servers {
            server.kill().await.ok();
        }
        self.database.stop(Shutdown::Fast).await
    }
}
