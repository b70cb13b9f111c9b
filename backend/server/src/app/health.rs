use actix_web::web::Data;
use actix_web::{HttpResponse, get, route};

use crate::db::Uptime;
use crate::http::{ApiError, ApiResult};
use crate::metrics::METRICS;

/// 200 while the process lives
#[utoipa::path(get, path = "/healthz", tag = "site", security(()), responses((status = 200, body = String)))]
#[route("/healthz", method = "GET", method = "HEAD")]
pub async fn healthz() -> &'static str {
    "ok\n"
}

/// 200 while the server can take moves
#[utoipa::path(get, path = "/readyz", tag = "site", security(()), responses((status = 200, body = String)))]
#[route("/readyz", method = "GET", method = "HEAD")]
pub async fn readyz(uptime: Data<Uptime>) -> ApiResult<&'static str> {
    uptime.check_database()?;
    uptime.moment().await?;
    Ok("ready\n")
}

#[get("/metrics")]
pub async fn metrics() -> ApiResult<HttpResponse> {
    let text = METRICS.encode().map_err(ApiError::internal)?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text))
}
