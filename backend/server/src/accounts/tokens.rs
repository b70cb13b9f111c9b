use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use sneaky_rules::Timestamp;
use sqlx::PgPool;
use uuid::Uuid;

use crate::http::{ApiError, ApiResult, General};
use crate::live::Viewer;

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: Uuid,
    /// The session, which signing out ends.
    sid: Uuid,
    jti: Uuid,
    iat: i64,
    exp: i64,
}

pub struct Tokens {
    signing: EncodingKey,
    checking: DecodingKey,
    validation: Validation,
}

impl Tokens {
    /// Without a configured secret, the first server generates one and all later ones read it.
    pub async fn new(pool: &PgPool, configured: Option<&str>) -> anyhow::Result<Self> {
        let secret = match configured {
            Some(secret) => secret.as_bytes().to_vec(),
            None => {
                sqlx::query_scalar!(
                    "INSERT INTO secrets (name, value) VALUES ('jwt', $1)
                     ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value",
                    &rand::random::<[u8; 32]>(),
                )
                .fetch_one(pool)
                .await?
            }
        };
        let mut validation = Validation::new(Algorithm::HS256);
        // Expiry is judged below, by the server's clock and with no leeway.
        validation.validate_exp = false;
        Ok(Self {
            signing: EncodingKey::from_secret(&secret)?,
            checking: DecodingKey::from_secret(&secret)?,
            validation,
        })
    }

    pub fn sign(&self, viewer: Viewer, now: Timestamp, expires_at: Timestamp) -> ApiResult<String> {
        let claims = Claims {
            sub: viewer.user_id,
            sid: viewer.session_id,
            jti: Uuid::new_v4(),
            iat: now.timestamp(),
            exp: expires_at.timestamp(),
        };
        jsonwebtoken::encode(&Header::default(), &claims, &self.signing).map_err(ApiError::internal)
    }

    /// Whom the token names, and when it expires.
    pub fn verify(&self, token: &str, now: Timestamp) -> ApiResult<(Viewer, Timestamp)> {
        let decoded = jsonwebtoken::decode::<Claims>(token, &self.checking, &self.validation);
        let claims = decoded
            .map_err(|_| {
                General::Unauthorized.because("That token was not issued by this server. Sign in again.")
            })?
            .claims;
        match Timestamp::from_timestamp(claims.exp, 0) {
            Some(expires_at) if now < expires_at => {
                Ok((Viewer { user_id: claims.sub, session_id: claims.sid }, expires_at))
            }
            _ => Err(General::Unauthorized.because("That token has expired. Sign in again.")),
        }
    }
}
