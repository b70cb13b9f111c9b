//! What a player can do about another: block them, and report them to the host.

mod blocks;
mod reports;

use actix_web::http::StatusCode;
use utoipa_actix_web::service_config::ServiceConfig;

pub use blocks::{blocked_users, check_not_blocked};
pub use reports::{FiledReport, Report, Reports, close_report, list_reports, reports_by};

use crate::http::ApiError;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(blocks::list_blocks)
        .service(blocks::block)
        .service(blocks::unblock)
        .service(reports::report);
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error("One of you has blocked the other.")]
    Blocked,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::FORBIDDEN, refusal)
    }
}
