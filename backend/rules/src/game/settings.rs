use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::wire::bounded;
use crate::wire::tagged::{FieldError, none_left, required};
use crate::{Color, TimeControl};

bounded! {
    /// Round wins that take the game.
    TargetWins(u8): 1, 25
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub player1_color: Color,
    pub win_condition: WinCondition,
    pub time_control: Option<TimeControl>,
    /// Strangers were paired, so a player who never moves is not waited for.
    pub from_queue: bool,
}

impl Settings {
    pub fn for_rematch(self) -> Self {
        Self { player1_color: self.player1_color.other(), from_queue: false, ..self }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr,
)]
#[serde(tag = "type", rename_all = "camelCase", try_from = "Fields")]
#[strum(serialize_all = "camelCase")]
pub enum WinCondition {
    #[default]
    OpenEnded,
    #[serde(rename_all = "camelCase")]
    FirstToN { target_wins: TargetWins },
}

impl WinCondition {
    pub fn from_target(target: Option<TargetWins>) -> Self {
        target.map_or(Self::OpenEnded, |target_wins| Self::FirstToN { target_wins })
    }

    pub fn target(self) -> Option<TargetWins> {
        match self {
            Self::OpenEnded => None,
            Self::FirstToN { target_wins } => Some(target_wins),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    OpenEnded,
    FirstToN,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "a win condition object")]
struct Fields {
    r#type: Kind,
    target_wins: Option<TargetWins>,
}

impl TryFrom<Fields> for WinCondition {
    type Error = FieldError;

    fn try_from(mut given: Fields) -> Result<Self, FieldError> {
        let condition = match given.r#type {
            Kind::OpenEnded => Self::OpenEnded,
            Kind::FirstToN => Self::FirstToN { target_wins: required(&mut given.target_wins, "targetWins")? },
        };
        none_left(&[("targetWins", given.target_wins.is_some())])?;
        Ok(condition)
    }
}
