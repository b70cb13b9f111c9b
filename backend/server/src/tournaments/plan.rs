//! What an organiser chooses, and its checks.

use chrono::{DateTime, Datelike, NaiveDateTime, TimeDelta, Utc};
use chrono_tz::{TZ_VARIANTS, Tz};
use serde::{Deserialize, Serialize};
use sneaky_rules::{
    DaysPerMove, FirstMoveSeconds, Settings, TimeControl, Timestamp, Variant, VariantRequest, WinCondition,
};
use sneaky_tournaments::Format;
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::http::within;
use crate::results::why_never_rated;
use crate::text::{TextField, trim};

const NAME: TextField =
    TextField { name: "name", noun: "A tournament's name", max_chars: 60, multiline: false };
const PRIZE: TextField = TextField { name: "prizes", noun: "A prize", max_chars: 100, multiline: false };
const MOST_PRIZES: usize = 10;
const NO_SHOW_SECONDS: u16 = 60;
/// Repeats must stay within the years that RFC 3339 can write.
const LAST_YEAR: i32 = 8999;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 60)]
    name: String,
    format: Format,
    starts_at: DateTime<Utc>,
    /// One that ends.
    win_condition: WinCondition,
    /// Give this or `daysPerMove`. An arena needs this.
    time_control: Option<TimeControl>,
    days_per_move: Option<DaysPerMove>,
    game_settings: Option<VariantRequest>,
    /// By default false. Guests cannot enter a rated one.
    rated: Option<bool>,
    /// Keeps it and its games off public lists and profiles. By default false.
    unlisted: Option<bool>,
    /// Makes it one of the site's own, which only a host can. By default false.
    official: Option<bool>,
    /// By default false. Their games are never rated.
    allow_bots: Option<bool>,
    /// For a Swiss. By default one more than a knockout of the same size would take.
    #[schema(minimum = 1, maximum = 20)]
    stages: Option<u32>,
    /// For an arena. By default 30.
    #[schema(minimum = 1, maximum = 720)]
    minutes: Option<u32>,
    /// Between stages. By default 30. An arena has no breaks.
    #[schema(maximum = 3600)]
    break_seconds: Option<u32>,
    /// By place, each of up to 100 characters.
    #[schema(max_items = 10)]
    prizes: Option<Vec<String>>,
    repeat: Option<Repeat>,
    /// The zone whose clocks a repeat keeps to, such as `Europe/Berlin`. By default UTC.
    time_zone: Option<String>,
}

/// Its JSON is also how it is stored, so a new field needs a `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TournamentPlan)]
pub struct Plan {
    pub name: String,
    pub format: Format,
    pub win_condition: WinCondition,
    #[schema(required)]
    pub time_control: Option<TimeControl>,
    #[schema(required)]
    pub days_per_move: Option<DaysPerMove>,
    pub game_settings: Variant,
    pub rated: bool,
    pub unlisted: bool,
    /// One of the site's own.
    pub official: bool,
    pub allow_bots: bool,
    /// What a Swiss asked for. `stageCount` is what it got.
    #[schema(required)]
    pub stages: Option<u32>,
    #[schema(required)]
    pub minutes: Option<u32>,
    pub break_seconds: u32,
    pub prizes: Vec<String>,
    #[schema(required)]
    pub repeat: Option<Repeat>,
    pub time_zone: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Repeat {
    Daily,
    Weekly,
}

/// A start, and what the clocks of the plan's zone say then.
#[derive(Clone, Copy)]
pub struct Start {
    pub at: Timestamp,
    pub local: NaiveDateTime,
}

impl NewTournament {
    pub fn check(self, now: Timestamp) -> Result<(Plan, Start)> {
        let Self { format, starts_at, win_condition, time_control, days_per_move, .. } = self;
        let zone = self.time_zone.as_deref().map_or(Ok(Tz::UTC), zone_named)?;
        let prizes = self.prizes.unwrap_or_default();
        let is_arena = format == Format::Arena;
        let plan = Plan {
            name: NAME.parse(&self.name)?,
            format,
            win_condition,
            time_control,
            days_per_move,
            game_settings: self.game_settings.into(),
            rated: self.rated.unwrap_or_default(),
            unlisted: self.unlisted.unwrap_or_default(),
            official: self.official.unwrap_or_default(),
            allow_bots: self.allow_bots.unwrap_or_default(),
            stages: within("stages", self.stages, 1..=20)?,
            minutes: within("minutes", self.minutes, 1..=720)?.or(is_arena.then_some(30)),
            break_seconds: within("breakSeconds", self.break_seconds, 0..=3600)?.unwrap_or(30),
            prizes: prizes.iter().map(|prize| PRIZE.parse(prize)).collect::<Result<_>>()?,
            repeat: self.repeat,
            time_zone: zone.name().to_owned(),
        };
        let never_rated = why_never_rated(plan.settings());
        let faults = [
            (starts_at < now, "startsAt", "startsAt has passed."),
            (starts_at.year() > LAST_YEAR, "startsAt", "startsAt is too far off."),
            (
                win_condition == WinCondition::OpenEnded,
                "winCondition",
                "A tournament needs a win condition that ends.",
            ),
            (
                time_control.is_some() && days_per_move.is_some(),
                "daysPerMove",
                "Give daysPerMove or timeControl, not both.",
            ),
            (is_arena && time_control.is_none(), "timeControl", "An arena needs a timeControl."),
            (
                time_control.is_none() && days_per_move.is_none(),
                "timeControl",
                "A tournament needs a timeControl or daysPerMove.",
            ),
            (
                plan.stages.is_some() && format != Format::Swiss,
                "stages",
                "Only a Swiss has a number of stages to choose.",
            ),
            (plan.minutes.is_some() && !is_arena, "minutes", "Only an arena runs for a number of minutes."),
            (prizes.len() > MOST_PRIZES, "prizes", &format!("There can be {MOST_PRIZES} prizes at most.")),
            (plan.rated && never_rated.is_some(), "rated", never_rated.unwrap_or_default()),
        ];
        if let Some((_, field, detail)) = faults.into_iter().find(|&(is_at_fault, ..)| is_at_fault) {
            return Err(Error::invalid(field, detail));
        }
        Ok((plan, Start { at: starts_at, local: starts_at.with_timezone(&zone).naive_local() }))
    }
}

impl Plan {
    /// Of each of its games.
    pub fn settings(&self) -> Settings {
        Settings {
            win_condition: self.win_condition,
            time_control: self.time_control,
            days_per_move: self.days_per_move,
            first_move_seconds: self.time_control.and(FirstMoveSeconds::new(NO_SHOW_SECONDS)),
            is_binding: true,
            variant: self.game_settings,
            ..Settings::default()
        }
    }

    /// Set for an arena.
    pub fn length(&self) -> Option<TimeDelta> {
        self.minutes.map(|minutes| TimeDelta::minutes(minutes.into()))
    }
}

pub fn zone_named(name: &str) -> Result<Tz> {
    let zone = TZ_VARIANTS.iter().find(|zone| zone.name().eq_ignore_ascii_case(trim(name)));
    zone.copied()
        .ok_or_else(|| Error::invalid("timeZone", "timeZone must name a zone, such as Europe/Berlin."))
}
