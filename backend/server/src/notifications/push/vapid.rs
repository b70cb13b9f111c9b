//! How this site proves to a push service that it is the one that a browser subscribed to (RFC 8292).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::{DurationRound, TimeDelta};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as P256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use sneaky_rules::Timestamp;
use url::Url;

use crate::db::{Pool, shared_key};
use crate::error::{Error, Result};

/// Half the most that is allowed.
const TOKEN_LIFE: TimeDelta = TimeDelta::hours(12);
/// Apple asks that a token be renewed no more often.
const RENEWED_EVERY: TimeDelta = TimeDelta::hours(1);
/// Push services want a public https address or a mailto one, and a private site has neither.
const NO_CONTACT: &str = "mailto:sneaky-town@example.com";

pub struct Vapid {
    signing: EncodingKey,
    pub public_key: String,
    contact: String,
}

impl Vapid {
    pub async fn load(pool: &Pool, site_url: &str) -> Result<Self> {
        let random = SystemRandom::new();
        let proposal = EcdsaKeyPair::generate_pkcs8(&P256, &random).map_err(Error::internal)?;
        let stored = shared_key(pool, "vapid", proposal.as_ref()).await?;
        let pair = EcdsaKeyPair::from_pkcs8(&P256, &stored, &random).map_err(Error::internal)?;
        Ok(Self {
            signing: EncodingKey::from_ec_der(&stored),
            public_key: URL_SAFE_NO_PAD.encode(pair.public_key()),
            contact: contact(site_url).to_owned(),
        })
    }

    pub fn authorization(&self, endpoint: &Url, now: Timestamp) -> Result<String> {
        let issued = now.duration_trunc(RENEWED_EVERY).map_err(Error::internal)?;
        let claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": (issued + TOKEN_LIFE).timestamp(), "sub": self.contact});
        let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.signing)
            .map_err(Error::internal)?;
        Ok(format!("vapid t={token}, k={}", self.public_key))
    }
}

fn contact(site_url: &str) -> &str {
    let is_public =
        |name: &str| name.rsplit_once('.').is_some_and(|(_, last)| !["local", "localhost"].contains(&last));
    let is_usable =
        Url::parse(site_url).is_ok_and(|url| url.scheme() == "https" && url.domain().is_some_and(is_public));
    if is_usable { site_url } else { NO_CONTACT }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_https_site_is_its_own_contact() {
        assert_eq!(contact("https://example.com/town"), "https://example.com/town");
        for private in
            ["http://example.com", "https://localhost:8443", "https://pi.local", "https://192.168.1.2"]
        {
            assert_eq!(contact(private), NO_CONTACT, "{private}");
        }
    }
}
