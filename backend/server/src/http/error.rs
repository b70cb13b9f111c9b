use std::fmt;
use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

use crate::db;
use crate::metrics::METRICS;

pub type ApiResult<T> = Result<T, ApiError>;

/// Why a request was refused.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ApiError {
    pub status: u16,
    /// Stable, for programs. More may be added.
    pub code: &'static str,
    /// For people.
    pub detail: String,
    /// The path of the field at fault, such as `action.position.leftIndex`.
    #[schema(required)]
    pub field: Option<String>,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
}

/// Codes that belong to no one feature.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum General {
    Invalid,
    Unauthorized,
    ForeignOrigin,
    NotFound,
    MethodNotAllowed,
    TooLarge,
    RateLimited,
    Internal,
    Unavailable,
}

impl General {
    pub fn because(self, detail: impl Into<String>) -> ApiError {
        let status = match self {
            General::Invalid => StatusCode::BAD_REQUEST,
            General::Unauthorized => StatusCode::UNAUTHORIZED,
            General::ForeignOrigin => StatusCode::FORBIDDEN,
            General::NotFound => StatusCode::NOT_FOUND,
            General::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            General::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            General::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            General::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            General::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        ApiError {
            status: status.as_u16(),
            code: self.into(),
            detail: detail.into(),
            field: None,
            retry_after_seconds: None,
        }
    }
}

impl ApiError {
    /// The reason's variant is the code, and its message the detail.
    pub fn new(status: StatusCode, reason: impl fmt::Display + Into<&'static str>) -> Self {
        Self {
            status: status.as_u16(),
            detail: reason.to_string(),
            code: reason.into(),
            field: None,
            retry_after_seconds: None,
        }
    }

    pub fn invalid(field: &str, detail: impl Into<String>) -> Self {
        General::Invalid.because(detail).in_field(field)
    }

    /// Logs the cause, and keeps it from the caller.
    pub fn internal(cause: impl fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        General::Internal.because("The server failed. The cause is in its log.")
    }

    pub fn database_away() -> Self {
        let detail = "The database cannot be reached just now. Try again in a moment.";
        General::Unavailable.because(detail).retry_after(Duration::from_secs(1))
    }

    pub fn in_field(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after_seconds: Some(wait.as_secs() + u64::from(wait.subsec_nanos() > 0)), ..self }
    }

    pub fn is(&self, code: impl Into<&'static str>) -> bool {
        self.code == code.into()
    }

    pub fn count(&self) {
        METRICS.refusals.get_or_create(&[("code", self.code.to_owned())]).inc();
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        // Display gives Postgres's message alone. Debug would add its details, which quote the failing row.
        if !db::is_unreachable(&error) {
            return Self::internal(error);
        }
        // A full disk, say, which the heartbeat may not notice as it does a lost connection.
        if error.as_database_error().is_some() {
            tracing::warn!(%error, "the database refused to work");
        }
        Self::database_away()
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for ApiError {}

impl ResponseError for ApiError {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        self.count();
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.retry_after_seconds {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type("application/problem+json").json(self)
    }
}
