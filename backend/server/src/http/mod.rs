//! The conventions that every route shares.

mod guard;
mod json;
mod observe;
mod paging;
mod prefix;
mod problem;
mod range;
mod route_pattern;
mod security;
mod upgrade;
pub mod web_app;

pub use guard::{Guard, NEVER_CACHE, guard_api};
pub use json::{Body, NoFields, parse_json, path_config, query_config, read_body};
pub use observe::{RequestId, observe};
pub use paging::{Page, PageQuery, check_search, given};
pub use prefix::{PathPrefix, strip_prefix};
pub use problem::Problem;
pub use range::within;
pub use route_pattern::{route_pattern, routed_path};
pub use security::{docs_policy, security_headers};
pub use upgrade::serve_upgrade;

pub const API_PREFIX: &str = "/api/v1";
