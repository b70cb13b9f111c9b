//! The OpenAPI document. Routes and types describe themselves; this adds what they share.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use actix_web::App;
use actix_web::http::StatusCode;
use strum::VariantNames;
use utoipa::OpenApi as _;
use utoipa::openapi::path::{Operation, PathItem};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ContentBuilder, OpenApi, Ref, RefOr, ResponseBuilder, Schema};
use utoipa_actix_web::{AppExt, scope};

use super::{health, routes};
use crate::chat::ChatFrame;
use crate::games::GameFrame;
use crate::http::{ApiError, General};
use crate::lobby::MeFrame;
use crate::presence::PresenceFrame;
use crate::socket::{ClientFrame, ReplyFrame, ServerFrame};
use crate::tictactoe::WallFrame;
use crate::watching::WatchersFrame;
use crate::{accounts, computer, games, invites, matchmaking, moderation, shares};

const ERROR_CODES: &[&[&str]] = &[
    General::VARIANTS,
    accounts::Refusal::VARIANTS,
    computer::Refusal::VARIANTS,
    moderation::Refusal::VARIANTS,
    shares::Refusal::VARIANTS,
    games::Refusal::VARIANTS,
    crate::socket::Refusal::VARIANTS,
    invites::Refusal::VARIANTS,
    matchmaking::Refusal::VARIANTS,
    sneaky_rules::Conflict::VARIANTS,
    sneaky_rules::Illegal::VARIANTS,
    sneaky_rules::tictactoe::Refusal::VARIANTS,
];

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Sneaky Town", description = "Later releases may add routes, fields, enum values and error codes. Ignore those that you do not know."),
    security(("bearer" = []), ("cookie" = [])),
    components(schemas(ApiError, ClientFrame, ServerFrame, GameFrame, ChatFrame, WatchersFrame, MeFrame, PresenceFrame, WallFrame, ReplyFrame)),
)]
struct Base;

pub fn document() -> &'static OpenApi {
    static DOCUMENT: LazyLock<OpenApi> = LazyLock::new(build);
    &DOCUMENT
}

/// The methods that the route with this pattern takes.
pub fn methods_of(pattern: &str) -> Vec<&'static str> {
    let Some(PathItem { get, post, put, patch, delete, .. }) = document().paths.paths.get(pattern) else {
        return Vec::new();
    };
    [("GET", get), ("POST", post), ("PUT", put), ("PATCH", patch), ("DELETE", delete)]
        .into_iter()
        .filter(|(_, route)| route.is_some())
        .map(|(method, _)| method)
        .collect()
}

fn build() -> OpenApi {
    let app = App::new().into_utoipa_app().openapi(Base::openapi());
    let app = app
        .service(scope(routes::API_PREFIX).configure(routes::api))
        .service(health::healthz)
        .service(health::readyz);
    let (_, mut document) = app.split_for_parts();

    for PathItem { get, post, put, patch, delete, .. } in document.paths.paths.values_mut() {
        [get, post, put, patch, delete].into_iter().flatten().for_each(complete_responses);
    }
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    components.add_security_scheme(
        "cookie",
        SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(accounts::COOKIE_NAME))),
    );
    if let Some(RefOr::T(Schema::Object(problem))) = components.schemas.get_mut("Problem")
        && let Some(RefOr::T(Schema::Object(code))) = problem.properties.get_mut("code")
    {
        let codes: BTreeSet<&str> = ERROR_CODES.concat().into_iter().collect();
        code.enum_values = Some(codes.into_iter().map(Into::into).collect());
    }
    document
}

fn complete_responses(operation: &mut Operation) {
    for (status, response) in &mut operation.responses.responses {
        if let (Ok(status), RefOr::T(response)) = (status.parse::<StatusCode>(), response) {
            response.description = status.canonical_reason().unwrap_or_default().to_owned();
        }
    }
    let problem = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    let refusal =
        ResponseBuilder::new().description("A refusal").content("application/problem+json", problem);
    operation.responses.responses.insert("default".to_owned(), refusal.build().into());
}
