use actix_web::{HttpMessage, HttpRequest};

struct Found(Option<String>);

/// The pattern of the route that will answer. Finding it tries each route in turn, so that is done once.
pub fn route_pattern(request: &HttpRequest) -> Option<String> {
    let find = || Found(request.resource_map().match_pattern(routed_path(request)));
    request.extensions_mut().get_or_insert_with(find).0.clone()
}

/// The path as the router reads it, with escapes such as `%65` decoded. `HttpRequest::path` keeps them.
pub fn routed_path(request: &HttpRequest) -> &str {
    request.match_info().as_str()
}
