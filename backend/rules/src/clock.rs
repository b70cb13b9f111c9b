use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use crate::wire::bounded;
use crate::{PerSeat, Seat};

pub type Timestamp = DateTime<Utc>;

bounded! {
    /// Each player's time at the start of a round.
    StartingSeconds(u16): 1, 10_800
}
bounded! {
    /// Time added after each move.
    IncrementSeconds(u16): 0, 180
}
bounded! {
    /// Time to get ready for the next round.
    BetweenRoundSeconds(u16): 1, 600
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TimeControl {
    pub starting_seconds: StartingSeconds,
    pub increment_seconds: IncrementSeconds,
    pub between_round_seconds: BetweenRoundSeconds,
}

impl TimeControl {
    pub fn from_seconds(starting: u16, increment: u16, between_rounds: u16) -> Option<Self> {
        Some(Self {
            starting_seconds: StartingSeconds::new(starting)?,
            increment_seconds: IncrementSeconds::new(increment)?,
            between_round_seconds: BetweenRoundSeconds::new(between_rounds)?,
        })
    }

    pub(crate) fn full_clocks(self) -> Clocks {
        let start = TimeDelta::seconds(self.starting_seconds.get().into());
        Clocks(PerSeat::new(start, start))
    }

    pub(crate) fn increment(self) -> TimeDelta {
        TimeDelta::seconds(self.increment_seconds.get().into())
    }

    pub(crate) fn between_rounds(self) -> TimeDelta {
        TimeDelta::seconds(self.between_round_seconds.get().into())
    }
}

/// The time that each player had left when the current turn began. In JSON, seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks(PerSeat<TimeDelta>);

impl Clocks {
    pub fn from_millis(millis: PerSeat<i32>) -> Self {
        Self(PerSeat::from_fn(|seat| TimeDelta::milliseconds(millis[seat].into())))
    }

    /// A full round of the largest increments comes to under two days, so this fits.
    pub fn millis(self, seat: Seat) -> i32 {
        i32::try_from(self.0[seat].num_milliseconds()).unwrap_or(i32::MAX)
    }

    pub fn remaining(self, seat: Seat) -> TimeDelta {
        self.0[seat]
    }

    /// A clock that has run out stays at zero and earns no increment.
    pub(crate) fn after_turn(mut self, seat: Seat, elapsed: TimeDelta, increment: TimeDelta) -> Self {
        let left = self.0[seat] - elapsed.max(TimeDelta::zero());
        self.0[seat] = if left > TimeDelta::zero() { left + increment } else { TimeDelta::zero() };
        self
    }
}

impl Serialize for Clocks {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        PerSeat::from_fn(|seat| f64::from(self.millis(seat)) / 1000.0).serialize(out)
    }
}

impl utoipa::PartialSchema for Clocks {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        let seats = Seat::BOTH.into_iter().map(<&str>::from);
        let object = utoipa::openapi::ObjectBuilder::new()
            .description(Some("Seconds left, with decimals, when the turn began."));
        seats.fold(object, |object, seat| object.property(seat, f64::schema()).required(seat)).into()
    }
}

impl ToSchema for Clocks {}
