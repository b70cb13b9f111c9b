//! The computer as a player and as an analyst, and the practice board.

mod analysis;
mod cap;
mod new_game;
mod player;
mod practice;
mod thinkers;

use std::collections::HashMap;
use std::sync::Arc;

use actix_web::http::StatusCode;
use parking_lot::Mutex;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

pub use analysis::Analyst;
pub use cap::CapRematches;

use crate::cores::half_the_cores;
use crate::games::Games;
use crate::http::{ApiError, Limits};
use cap::MAX_UNFINISHED_GAMES;
use thinkers::Thinkers;

pub fn routes(config: &mut ServiceConfig) {
    config.service(analysis::get_analysis).service(practice::practise);
}

pub struct Computer {
    games: Arc<Games>,
    thinkers: Thinkers,
    /// The games that it is at work on, and whether each has called again since.
    attending: Mutex<HashMap<Uuid, bool>>,
    limited: bool,
}

impl Computer {
    pub fn new(games: Arc<Games>, limits: &Limits) -> anyhow::Result<Self> {
        let thinkers = Thinkers::new("computer", half_the_cores())?;
        Ok(Self { games, thinkers, attending: Mutex::default(), limited: limits.enforced })
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error(
        "You have {MAX_UNFINISHED_GAMES} unfinished games against the computer. Finish or resign one first."
    )]
    TooManyGames,
    #[error("This round is still in play. It can be analysed once it is finished.")]
    RoundNotFinished,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::CONFLICT, refusal)
    }
}
