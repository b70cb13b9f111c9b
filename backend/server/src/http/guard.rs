//! What every API request passes before its route.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::{ApiError, ApiResult, ClientAddress, General, Limiter, Limits, Rate};
use crate::db::Uptime;

/// Forty people behind one address, each opening the app in the same second, make about 300.
const REQUESTS: Rate =
    Rate { of: "requests from your address", burst: 2_000, refill: Duration::from_millis(5) };

/// The longest that a caller waits on a database which has stopped answering.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// Answers differ by viewer.
pub const NEVER_CACHE: &str = "private, no-store";

pub struct Guard {
    allowed_origins: Vec<String>,
    requests: Limiter<ClientAddress>,
    uptime: Arc<Uptime>,
    patience: Duration,
}

impl Guard {
    pub fn new(allowed_origins: Vec<String>, limits: &Limits, uptime: Arc<Uptime>) -> Self {
        Self { allowed_origins, requests: limits.per_key(REQUESTS), uptime, patience: limits.patience }
    }

    pub fn admit(&self, request: &HttpRequest) -> ApiResult<()> {
        self.requests.spend(&ClientAddress::of(request))?;
        if !request.method().is_safe() || request.headers().contains_key(header::UPGRADE) {
            self.check_origin(request)?;
        }
        Ok(self.uptime.check_database()?)
    }

    /// Browsers send the cookie along from other sites too, and say so in `Origin`.
    fn check_origin(&self, request: &HttpRequest) -> ApiResult<()> {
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

pub async fn guard_api(
    guard: Data<Guard>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if let Err(refusal) = guard.admit(request.request()) {
        return Ok(request.error_response(refusal));
    }
    within(guard.patience, next.call(request)).await.map_err(|refusal| {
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

pub async fn within_patience<T>(work: impl Future<Output = T>) -> ApiResult<T> {
    within(PATIENCE, work).await
}

async fn within<T>(patience: Duration, work: impl Future<Output = T>) -> ApiResult<T> {
    tokio::time::timeout(patience, work).await.map_err(|_| {
        tracing::warn!(seconds = patience.as_secs(), "gave up waiting for the database");
        ApiError::database_away()
    })
}
