use actix_web::dev::HttpServiceFactory;
use actix_web::web;
use utoipa_actix_web::OpenApiFactory;
use utoipa_actix_web::service_config::ServiceConfig;

/// Where a feature lists its routes. One list serves them and documents them, but not both at once,
/// since each worker would then build the whole OpenAPI document when it starts.
pub enum Routes<'a, 'b> {
    Served(&'a mut web::ServiceConfig),
    Documented(&'a mut ServiceConfig<'b>),
}

impl Routes<'_, '_> {
    pub fn service(&mut self, route: impl HttpServiceFactory + OpenApiFactory + 'static) -> &mut Self {
        match self {
            Self::Served(app) => _ = app.service(route),
            Self::Documented(document) => _ = document.service(route),
        }
        self
    }

    pub fn configure(&mut self, list: fn(&mut Routes)) -> &mut Self {
        list(self);
        self
    }
}
