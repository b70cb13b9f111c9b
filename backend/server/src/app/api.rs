use super::site;
use crate::FEATURES;
use crate::feature::Routes;

/// Every route under `/api/v1`, for the server and for its OpenAPI document.
pub fn routes(config: &mut Routes) {
    FEATURES.iter().for_each(|feature| (feature.routes)(config));
    config.service(site::get_site);
}
