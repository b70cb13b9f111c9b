//! The protocol: the authorization code flow, with PKCE, state and nonce.

use std::time::Duration;

use anyhow::Context;
use openidconnect::core::{
    CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreProviderMetadata, CoreUserInfoClaims,
};
use openidconnect::{
    AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndUserEmail, EndUserUsername,
    EndpointMaybeSet, EndpointNotSet, EndpointSet, IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge,
    PkceCodeVerifier, RedirectUrl, Scope, TokenResponse,
};

use super::Refusal;
use crate::error::Result;
use crate::feature::OidcFlags;
use crate::outbound::Outbound;

/// For all the requests of one step. It is less than the limit on a request, whose error would blame the database.
const TIME_ALLOWED: Duration = Duration::from_secs(7);

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct Provider {
    pub name: String,
    pub issuer: IssuerUrl,
    client_id: ClientId,
    client_secret: Option<ClientSecret>,
    redirect_url: RedirectUrl,
    outbound: Outbound,
}

/// What ties the provider's answer to the request that this server made.
pub struct Proofs {
    pub state: String,
    pub nonce: String,
    pub pkce_verifier: String,
}

/// Whom the provider vouches for.
pub struct Person {
    pub subject: String,
    pub verified_email: Option<String>,
    pub username: Option<String>,
}

impl Provider {
    /// `None` if the host has named none. Nothing is asked of it yet, so it need not be up.
    pub fn new(flags: &OidcFlags, site_url: &str) -> anyhow::Result<Option<Self>> {
        let trimmed = |flag: &Option<String>| {
            flag.as_deref().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
        };
        let Some((issuer, client_id)) = trimmed(&flags.oidc_issuer).zip(trimmed(&flags.oidc_client_id))
        else {
            return Ok(None);
        };
        let issuer = IssuerUrl::new(issuer).ok().filter(|issuer| issuer.url().has_host());
        let issuer = issuer.context("--oidc-issuer is not an address such as https://id.example.com")?;
        Ok(Some(Self {
            name: trimmed(&flags.oidc_name)
                .unwrap_or_else(|| issuer.url().host_str().unwrap_or_default().to_owned()),
            issuer,
            client_id: ClientId::new(client_id),
            client_secret: trimmed(&flags.oidc_client_secret).map(ClientSecret::new),
            redirect_url: RedirectUrl::new(format!("{site_url}/oidc"))?,
            outbound: Outbound::new(TIME_ALLOWED),
        }))
    }

    /// Where to send the browser.
    pub async fn authorization_url(&self) -> Result<(String, Proofs)> {
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let (url, state, nonce) = step(self.discover())
            .await?
            .authorize_url(
                CoreAuthenticationFlow::AuthorizationCode,
                CsrfToken::new_random,
                Nonce::new_random,
            )
            .add_scopes(["email", "profile"].map(|scope| Scope::new(scope.to_owned())))
            .set_pkce_challenge(challenge)
            .url();
        let proofs = Proofs {
            state: state.into_secret(),
            nonce: nonce.secret().clone(),
            pkce_verifier: verifier.into_secret(),
        };
        Ok((url.into(), proofs))
    }

    pub async fn redeem(&self, code: String, proofs: Proofs) -> Result<Person> {
        step(async {
            let (client, http) = (self.discover().await?, |request| self.outbound.send(request));
            let exchange = client.exchange_code(AuthorizationCode::new(code))?;
            let tokens = exchange
                .set_pkce_verifier(PkceCodeVerifier::new(proofs.pkce_verifier))
                .request_async(&http)
                .await?;
            let id_token = tokens.id_token().context("it gave no ID token")?;
            // Some providers name further audiences. The token must then say that it was issued to this site.
            let verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
            let claims = id_token.claims(&verifier, &Nonce::new(proofs.nonce))?;
            let is_ours = claims
                .authorized_party()
                .map_or(claims.audiences().len() == 1, |party| *party == self.client_id);
            anyhow::ensure!(is_ours, "its ID token was issued to another client");
            let person =
                |email: Option<&EndUserEmail>, is_verified, username: Option<&EndUserUsername>| Person {
                    subject: claims.subject().to_string(),
                    verified_email: email
                        .filter(|_| is_verified == Some(true))
                        .map(|email| email.to_string()),
                    username: username.map(|name| name.to_string()),
                };
            // A provider may leave these out of the ID token, and give them only when asked.
            if claims.email().is_some() && claims.email_verified().is_some()
                || client.user_info_url().is_none()
            {
                return Ok(person(claims.email(), claims.email_verified(), claims.preferred_username()));
            }
            let asking = client.user_info(tokens.access_token().clone(), Some(claims.subject().clone()))?;
            let info: CoreUserInfoClaims = asking.request_async(&http).await?;
            Ok(person(info.email(), info.email_verified(), info.preferred_username()))
        })
        .await
    }

    /// Asked at every step, so that the provider's keys are never out of date.
    async fn discover(&self) -> anyhow::Result<Client> {
        let http = |request| self.outbound.send(request);
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &http).await?;
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic =
            methods.is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        Ok(CoreClient::from_provider_metadata(metadata, self.client_id.clone(), self.client_secret.clone())
            .set_redirect_uri(self.redirect_url.clone())
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody }))
    }
}

async fn step<T>(work: impl Future<Output = anyhow::Result<T>>) -> Result<T> {
    let outcome = tokio::time::timeout(TIME_ALLOWED, work).await.context("it took too long").flatten();
    outcome.map_err(|error| {
        tracing::warn!(cause = format!("{error:#}"), "the OpenID provider failed");
        Refusal::ProviderFailed.into()
    })
}
