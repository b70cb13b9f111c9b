//! The OpenAPI document. Routes and types describe themselves; this adds what they share.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use actix_web::App;
use actix_web::http::StatusCode;
use strum::VariantNames;
use utoipa::OpenApi as _;
use utoipa::openapi::path::{Operation, PathItem};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{
    ArrayBuilder, Components, ContentBuilder, OneOfBuilder, OpenApi, Ref, RefOr, ResponseBuilder, Schema,
};
use utoipa_actix_web::{AppExt, scope};

use super::{api, health};
use crate::error::General;
use crate::feature::{Described, Routes};
use crate::http::{API_PREFIX, Problem};
use crate::ids::{BoardId, GameId, MessageId, ShareId, UserId};
use crate::socket::ClientFrame;
use crate::{FEATURES, accounts};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Sneaky Town", description = "Later releases may add routes, fields, enum values and error codes. Ignore those that you do not know."),
    security(("bearer" = []), ("cookie" = [])),
    components(schemas(Problem, ClientFrame, UserId, GameId, MessageId, ShareId, BoardId)),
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
        .service(scope(API_PREFIX).configure(|config| api::routes(&mut Routes::Documented(config))))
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
    add_error_codes(components);
    add_server_frames(components);
    add_export_sections(components);
    document
}

fn add_error_codes(components: &mut Components) {
    if let Some(RefOr::T(Schema::Object(problem))) = components.schemas.get_mut("Problem")
        && let Some(RefOr::T(Schema::Object(code))) = problem.properties.get_mut("code")
    {
        let lists = FEATURES.iter().flat_map(|feature| &feature.refusals).chain([&General::VARIANTS]);
        let codes: BTreeSet<&str> = lists.copied().flatten().copied().collect();
        code.enum_values = Some(codes.into_iter().map(Into::into).collect());
    }
}

fn add_server_frames(components: &mut Components) {
    let mut any_frame = OneOfBuilder::new();
    for frame in FEATURES.iter().flat_map(|feature| &feature.frames).map(|describe| describe()) {
        components.schemas.extend(frame.schemas);
        any_frame = any_frame.item(frame.reference);
    }
    components.schemas.insert("ServerFrame".to_owned(), any_frame.into());
}

fn add_export_sections(components: &mut Components) {
    for section in FEATURES.iter().flat_map(|feature| &feature.sections) {
        let Described { reference, schemas } = (section.item)();
        let schema =
            if section.is_list { ArrayBuilder::new().items(reference).into() } else { reference.into() };
        components.schemas.extend(schemas);
        if let Some(RefOr::T(Schema::Object(file))) = components.schemas.get_mut("AccountFile") {
            file.properties.insert(section.name.to_owned(), schema);
            file.required.push(section.name.to_owned());
        }
    }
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
