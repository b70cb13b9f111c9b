//! Web Push: a message that only the browser can read (RFC 8291), posted to that browser's push service.

mod sending;
mod services;
mod subscriptions;
mod vapid;

use std::time::Duration;

use tokio::sync::OnceCell;

pub use sending::SendPush;
pub use subscriptions::{devices_of, routes};

use crate::clock::Clock;
use crate::db::Pool;
use crate::error::Result;
use crate::feature::Node;
use crate::outbound::Outbound;
use services::PushServices;
use vapid::Vapid;

const TIME_ALLOWED: Duration = Duration::from_secs(10);

pub struct Push {
    pool: Pool,
    clock: Clock,
    services: PushServices,
    outbound: Outbound,
    site_url: String,
    members_only: bool,
    vapid: OnceCell<Vapid>,
}

impl Push {
    pub(super) fn new(node: &Node) -> Self {
        Self {
            pool: node.pool.clone(),
            clock: node.clock.clone(),
            services: PushServices(node.options.push_hosts.clone()),
            outbound: Outbound::new(TIME_ALLOWED),
            site_url: node.options.site_url.clone(),
            members_only: node.options.members_only,
            vapid: OnceCell::new(),
        }
    }

    pub async fn public_key(&self) -> Result<String> {
        Ok(self.vapid().await?.public_key.clone())
    }

    async fn vapid(&self) -> Result<&Vapid> {
        self.vapid.get_or_try_init(|| Vapid::load(&self.pool, &self.site_url)).await
    }
}
