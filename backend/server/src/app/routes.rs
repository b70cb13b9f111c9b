use actix_cors::Cors;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::{Compat, Condition, DefaultHeaders, from_fn};
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use utoipa_swagger_ui::SwaggerUi;

use super::{api, health, openapi};
use crate::error::General;
use crate::feature::Routes;
use crate::http::{
    API_PREFIX, NEVER_CACHE, PathPrefix, docs_policy, guard_api, path_config, query_config, route_pattern,
    web_app,
};
use crate::{FEATURES, accounts, repeats};

/// From `/api/docs/`, so that it holds under a path prefix.
const DOCUMENT_PATH: &str = "../v1/openapi.json";

pub fn site(config: &mut ServiceConfig, foreign_origins: &[String]) {
    let api = web::scope(API_PREFIX)
        .route("/openapi.json", web::get().to(document))
        .configure(|config| api::routes(&mut Routes::Served(config)))
        .default_service(web::to(no_such_route))
        .wrap(from_fn(accounts::admit_only_members))
        .wrap(from_fn(accounts::clear_stale_cookie))
        .wrap(from_fn(repeats::answer_once))
        .wrap(from_fn(guard_api))
        .wrap(never_cached())
        .wrap(Compat::new(Condition::new(!foreign_origins.is_empty(), cors(foreign_origins))));
    let docs = utoipa_swagger_ui::Config::new([DOCUMENT_PATH]).validator_url("none");

    FEATURES.iter().for_each(|feature| (feature.pages)(config));
    config
        .app_data(path_config())
        .app_data(query_config())
        .service(api)
        .service(web::redirect("/api/docs", "./docs/"))
        .service(
            web::scope("/api/docs")
                .wrap(docs_policy())
                .wrap(never_cached())
                .service(SwaggerUi::new("/{_:.*}").config(docs)),
        )
        .service(web::scope("/api").wrap(never_cached()).default_service(web::to(no_such_route)))
        .service(health::healthz)
        .service(health::readyz)
        .default_service(web::to(web_app::serve));
}

async fn document(request: HttpRequest) -> HttpResponse {
    let mut document = openapi::document().clone();
    let prefix = Some(PathPrefix::of(&request)).filter(|prefix| !prefix.is_empty());
    document.servers = prefix.map(|prefix| vec![utoipa::openapi::Server::new(prefix)]);
    HttpResponse::Ok().json(document)
}

fn never_cached() -> DefaultHeaders {
    DefaultHeaders::new().add((header::CACHE_CONTROL, NEVER_CACHE))
}

fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allow_any_method()
        .allow_any_header()
        .expose_any_header()
        .supports_credentials()
        .max_age(3600);
    origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
}

async fn no_such_route(request: HttpRequest) -> HttpResponse {
    let methods =
        route_pattern(&request).map(|pattern| openapi::methods_of(&pattern)).unwrap_or_default().join(", ");
    if methods.is_empty() {
        return General::NotFound
            .because("There is no such route. /api/docs lists them all.")
            .error_response();
    }
    let mut response =
        General::MethodNotAllowed.because(format!("This route takes only {methods}.")).error_response();
    if let Ok(methods) = HeaderValue::from_str(&methods) {
        response.headers_mut().insert(header::ALLOW, methods);
    }
    response
}
