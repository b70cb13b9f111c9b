//! What a user asks of the queue.

use serde::Deserialize;
use sneaky_rules::{FirstMoveSeconds, Settings, TargetWins, TimeControl, VariantRequest, WinCondition};
use utoipa::ToSchema;

use crate::accounts::{RatingRange, User};
use crate::results::suits_rating;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct QueueRequest {
    /// By default 300 s + 10 s, with 30 s between rounds. `null` asks for an untimed game.
    #[serde(default = "usual_clock")]
    #[schema(default = json!(usual_clock()))]
    time_control: Option<TimeControl>,
    /// By default first to 5.
    win_condition: Option<WinCondition>,
    game_settings: Option<VariantRequest>,
    /// `true` meets only those with whom the game would be rated. By default it is rated if it can be.
    rated: Option<bool>,
    /// Also meets other flexible entries whose clock is within a factor of two. By default false.
    flexible: Option<bool>,
    rating_range: Option<RatingRange>,
}

fn usual_clock() -> Option<TimeControl> {
    TimeControl::from_seconds(300, 10, 30)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    pub settings: Settings,
    pub rated: Option<bool>,
    pub flexible: bool,
    pub rating_range: Option<RatingRange>,
}

impl From<QueueRequest> for Wishes {
    fn from(request: QueueRequest) -> Self {
        let settings = Settings {
            win_condition: request.win_condition.unwrap_or(WinCondition::from_target(TargetWins::new(5))),
            variant: request.game_settings.into(),
            time_control: request.time_control,
            // An untimed game never ends by itself.
            first_move_seconds: request.time_control.and(FirstMoveSeconds::new(30)),
            ..Settings::default()
        };
        let flexible = request.flexible.unwrap_or_default();
        Self { settings, rated: request.rated, flexible, rating_range: request.rating_range }
    }
}

impl Wishes {
    /// Whether the game would be rated, as far as the user with these wishes has a say.
    pub fn allow_rating(&self, user: &User) -> bool {
        self.rated != Some(false) && user.can_be_rated() && suits_rating(self.settings)
    }

    pub fn admit(&self, opponent: &User) -> bool {
        self.rating_range.is_none_or(|range| range.admits(opponent))
    }

    pub fn are_for_the_same_game(&self, other: &Self) -> bool {
        match self.settings.time_control.zip(other.settings.time_control) {
            Some((own, theirs)) if self.flexible && other.flexible => {
                are_alike(own, theirs)
                    && other.settings == Settings { time_control: Some(theirs), ..self.settings }
            }
            _ => self.settings == other.settings,
        }
    }
}

/// Within a factor of two at the start, and still so after five moves' increments.
fn are_alike(one: TimeControl, other: TimeControl) -> bool {
    [0, 5].into_iter().all(|moves| {
        let [one, other] = [one, other]
            .map(|clock| clock.starting_seconds.index() + moves * clock.increment_seconds.index());
        one.max(other) <= 2 * one.min(other)
    })
}
