//! The conventions that every route shares.

mod address;
mod error;
mod guard;
mod json;
mod limits;
mod observe;
mod paging;
mod security;
mod text;
pub mod web_app;

pub use address::{ClientAddress, TrustedProxies};
pub use error::{ApiError, ApiResult, General};
pub use guard::{Guard, NEVER_CACHE, PATIENCE, guard_api, within_patience};
pub use json::{Body, MAX_BODY_BYTES, NoFields, parse_json, path_config, query_config};
pub use limits::{Limiter, Limits, Rate, SingleLimiter};
pub use observe::observe;
pub use paging::{Page, PageQuery, given};
pub use security::{docs_policy, security_headers};
pub use text::{TextField, nullable};
