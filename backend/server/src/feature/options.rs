//! What the host has chosen, as the features see it.

use std::str::FromStr;

use url::{Host, Url};

use crate::mail::Mailer;

pub struct Options {
    pub guests: bool,
    pub sign_ups: bool,
    pub members_only: bool,
    pub test_users: bool,
    pub is_behind_tls: bool,
    /// The address that links to this site begin with.
    pub site_url: String,
    /// Signs tokens.
    pub signing_key: Vec<u8>,
    pub mailer: Option<Mailer>,
    pub oidc: OidcFlags,
    pub push_hosts: Vec<PushHost>,
}

#[derive(Clone, clap::Args)]
pub struct OidcFlags {
    /// Offer sign-in through this OpenID Connect provider; its redirect URI is the site's address and /oidc
    #[arg(long, env = "SNEAKY_TOWN_OIDC_ISSUER", value_name = "URL", requires = "oidc_client_id")]
    pub oidc_issuer: Option<String>,

    /// This site's client id at the provider
    #[arg(long, env = "SNEAKY_TOWN_OIDC_CLIENT_ID", value_name = "ID", requires = "oidc_issuer")]
    pub oidc_client_id: Option<String>,

    /// This site's client secret, if the provider gave one
    #[arg(
        long,
        env = "SNEAKY_TOWN_OIDC_CLIENT_SECRET",
        value_name = "SECRET",
        hide_env_values = true,
        requires = "oidc_issuer"
    )]
    pub oidc_client_secret: Option<String>,

    /// What follows "Continue with" on the button [default: the provider's host name]
    #[arg(long, env = "SNEAKY_TOWN_OIDC_NAME", value_name = "NAME", requires = "oidc_issuer")]
    pub oidc_name: Option<String>,
}

/// A push service that the host allows. With no port, any port is allowed.
#[derive(Clone)]
pub struct PushHost {
    pub host: Host,
    pub port: Option<u16>,
}

impl FromStr for PushHost {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let url = Url::parse(&if text.contains("://") { text.to_owned() } else { format!("https://{text}") });
        let host = url.ok().and_then(|url| Some(Self { host: url.host()?.to_owned(), port: url.port() }));
        host.ok_or("expected a host such as push.example.com or push.example.com:8443")
    }
}
