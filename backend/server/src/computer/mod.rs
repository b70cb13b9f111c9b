//! The computer as a player and as a coach, and the practice board.

mod analysis;
mod cap;
mod habits;
mod new_game;
mod player;
mod practice;
mod retry;
mod thinkers;

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use strum::VariantNames;

pub use analysis::Analyst;
pub use practice::PracticeRound;
pub use thinkers::Thinkers;

use crate::cores::half_the_cores;
use crate::error::{Error, Kind};
use crate::feature::{Feature, Node};
use crate::games::Games;
use crate::ids::GameId;
use cap::MAX_UNFINISHED_GAMES;

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            config.service(analysis::get_analysis).service(retry::retry_round).service(practice::practise);
            config.service(habits::get_strategies).service(habits::get_tells);
        },
        costly_routes: &[
            "/games/{id}/rounds/{n}/retry",
            "/users/{username}/strategies",
            "/me/tells",
            "/practice",
        ],
        refusals: vec![Refusal::VARIANTS],
        start,
        ..Feature::default()
    }
}

pub struct Computer {
    games: Arc<Games>,
    thinkers: Thinkers,
    /// The games that it is at work on, and whether each has changed since that work began.
    attending: Mutex<HashMap<GameId, bool>>,
    limited: bool,
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    let games = node.services.get::<Games>()?;
    let computer = node.services.add(Computer {
        games: games.clone(),
        thinkers: Thinkers::new("computer", half_the_cores())?,
        attending: Mutex::default(),
        limited: node.limits.enforced,
    });
    node.services.add(Analyst::new(node.pool.clone(), &node.limits)?);
    if node.limits.enforced {
        games.hooks.add_effect(cap::CapRematches);
    }
    games.hooks.add_observer(player::CallComputer::new(&computer));
    node.tasks.every("computer", player::SWEEP_EVERY, &computer, Computer::find_waiting_games);
    Ok(())
}

#[derive(Clone, Copy, Debug, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Refusal {
    #[error(
        "You have {MAX_UNFINISHED_GAMES} unfinished games against the computer. Finish or resign one first."
    )]
    TooManyGames,
    #[error("This round is still in play. It can be analysed or tried again once it is finished.")]
    RoundNotFinished,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(Kind::Conflict, refusal)
    }
}
