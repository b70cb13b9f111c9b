//! What every API request passes before its route.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::API_PREFIX;
use crate::client_address::ClientAddress;
use crate::db::{Pool, Uptime};
use crate::error::General;
use crate::error::Result;
use crate::feature::Node;
use crate::limits::{Limiter, Limits, Rate};

/// Forty people behind one address, each opening the app in the same second, make about 300.
const REQUESTS: Rate =
    Rate { of: "requests from your address", burst: 2_000, refill: Duration::from_millis(5) };
const COSTLY_REQUESTS: Rate =
    Rate { of: "requests of this kind from your address", burst: 600, refill: Duration::from_millis(100) };

/// Answers differ by viewer.
pub const NEVER_CACHE: &str = "private, no-store";

pub struct Guard {
    allowed_origins: Vec<String>,
    requests: Limiter<ClientAddress>,
    costly_requests: Limiter<ClientAddress>,
    uptime: Arc<Uptime>,
    pool: Pool,
    limits: Limits,
    /// Patterns under [`API_PREFIX`].
    urgent_routes: Vec<&'static str>,
    costly_routes: Vec<&'static str>,
}

impl Guard {
    pub fn new(allowed_origins: Vec<String>, node: &Node) -> Self {
        Self {
            allowed_origins,
            requests: node.limits.per_key(REQUESTS),
            costly_requests: node.limits.per_key(COSTLY_REQUESTS),
            uptime: node.uptime.clone(),
            pool: node.pool.clone(),
            limits: node.limits.clone(),
            urgent_routes: node.features.iter().flat_map(|feature| feature.urgent_routes).copied().collect(),
            costly_routes: node.features.iter().flat_map(|feature| feature.costly_routes).copied().collect(),
        }
    }

    pub fn is_urgent(&self, request: &HttpRequest) -> bool {
        is_among(request, &self.urgent_routes)
    }

    pub async fn admit(&self, request: &HttpRequest) -> Result<()> {
        self.requests.spend(&ClientAddress::of(request))?;
        if is_among(request, &self.costly_routes) {
            self.costly_requests.spend(&ClientAddress::of(request))?;
        }
        if !request.method().is_safe() || request.headers().contains_key(header::UPGRADE) {
            self.check_origin(request)?;
        }
        self.uptime.check_database()?;
        if self.is_urgent(request) {
            return Ok(());
        }
        self.pool.wait_for_room(self.limits.patience / 5).await
    }

    /// Browsers send the cookie along from other sites too, and say so in `Origin`.
    fn check_origin(&self, request: &HttpRequest) -> Result<()> {
        let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let Some(origin) = text(header::ORIGIN) else { return Ok(()) };
        let is_own = origin
            .split_once("://")
            .zip(text(header::HOST))
            .is_some_and(|((_, own), host)| own.eq_ignore_ascii_case(host));
        if is_own || self.allowed_origins.iter().any(|allowed| allowed.eq_ignore_ascii_case(origin)) {
            return Ok(());
        }
        Err(General::ForeignOrigin.because(
            "This request came from another site. The host can allow it with --allow-origin or --public-url.",
        ))
    }
}

fn is_among(request: &HttpRequest, routes: &[&str]) -> bool {
    let pattern = super::route_pattern(request);
    let route = pattern.as_deref().and_then(|pattern| pattern.strip_prefix(API_PREFIX));
    route.is_some_and(|route| routes.contains(&route))
}

pub async fn guard_api(
    guard: Data<Guard>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if let Err(refusal) = guard.admit(request.request()).await {
        return Ok(request.error_response(refusal));
    }
    guard.limits.within_patience(next.call(request)).await.map_err(|refusal| {
        // The request is gone, so this answer passes none of the middleware that adds headers.
        let mut error = actix_web::Error::from(refusal);
        error.add_response_mapper(|mut response| {
            response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(NEVER_CACHE));
            response
                .headers_mut()
                .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
            response
        });
        error
    })?
}
