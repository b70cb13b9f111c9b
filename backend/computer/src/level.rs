use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use sneaky_rules::{ActionRequest, Color, Move, RoundView, Variant};
use utoipa::ToSchema;

use crate::Dice;
use crate::fast::{History, Knowledge, Play, Rack, request};
use crate::network::{Stance, TRAINED};
use crate::style::Style;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub fn play(self, known: Knowledge, dice: &mut Dice) -> Play {
        match self {
            Self::Easy => Style::EASY.play(known, dice),
            Self::Medium => Style::MEDIUM.play(known, dice),
            Self::Hard => TRAINED.play(known, Stance::Hurried, dice),
        }
    }
}

/// The action of the player whose turn it is. `view` is that player's, and `moves` the round's so far.
///
/// The seed must be one that the opponent cannot guess, or the choice would betray the rack.
pub fn choose(
    level: Level,
    variant: Variant,
    player1_color: Color,
    view: &RoundView,
    moves: &[Move],
    seed: u64,
) -> ActionRequest {
    let seat = view.current_turn_player;
    let Some(rack) = Rack::in_view(view, seat, player1_color) else { return ActionRequest::EndRound };
    let history = &History::of(variant, player1_color, view, moves);
    request(seat, level.play(Knowledge { seat, rack, history }, &mut Dice::seed_from_u64(seed)))
}
