use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use sneaky_rules::{ActionRequest, Color, Move, RoundView, Seat};
use utoipa::ToSchema;

use crate::belief::Belief;
use crate::fast::{History, Play, Rack, request};
use crate::style::{Player, Style};
use crate::{Dice, search};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

pub(crate) const HARD_ROLLOUTS: usize = 2_000;

/// From here hard accepts ever worse odds to end the round, so that nobody can keep it going.
const RESTLESS_TURN: u32 = 40;

/// From here every level ends the round, which also bounds the history that a choice must read.
const FINAL_TURN: u32 = 160;

/// Easy leaves a beginner seven turns to find a charm before it will end a round.
const EASY_FIRST_ENDING: u32 = 15;

/// The action of `seat`, whose turn it is. `view` is that player's, and `moves` the round's so far.
///
/// The seed must be one that the opponent cannot guess, or the choice would betray the rack.
pub fn choose(
    level: Level,
    seat: Seat,
    player1_color: Color,
    view: &RoundView,
    moves: &[Move],
    seed: u64,
) -> ActionRequest {
    let rack = Rack::in_view(view, seat, player1_color);
    let Some(rack) = rack.filter(|_| view.turn_number < FINAL_TURN) else { return ActionRequest::EndRound };
    let history = History::new(player1_color, view, moves);
    let dice = &mut Dice::seed_from_u64(seed);
    let by_style = |style: &Style, dice| {
        let (player, table) = Player::to_move(style, rack, &history);
        player.play(&table, dice)
    };
    let play = match level {
        Level::Easy if view.turn_number < EASY_FIRST_ENDING => {
            by_style(&Style { confidence: f32::INFINITY, settles_at: f32::INFINITY, ..Style::EASY }, dice)
        }
        Level::Easy => by_style(&Style::EASY, dice),
        Level::Medium => by_style(&Style::MEDIUM, dice),
        Level::Hard => by_search(seat, rack, &history, dice),
    };
    request(seat, play)
}

fn by_search(seat: Seat, rack: Rack, history: &History, dice: &mut Dice) -> Play {
    let mut belief = Belief::wary(seat, rack);
    let table = history.replay(|table, event| belief.observe(table, event));
    let restless =
        f64::from(table.turn.saturating_sub(RESTLESS_TURN)) / f64::from(FINAL_TURN - RESTLESS_TURN);
    search::best_play(&table, &belief, HARD_ROLLOUTS, restless * restless, dice)
}
