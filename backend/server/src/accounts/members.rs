//! On a members-only site, every route needs an account unless its feature says otherwise.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest};

use super::Refusal;
use super::caller::identify;
use crate::error::{General, Result};
use crate::feature::Node;
use crate::http::{API_PREFIX, route_pattern};

pub struct Members {
    pub only: bool,
    routes_for_strangers: Vec<&'static str>,
}

impl Members {
    pub(super) fn new(node: &Node) -> Self {
        let routes_for_strangers = node.features.iter().flat_map(|feature| feature.routes_for_strangers);
        Self {
            only: node.options.members_only,
            routes_for_strangers: routes_for_strangers.copied().collect(),
        }
    }

    async fn admit(&self, request: &HttpRequest) -> Result<()> {
        if !self.only || self.is_for_strangers(request) {
            return Ok(());
        }
        match identify(request).await? {
            None => Err(General::Unauthorized.because(Refusal::MembersOnly.to_string())),
            Some(caller) if caller.user().guest => Err(Refusal::MembersOnly.into()),
            Some(member) => {
                request.extensions_mut().insert(member);
                Ok(())
            }
        }
    }

    fn is_for_strangers(&self, request: &HttpRequest) -> bool {
        let pattern = route_pattern(request).unwrap_or_default();
        pattern
            .strip_prefix(API_PREFIX)
            .is_some_and(|route| self.routes_for_strangers.iter().any(|open| route.starts_with(open)))
    }
}

pub async fn admit_only_members(
    members: Data<Members>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    match members.admit(request.request()).await {
        Ok(()) => next.call(request).await,
        Err(refusal) => Ok(request.error_response(refusal)),
    }
}
