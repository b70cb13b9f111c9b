use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use serde::Serialize;
use utoipa::ToSchema;

use super::Config;

/// Where the server can be reached.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Addresses {
    /// From this machine.
    #[serde(skip)]
    pub local_url: String,
    /// The address to put in links for other people: the public one, or else the one on this network.
    #[schema(required)]
    pub share_url: Option<String>,
    /// No other device can reach the server.
    pub loopback_only: bool,
}

impl Addresses {
    pub fn for_links(&self) -> String {
        self.share_url.as_ref().unwrap_or(&self.local_url).clone()
    }

    pub(super) fn new(bound: SocketAddr, config: &Config) -> Self {
        let prefix = config.path_prefix();
        let public_url = config.public_origin().map(|origin| origin + prefix);
        let url = |ip: IpAddr| format!("http://{}{prefix}", SocketAddr::new(ip, bound.port()));
        let (local, shared) = match bound.ip() {
            ip if ip.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), network_address()),
            ip => (ip, Some(ip).filter(|ip| !ip.is_loopback())),
        };
        Self {
            local_url: url(local),
            loopback_only: bound.ip().is_loopback() && public_url.is_none(),
            share_url: public_url.or_else(|| shared.filter(|_| !config.in_container).map(url)),
        }
    }
}

/// This machine's likeliest address on the home or office network.
fn network_address() -> Option<IpAddr> {
    const VIRTUAL: [&str; 7] = ["docker", "br-", "veth", "virbr", "bridge", "tun", "utun"];
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.into_iter().filter(|interface| {
        interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local()
    });
    usable
        .min_by_key(|interface| VIRTUAL.iter().any(|prefix| interface.name.starts_with(prefix)))
        .map(|interface| interface.ip())
}
