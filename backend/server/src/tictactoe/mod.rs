//! The public wall of tic-tac-toe boards.

mod routes;
mod store;
mod upkeep;
mod view;
mod wall;

use actix_web::http::StatusCode;
use sneaky_rules::tictactoe::Refusal;

pub use routes::routes;
pub use view::{WallFeed, WallFrame};
pub use wall::Wall;

use crate::http::ApiError;

/// There is one wall, so its topic needs no id of its own.
pub const WALL_ID: uuid::Uuid = uuid::Uuid::nil();

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::new(
            if refusal == Refusal::NotAPlayer { StatusCode::FORBIDDEN } else { StatusCode::CONFLICT },
            refusal,
        )
    }
}
