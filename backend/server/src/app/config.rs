use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use url::Url;

use super::Storage;
use crate::cores::half_the_cores;
use crate::feature::{OidcFlags, PushHost};
use crate::limits::PATIENCE;
use crate::mail::MailFlags;

/// 256 bits, the size of the signature that it makes.
const MIN_SECRET_BYTES: usize = 32;
/// The heartbeat, the listener, the loader of games, and two that save them.
const RESERVED_CONNECTIONS: usize = 5;

#[derive(Clone, clap::Parser)]
pub struct Config {
    /// Address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, env = "SNEAKY_TOWN_HOST", default_value = "127.0.0.1")]
    pub host: String,

    /// Port to listen on; 0 picks a free one
    #[arg(long, env = "SNEAKY_TOWN_PORT", default_value_t = 8080)]
    pub port: u16,

    #[command(flatten)]
    pub storage: Storage,

    /// The site's address behind a proxy, such as https://play.example.com or https://example.com/town
    #[arg(long, env = "SNEAKY_TOWN_PUBLIC_URL", value_name = "URL", value_parser = site_address)]
    pub public_url: Option<Url>,

    /// Set in the container image, whose own address is of no use to anyone else
    #[arg(long, env = "SNEAKY_TOWN_IN_CONTAINER", value_parser = BoolishValueParser::new(), hide = true)]
    pub in_container: bool,

    /// Another site whose pages may use the API; repeat it, or join with commas
    #[arg(long, env = "SNEAKY_TOWN_ALLOW_ORIGIN", value_name = "URL", value_parser = origin, value_delimiter = ',')]
    pub allow_origin: Vec<String>,

    /// A proxy whose X-Forwarded-For is believed; repeat it, or join with commas
    #[arg(long, env = "SNEAKY_TOWN_TRUSTED_PROXY", value_name = "IP|CIDR", value_parser = network, value_delimiter = ',')]
    pub trusted_proxy: Vec<IpNet>,

    /// Key that signs tokens, of 32 bytes or more [default: generated and kept in the database]
    #[arg(long, env = "SNEAKY_TOWN_JWT_SECRET", value_name = "KEY", hide_env_values = true)]
    pub jwt_secret: Option<String>,

    #[command(flatten)]
    pub mail: MailFlags,

    #[command(flatten)]
    pub oidc: OidcFlags,

    /// A push service to allow besides the browsers' own; repeat it, or join with commas
    #[arg(long, env = "SNEAKY_TOWN_PUSH_HOST", value_name = "HOST[:PORT]", value_delimiter = ',')]
    pub push_host: Vec<PushHost>,

    /// Serve Prometheus metrics at /metrics on this separate address, such as 127.0.0.1:9464
    #[arg(long, env = "SNEAKY_TOWN_METRICS_ADDRESS", value_name = "IP:PORT")]
    pub metrics_address: Option<SocketAddr>,

    /// Form of the log on standard error; RUST_LOG sets its level
    #[arg(long, env = "SNEAKY_TOWN_LOG_FORMAT", value_enum, ignore_case = true, default_value = "text")]
    pub log_format: LogFormat,

    /// Threads that serve connections [default: half the cores]
    #[arg(long, env = "SNEAKY_TOWN_WORKERS", value_name = "N")]
    pub workers: Option<NonZeroUsize>,

    /// The most connections that this server opens to Postgres
    #[arg(long, env = "SNEAKY_TOWN_DATABASE_CONNECTIONS", value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(u16).range(8..))]
    pub database_connections: u16,

    /// Let no visitor become a guest; existing guests stay
    #[arg(long, env = "SNEAKY_TOWN_NO_GUESTS", value_parser = BoolishValueParser::new())]
    pub no_guests: bool,

    /// Let nobody register without a join link; add-user still makes accounts
    #[arg(long, env = "SNEAKY_TOWN_NO_SIGN_UPS", value_parser = BoolishValueParser::new())]
    pub no_sign_ups: bool,

    /// Show nothing to anyone without an account, and have no guests; for a private club, add --no-sign-ups
    #[arg(long, env = "SNEAKY_TOWN_MEMBERS_ONLY", value_parser = BoolishValueParser::new())]
    pub members_only: bool,

    /// Create the accounts TestUser1 to TestUser3, and print their password
    #[arg(long, env = "SNEAKY_TOWN_TEST_USERS", value_parser = BoolishValueParser::new())]
    pub test_users: bool,

    /// Lift the limits on rates, sockets, waiting sign-ins, pending invites, and unfinished computer games and tournaments, for tests
    #[arg(long, env = "SNEAKY_TOWN_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// How long a request may take. Not a flag: only tests change it.
    #[arg(skip = PATIENCE)]
    pub patience: Duration,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    /// One object a line, with a line for every request
    Json,
}

impl Config {
    pub(super) fn is_behind_tls(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }

    pub(super) fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }

    /// Such as `/town`, or empty.
    pub(super) fn path_prefix(&self) -> &str {
        self.public_url.as_ref().map_or("", |url| url.path().trim_end_matches('/'))
    }

    /// Checked here and not by the parser, whose errors repeat the value.
    pub(super) fn jwt_secret(&self) -> Result<Option<&str>> {
        let secret = self.jwt_secret.as_deref();
        anyhow::ensure!(
            secret.is_none_or(|secret| secret.len() >= MIN_SECRET_BYTES),
            "--jwt-secret must be at least {MIN_SECRET_BYTES} bytes"
        );
        Ok(secret)
    }

    pub(super) fn pool_size(&self) -> usize {
        usize::from(self.database_connections) - RESERVED_CONNECTIONS
    }

    pub(super) fn workers(&self) -> usize {
        self.workers.map_or_else(half_the_cores, NonZeroUsize::get)
    }
}

fn site_address(text: &str) -> Result<Url, String> {
    let is_plain =
        |url: &Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    let url = Url::parse(text.trim()).ok().filter(is_plain);
    url.ok_or_else(|| {
        "expected an address such as https://play.example.com or https://example.com/town".to_owned()
    })
}

fn origin(text: &str) -> Result<String, String> {
    match Url::parse(text.trim()) {
        Ok(url) if matches!(url.scheme(), "http" | "https") && url.path() == "/" => {
            Ok(url.origin().ascii_serialization())
        }
        _ => Err("expected an address with no path, such as https://play.example.com".to_owned()),
    }
}

fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    parsed.map_err(|_| "expected an address or a network, such as 127.0.0.1 or 10.0.0.0/8".to_owned())
}
