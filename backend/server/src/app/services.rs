use std::sync::Arc;

use anyhow::Result;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::site::Site;
use super::{Addresses, Config};
use crate::accounts::{Accounts, Policy, SignOuts};
use crate::chat::Chat;
use crate::clock::Clock;
use crate::computer::{Analyst, CapRematches, Computer};
use crate::db::{Database, Uptime};
use crate::departures::Departures;
use crate::exports::Exports;
use crate::games::{Effect, Games};
use crate::http::{Guard, Limits};
use crate::invites::{self, Invites};
use crate::live::{Listener, Sockets, Topics, bus};
use crate::lobby::MeFeed;
use crate::matchmaking::{self, Queue};
use crate::moderation::Reports;
use crate::presence::{Presence, PresenceFeed};
use crate::results;
use crate::shares::Shares;
use crate::socket::{SUBSCRIBING, Switchboard};
use crate::tictactoe::{Wall, WallFeed};
use crate::watching::{Census, WatchersFeed};

/// Every feature, connected to what it needs.
pub struct Services {
    pub config: Config,
    pub site: Arc<Site>,
    pub uptime: Arc<Uptime>,
    pub guard: Arc<Guard>,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub invites: Arc<Invites>,
    pub queue: Arc<Queue>,
    pub computer: Arc<Computer>,
    pub analyst: Arc<Analyst>,
    pub reports: Arc<Reports>,
    pub shares: Arc<Shares>,
    pub exports: Arc<Exports>,
    pub departures: Arc<Departures>,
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
        let limits =
            Limits { enforced: !config.no_rate_limits, clock: clock.clone(), patience: config.patience };
        let policy = Policy {
            guests: !config.no_guests,
            sign_ups: !config.no_sign_ups,
            secure_cookies: config.is_behind_tls(),
        };
        let accounts = Arc::new(Accounts::new(pool(), &limits, config.jwt_secret()?, policy).await?);
        if config.test_users {
            accounts.create_test_users().await?;
        }

        let uptime = Arc::new(Uptime::start(database.reserved_connection("heartbeat"), clock.clone()).await?);
        let sockets = Arc::new(Sockets::new(&limits));
        let (call_computer, computer_calls) = mpsc::unbounded_channel();
        let (games, saving_and_loading) =
            Games::new(database, clock.clone(), uptime.clone(), effects(&limits), call_computer);
        let queue = Arc::new(Queue::new(games.clone(), sockets.clone()));
        let origins = config.allow_origin.iter().chain(&config.public_url).cloned().collect();
        let site_url = addresses.for_links();
        let services = Self {
            site: Arc::new(Site { addresses, guests: policy.guests, sign_ups: policy.sign_ups }),
            guard: Arc::new(Guard::new(origins, &limits, uptime.clone())),
            invites: Arc::new(Invites { pool: pool(), games: games.clone(), limited: limits.enforced }),
            computer: Arc::new(Computer::new(games.clone(), &limits)?),
            analyst: Arc::new(Analyst::new(pool(), &limits)?),
            reports: Arc::new(Reports::new(pool(), &limits)),
            shares: Arc::new(Shares::new(pool(), &limits, site_url)),
            exports: Arc::new(Exports::new(&limits)),
            departures: Arc::new(Departures { games: games.clone(), queue: queue.clone() }),
            wall: Arc::new(Wall::new(pool(), clock, uptime.clone())),
            presence: Arc::new(Presence::new(pool(), sockets.clone())),
            switchboard: Arc::new(Switchboard {
                games: games.clone(),
                chat: Arc::new(Chat::new(pool(), &limits)),
                watchers: Topics::new(WatchersFeed(pool())),
                me: Topics::new(MeFeed(pool())),
                presence: Topics::new(PresenceFeed(pool())),
                wall: Topics::new(WallFeed(pool())),
                sockets,
                subscribing: limits.per_key(SUBSCRIBING),
                limits,
            }),
            config,
            uptime,
            accounts,
            games,
            queue,
        };
        services.wall.fill().await?;

        chores.spawn(saving_and_loading);
        chores.spawn(services.computer.clone().keep_playing(computer_calls));
        services.start_chores(database, chores);
        Ok(services)
    }

    fn start_chores(&self, database: &Database, chores: &mut JoinSet<()>) {
        let Switchboard { games, chat, watchers, me, presence, wall, sockets, .. } = &*self.switchboard;
        let sign_outs = Arc::new(SignOuts {
            pool: games.pool.clone(),
            clock: games.clock.clone(),
            sockets: sockets.clone(),
        });
        let listeners: Vec<Arc<dyn Listener>> = vec![
            games.topics.clone(),
            chat.topics.clone(),
            watchers.clone(),
            me.clone(),
            presence.clone(),
            wall.clone(),
            sign_outs.clone(),
        ];
        chores.spawn(bus::run(database.reserved_connection("listener"), listeners));
        chores.spawn(games.clone().keep_firing_deadlines());
        chores.spawn(games.clone().keep_comparing_versions());
        chores.spawn(Census::new(games.clone()).keep_counting());
        chores.spawn(self.queue.clone().keep_clearing());
        chores.spawn(self.wall.clone().keep_freeing_boards());
        chores.spawn(self.presence.clone().keep_reporting());
        chores.spawn(self.departures.clone().keep_settling());
        chores.spawn(self.departures.clone().keep_clearing_guests());
        chores.spawn(sign_outs.keep_checking());
    }
}

/// What other features write or check in the same commit as a change to a game.
fn effects(limits: &Limits) -> Vec<Box<dyn Effect>> {
    let mut effects: Vec<Box<dyn Effect>> = vec![
        Box::new(invites::FollowGame),
        Box::new(matchmaking::FollowGames),
        Box::new(results::SettleRated),
        Box::new(results::Rate),
        Box::new(results::Count),
    ];
    if limits.enforced {
        effects.push(Box::new(CapRematches));
    }
    effects
}
