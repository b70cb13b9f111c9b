use std::fmt;
use std::time::Instant;

use actix_web::HttpMessage;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use tracing::{Instrument, Span};

use crate::error::Error;
use crate::metrics::METRICS;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

#[derive(Clone, Copy)]
pub struct RequestId(u64);

impl RequestId {
    /// Whatever is logged inside it carries the id.
    pub fn span(self) -> Span {
        tracing::error_span!("request", request_id = %self)
    }
}

impl fmt::Display for RequestId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Gives a request its id, log line and metrics. They name the route's pattern and not its
/// address, which can hold an invite code.
pub async fn observe(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let id = RequestId(rand::random());
    request.extensions_mut().insert(id);
    let method = request.method().clone();
    let route = super::route_pattern(request.request()).unwrap_or_else(|| "other".to_owned());
    let span = id.span();
    let began = Instant::now();

    let mut result = next.call(request).instrument(span.clone()).await;

    let status =
        result.as_ref().map_or_else(|error| error.as_response_error().status_code(), ServiceResponse::status);
    let elapsed = began.elapsed();
    span.in_scope(|| tracing::info!(target: "requests", %method, route, status = status.as_u16(), ms = elapsed.as_millis() as u64));
    METRICS.http_requests.get_or_create(&[("route", route), ("status", status.as_str().to_owned())]).inc();
    METRICS.http_seconds.observe(elapsed.as_secs_f64());
    let id = HeaderValue::try_from(id.to_string()).map_err(Error::internal)?;
    match &mut result {
        Ok(response) => drop(response.headers_mut().insert(REQUEST_ID, id)),
        Err(error) => error.add_response_mapper(move |mut response| {
            response.headers_mut().insert(REQUEST_ID, id.clone());
            response
        }),
    }
    result
}
