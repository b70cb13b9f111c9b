use actix_web::{HttpMessage, HttpRequest};

struct Found(Option<String>);

/// The pattern of the route that will answer. Finding it tries each route in turn, so that is done once.
pub fn route_pattern(request: &HttpRequest) -> Option<String> {
    request.extensions_mut().get_or_insert_with(|| Found(request.match_pattern())).0.clone()
}
