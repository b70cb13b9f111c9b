//! What the public can read about players.

mod leaderboard;
mod profile;
mod rating_history;

use utoipa_actix_web::service_config::ServiceConfig;

pub use profile::{Profile, profile};
pub use rating_history::{RatingPoint, rating_history};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(profile::get_profile)
        .service(rating_history::list_ratings)
        .service(leaderboard::list_leaders);
}
