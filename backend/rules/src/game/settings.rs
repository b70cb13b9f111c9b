use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::wire::bounded;
use crate::{ExtraPoints, TimeControl, Variant, tagged};

bounded! {
    /// Round wins that take the game.
    TargetWins(u8): 1, 25
}
bounded! {
    /// The lead in rounds that takes the game.
    Lead(u8): 2, 5
}
bounded! {
    /// Time for each player's first move of the game.
    FirstMoveSeconds(u16): 1, 600
}

bounded! {
    /// Days for each move, and for each ready.
    DaysPerMove(u8): 1, 14
}

impl DaysPerMove {
    pub fn span(self) -> TimeDelta {
        TimeDelta::days(self.get().into())
    }
}

/// What two players agree on before a game. The default is untimed and open-ended.
///
/// Its JSON is also how it is stored. So a new field needs a `#[serde(default)]` that means what
/// the games without it meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub win_condition: WinCondition,
    pub time_control: Option<TimeControl>,
    /// Set for a slow game, which has no `time_control`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days_per_move: Option<DaysPerMove>,
    /// Whoever takes longer is a no-show, and is not waited for.
    pub first_move_seconds: Option<FirstMoveSeconds>,
    /// The players owe each other this game, as in a tournament. It cannot be aborted, and a no-show loses it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_binding: bool,
    #[serde(flatten)]
    pub variant: Variant,
    /// Absent in older games, which have no moon or thorn.
    #[serde(default)]
    pub extra_points: ExtraPoints,
}

impl Settings {
    pub fn is_slow(self) -> bool {
        self.days_per_move.is_some()
    }

    /// Both players have just asked for it, so neither has to prove that they are there.
    pub fn for_rematch(self) -> Self {
        Self { first_move_seconds: None, is_binding: false, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum WinCondition {
    #[default]
    OpenEnded,
    #[serde(rename_all = "camelCase")]
    FirstToN {
        target_wins: TargetWins,
    },
    LeadByN {
        lead: Lead,
    },
}

tagged! {
    WinCondition is "a win condition object",
    fields { target_wins: TargetWins, lead: Lead }
    variants { OpenEnded {}, FirstToN { target_wins }, LeadByN { lead } }
}

impl WinCondition {
    pub const ONE_ROUND: Self = Self::FirstToN { target_wins: TargetWins::MIN };

    pub fn from_target(target: Option<TargetWins>) -> Self {
        target.map_or(Self::OpenEnded, |target_wins| Self::FirstToN { target_wins })
    }

    pub(crate) fn is_met(self, wins: u32, losses: u32) -> bool {
        match self {
            Self::OpenEnded => false,
            Self::FirstToN { target_wins } => wins >= target_wins.get().into(),
            Self::LeadByN { lead } => wins >= losses + u32::from(lead.get()),
        }
    }
}
