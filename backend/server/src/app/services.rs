use std::sync::Arc;

use anyhow::Result;
use tokio::task::JoinSet;

use super::{Addresses, Config};
use crate::accounts::{Accounts, SignOuts};
use crate::clock::Clock;
use crate::db::{Database, Uptime};
use crate::games::{Effect, Games};
use crate::http::{Guard, Limits};
use crate::invites::{self, Invites};
use crate::live::{Listener, Sockets, Topics, bus};
use crate::lobby::MeFeed;
use crate::matchmaking::{self, Queue};
use crate::presence::{Presence, PresenceFeed};
use crate::socket::Switchboard;
use crate::tictactoe::{Wall, WallFeed};

/// Every feature, connected to what it needs.
pub struct Services {
    pub config: Config,
    pub addresses: Arc<Addresses>,
    pub uptime: Arc<Uptime>,
    pub guard: Arc<Guard>,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub invites: Arc<Invites>,
    pub queue: Arc<Queue>,
    pub wall: Arc<Wall>,
    pub presence: Arc<Presence>,
    pub switchboard: Arc<Switchboard>,
}

impl Services {
    /// Their work in the background goes into `chores`.
    pub async fn start(
        config: Config,
        addresses: Addresses,
        database: &Database,
        clock: Clock,
        chores: &mut JoinSet<()>,
    ) -> Result<Self> {
        let pool = || database.pool.clone();
        let limits = Limits { enforced: !config.no_rate_limits, clock: clock.clone() };
        let is_https = config.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
        let accounts = Arc::new(Accounts::new(pool(), &limits, config.jwt_secret()?, is_https).await?);
        if config.test_users {
            accounts.create_test_users().await?;
        }

        let uptime = Arc::new(Uptime::start(database.reserved_connection("heartbeat"), clock.clone()).await?);
        let sockets = Arc::new(Sockets::new(&limits));
        let effects: Vec<Box<dyn Effect>> =
            vec![Box::new(invites::FollowGame), Box::new(matchmaking::FollowGames)];
        let (games, committer) = Games::new(database, clock.clone(), uptime.clone(), effects);
        let origins = config.allow_origin.iter().chain(&config.public_url).cloned().collect();
        let services = Self {
            addresses: Arc::new(addresses),
            guard: Arc::new(Guard::new(origins, &limits, uptime.clone())),
            invites: Arc::new(Invites {
                pool: pool(),
                uptime: uptime.clone(),
                games: games.clone(),
                limited: limits.enforced,
            }),
            queue: Arc::new(Queue::new(
                pool(),
                clock.clone(),
                uptime.clone(),
                games.clone(),
                sockets.clone(),
            )),
            wall: Arc::new(Wall::new(pool(), clock.clone(), uptime.clone())),
            presence: Arc::new(Presence::new(pool(), sockets.clone())),
            switchboard: Arc::new(Switchboard {
                sockets: sockets.clone(),
                limits,
                games: games.clone(),
                me: Topics::new(MeFeed(pool())),
                presence: Topics::new(PresenceFeed(pool())),
                wall: Topics::new(WallFeed(pool())),
            }),
            config,
            uptime,
            accounts,
            games,
        };
        services.wall.fill().await?;

        let sign_outs = Arc::new(SignOuts { pool: pool(), clock, sockets });
        let Switchboard { games, me, presence, wall, .. } = &*services.switchboard;
        let listeners: Vec<Arc<dyn Listener>> =
            vec![games.topics.clone(), me.clone(), presence.clone(), wall.clone(), sign_outs.clone()];
        chores.spawn(bus::run(database.reserved_connection("listener"), listeners));
        chores.spawn(committer.run());
        chores.spawn(services.uptime.clone().keep_beating());
        chores.spawn(services.games.clone().keep_firing_deadlines());
        chores.spawn(services.games.clone().keep_comparing_versions());
        chores.spawn(services.queue.clone().keep_clearing());
        chores.spawn(services.wall.clone().keep_freeing_boards());
        chores.spawn(services.presence.clone().keep_reporting());
        chores.spawn(sign_outs.keep_checking());
        Ok(services)
    }
}
