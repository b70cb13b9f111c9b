use actix_cors::Cors;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::{Compat, Condition, DefaultHeaders, from_fn};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use utoipa_swagger_ui::SwaggerUi;

use super::services::Services;
use super::{health, openapi, site};
use crate::http::{
    General, NEVER_CACHE, TrustedProxies, docs_policy, guard_api, path_config, query_config, web_app,
};
use crate::{
    accounts, chat, computer, departures, exports, games, invites, lobby, matchmaking, moderation, profiles,
    shares, socket, tictactoe, watching,
};

pub const API_PREFIX: &str = "/api/v1";
const DOCUMENT_PATH: &str = "/api/v1/openapi.json";

pub fn api(config: &mut utoipa_actix_web::service_config::ServiceConfig) {
    for feature in [
        accounts::routes,
        chat::routes,
        computer::routes,
        departures::routes,
        exports::routes,
        games::routes,
        invites::routes,
        lobby::routes,
        matchmaking::routes,
        moderation::routes,
        profiles::routes,
        shares::routes,
        socket::routes,
        tictactoe::routes,
        watching::routes,
    ] {
        feature(config);
    }
    config.service(site::get_site);
}

pub fn site(config: &mut ServiceConfig, services: &Services) {
    config
        .app_data(Data::from(services.site.clone()))
        .app_data(Data::new(services.games.pool.clone()))
        .app_data(Data::from(services.uptime.clone()))
        .app_data(Data::from(services.guard.clone()))
        .app_data(Data::from(services.accounts.clone()))
        .app_data(Data::from(services.games.clone()))
        .app_data(Data::from(services.invites.clone()))
        .app_data(Data::from(services.queue.clone()))
        .app_data(Data::from(services.wall.clone()))
        .app_data(Data::from(services.computer.clone()))
        .app_data(Data::from(services.analyst.clone()))
        .app_data(Data::from(services.switchboard.chat.clone()))
        .app_data(Data::from(services.reports.clone()))
        .app_data(Data::from(services.shares.clone()))
        .app_data(Data::from(services.exports.clone()))
        .app_data(Data::from(services.departures.clone()))
        .app_data(Data::from(services.switchboard.clone()))
        .app_data(TrustedProxies(services.config.trusted_proxy.clone()))
        .app_data(web_app::SiteUrl(services.site.addresses.for_links()))
        .app_data(path_config())
        .app_data(query_config());

    let foreign_origins = &services.config.allow_origin;
    let api = web::scope(API_PREFIX)
        .route("/openapi.json", web::get().to(|| async { HttpResponse::Ok().json(openapi::document()) }))
        .configure(|config| api(&mut utoipa_actix_web::service_config::ServiceConfig::new(config)))
        .default_service(web::to(no_such_route))
        .wrap(from_fn(accounts::clear_stale_cookie))
        .wrap(from_fn(guard_api))
        .wrap(never_cached())
        .wrap(Compat::new(Condition::new(!foreign_origins.is_empty(), cors(foreign_origins))));
    let docs = utoipa_swagger_ui::Config::new([DOCUMENT_PATH]).validator_url("none");

    config
        .service(api)
        .service(web::redirect("/api/docs", "/api/docs/"))
        .service(
            web::scope("/api/docs")
                .wrap(docs_policy())
                .wrap(never_cached())
                .service(SwaggerUi::new("/{_:.*}").config(docs)),
        )
        .service(web::scope("/api").wrap(never_cached()).default_service(web::to(no_such_route)))
        .service(health::healthz)
        .service(health::readyz)
        .service(shares::shared_page)
        .default_service(web::to(web_app::serve));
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
        request.match_pattern().map(|pattern| openapi::methods_of(&pattern)).unwrap_or_default().join(", ");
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
