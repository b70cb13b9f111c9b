use std::fmt;
use std::net::{SocketAddr, ToSocketAddrs};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::{Method, Response, StatusCode, Url};
use serde_json::Value;

use super::Guest;

const ANSWER_WITHIN: Duration = Duration::from_secs(30);
/// Shorter than the server's keep-alive, so that no request goes down a connection that is closing.
const REUSE_CONNECTION_WITHIN: Duration = Duration::from_secs(1);

/// One server.
#[derive(Clone)]
pub struct Node {
    /// Host and port, as given.
    pub(super) authority: String,
    pub address: SocketAddr,
    http: reqwest::Client,
}

impl FromStr for Node {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let url = Url::parse(text).ok().filter(|url| url.scheme() == "http" && url.path() == "/");
        let authority = url.and_then(|url| Some(format!("{}:{}", url.host()?, url.port_or_known_default()?)));
        let authority =
            authority.context("expected a plain HTTP address with no path, such as http://127.0.0.1:8080")?;
        let found = authority.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
        let http = reqwest::Client::builder().no_proxy().timeout(ANSWER_WITHIN);
        Ok(Self {
            address: found.context("there is no such host")?,
            authority,
            http: http.pool_idle_timeout(REUSE_CONNECTION_WITHIN).build()?,
        })
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "http://{}", self.authority)
    }
}

impl Node {
    pub(crate) async fn get(&self, route: &str, caller: Option<&Guest>) -> Result<Value> {
        Ok(self.call(Method::GET, route, caller, None).await?.json().await?)
    }

    pub(crate) async fn post(&self, route: &str, caller: Option<&Guest>, body: Value) -> Result<Value> {
        Ok(self.call(Method::POST, route, caller, Some(body)).await?.json().await?)
    }

    /// A request to a route of the API. A refusal is an error.
    pub(crate) async fn call(
        &self,
        method: Method,
        route: &str,
        caller: Option<&Guest>,
        body: Option<Value>,
    ) -> Result<Response> {
        let response = self.send(method.clone(), &format!("/api/v1{route}"), caller, body).await?;
        let status = response.status();
        if !status.is_success() {
            let problem: Value = response.json().await.unwrap_or_default();
            bail!("{method} {route}: {}", self.refusal(status, &problem));
        }
        Ok(response)
    }

    /// A request to any path, whatever its answer.
    pub(crate) async fn send(
        &self,
        method: Method,
        path: &str,
        caller: Option<&Guest>,
        body: Option<Value>,
    ) -> Result<Response> {
        let mut request = self.http.request(method, format!("{self}{path}"));
        if let Some(guest) = caller {
            request = request.bearer_auth(&guest.token);
        }
        if let Some(body) = body {
            request = request.json(&body);
        }
        let answer = request.send().await.map_err(anyhow::Error::from);
        answer.map_err(|error| anyhow!("no answer from {self}: {}", error.root_cause()))
    }

    pub(super) fn refusal(&self, status: StatusCode, problem: &Value) -> String {
        match (status, problem["detail"].as_str()) {
            (StatusCode::TOO_MANY_REQUESTS, _) => format!("{self} answered 429; {LIFT_THE_LIMITS}"),
            (_, Some(detail)) => format!("{self} answered {}: {detail}", status.as_u16()),
            (_, None) => format!("{self} answered {status}; is it a Sneaky Town server?"),
        }
    }
}

pub(super) const LIFT_THE_LIMITS: &str = "start the server with --no-rate-limits";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_plain_http_with_no_path() {
        assert_eq!("http://127.0.0.1:8080/".parse::<Node>().unwrap().to_string(), "http://127.0.0.1:8080");
        assert_eq!("http://[::1]".parse::<Node>().unwrap().address.port(), 80);
        for wrong in ["", "127.0.0.1:8080", "https://127.0.0.1", "http://127.0.0.1/api/v1"] {
            assert!(wrong.parse::<Node>().is_err(), "{wrong}");
        }
    }
}
