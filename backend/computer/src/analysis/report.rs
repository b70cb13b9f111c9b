use serde::{Deserialize, Serialize};
use sneaky_rules::{ActionRequest, PerSeat, Seat};
use utoipa::ToSchema;

/// A finished round, turn by turn. Every chance is from 0 to 1, rounded to three places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// The position before each move, and lastly the final one: entry `n` follows `n` moves.
    pub turns: Vec<TurnAnalysis>,
    /// `null` for a round that was cut short with nobody ahead.
    #[schema(required)]
    pub turning_point: Option<TurningPoint>,
    /// Each player's three costliest moves at most, of those that cost 0.08 or more, in the order of play.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TurnAnalysis {
    /// The turn about to be played, from 1.
    pub turn_number: u32,
    /// `null` once a player has ended the round.
    #[schema(required)]
    pub mover: Option<Seat>,
    /// What the hard computer would most likely play with the mover's knowledge. `null` when there is no mover.
    #[schema(required)]
    pub computer_choice: Option<ActionRequest>,
    #[schema(inline)]
    pub players: PerSeat<PlayerOutlook>,
    /// Of the move that was played from here. `null` if there was none, a clock forced it, or it came after turn 60.
    #[schema(required)]
    pub review: Option<Review>,
}

/// A move against its alternatives, judged by what the mover could know. Each chance is that of winning
/// the round against a strong opponent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// After the move that was played.
    pub chance: f64,
    pub best_chance: f64,
    /// The difference of those two.
    pub cost: f64,
    /// It cost 0.03 at most.
    pub is_good: bool,
    /// Up to five good moves, the best first.
    pub good_moves: Vec<ActionRequest>,
    /// How many of the moves that were weighed are good. Others may be too.
    pub good_move_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    /// Its review is in `turns[turnNumber - 1]`.
    pub turn_number: u32,
    pub player: Seat,
    pub cost: f64,
}

/// One player's position. All but `points` comes from what that player knew at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlayerOutlook {
    pub charms: CharmHeatMaps,
    /// The chance of winning by ending the round here, given the tiles and the opponent's play.
    pub win_chance: f64,
    /// The same from the tiles alone, with every rack that fits them equally likely.
    pub win_chance_from_tiles: f64,
    /// What this player would truly have scored, had the round ended here.
    pub points: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CharmHeatMaps {
    pub blue_sun: HeatMap,
    pub brown_sun: HeatMap,
    pub flower: HeatMap,
    /// Present only when it is in play, as is the thorn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub moon: Option<HeatMap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub thorn: Option<HeatMap>,
}

/// Where one charm could be. Both grids are indexed by `leftIndex`, then `rightIndex`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HeatMap {
    /// What was certain: the points that the player's own rack and the turned tiles left open.
    pub possible: Vec<Vec<bool>>,
    /// What the opponent's play suggested: a chance for each point, 0 where it is not possible.
    pub suggested: Vec<Vec<f64>>,
}

/// The move that decided the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TurningPoint {
    /// The turn that the move played. `turns[turnNumber]` is the position after it.
    pub turn_number: u32,
    pub player: Seat,
    pub sentence: String,
}
