//! Starts every feature, and the background work that they share.

use std::sync::Arc;

use anyhow::Result;
use tokio::task::AbortHandle;

use super::{Addresses, Config};
use crate::FEATURES;
use crate::accounts::stored_signing_key;
use crate::background::{Tasks, Worker};
use crate::clock::Clock;
use crate::db::{Database, Uptime};
use crate::feature::{Node, Options, Services};
use crate::http::Guard;
use crate::limits::Limits;
use crate::live::{Bus, Feeds, Sockets};

/// The handle stops the heartbeat.
pub async fn start(config: &Config, addresses: &Addresses, clock: Clock) -> Result<(Node, AbortHandle)> {
    let mut node = new_node(config, addresses, clock).await?;
    let origins = config.allow_origin.iter().cloned().chain(config.public_origin()).collect();
    node.services.add(Guard::new(origins, &node));
    node.services.add(addresses.clone());
    node.services.add(node.pool.clone());
    node.services.add_shared(node.uptime.clone());
    node.services.add_shared(node.tasks.health.clone());

    let heartbeat = node.tasks.every("heartbeat", Uptime::BEAT_EVERY, &node.uptime, |uptime| async move {
        uptime.beat().await;
        Ok(())
    });
    for feature in node.features {
        (feature.start)(&mut node)?;
    }
    for step in std::mem::take(&mut node.first_steps) {
        step.await?;
    }
    let bus = Bus { options: node.database.options_for("listener"), listeners: node.feeds.listeners.clone() };
    node.tasks.keep("notices", &Arc::new(bus), Bus::run);
    let worker = std::mem::replace(&mut node.jobs, Worker::new(node.pool.clone(), node.clock.clone()));
    node.tasks.every("jobs", Worker::LOOK_EVERY, &Arc::new(worker), Worker::run_due_jobs);
    Ok((node, heartbeat))
}

async fn new_node(config: &Config, addresses: &Addresses, clock: Clock) -> Result<Node> {
    let mailer = config.mail.mailer()?;
    let database =
        Database::open(config.storage.start().await?, config.pool_size(), config.patience / 2).await?;
    let pool = database.pool.clone();
    let limits = Limits { enforced: !config.no_rate_limits, clock: clock.clone(), patience: config.patience };
    let options = Options {
        guests: !config.no_guests && !config.members_only,
        members_only: config.members_only,
        sign_ups: !config.no_sign_ups,
        test_users: config.test_users,
        is_behind_tls: config.is_behind_tls(),
        site_url: addresses.for_links(),
        mailer,
        oidc: config.oidc.clone(),
        push_hosts: config.push_host.clone(),
        signing_key: match config.jwt_secret()? {
            Some(secret) => secret.into(),
            None => stored_signing_key(&pool).await?,
        },
    };
    Ok(Node {
        options,
        features: &FEATURES,
        uptime: Arc::new(Uptime::start(&database, clock.clone()).await?),
        sockets: Arc::new(Sockets::new(&limits)),
        services: Services::default(),
        feeds: Feeds::default(),
        tasks: Tasks::new(clock.clone()),
        jobs: Worker::new(pool.clone(), clock.clone()),
        first_steps: Vec::new(),
        last_steps: Vec::new(),
        database,
        pool,
        clock,
        limits,
    })
}
