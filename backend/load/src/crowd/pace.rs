use std::time::Duration;

use tokio::time::Instant;

/// A game's turns fall on a fixed beat. Were each to wait from the last one's arrival instead, one
/// slow moment would bunch games together for the rest of the run.
#[derive(Clone, Copy)]
pub struct Pace {
    first_beat: Instant,
    period: Duration,
}

impl Pace {
    /// Spreads `count` games evenly over the period. `None` if there is no time to think.
    pub fn spread(origin: Instant, period: Duration, index: u32, count: u32) -> Option<Self> {
        (!period.is_zero()).then(|| Self { first_beat: origin + period * index / count, period })
    }

    pub fn next_beat(self, now: Instant) -> Instant {
        let Some(elapsed) = now.checked_duration_since(self.first_beat) else { return self.first_beat };
        now + self.period - Duration::from_nanos_u128(elapsed.as_nanos() % self.period.as_nanos())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_keeps_its_place_in_the_period_however_late_it_is() {
        let origin = Instant::now();
        let at = |ms| origin + Duration::from_millis(ms);
        let pace = Pace::spread(origin, Duration::from_secs(2), 1, 4).unwrap();
        let beats = [0, 500, 510, 7000].map(|ms| pace.next_beat(at(ms)));
        assert_eq!(beats, [500, 2500, 2500, 8500].map(at));
        assert!(Pace::spread(origin, Duration::ZERO, 1, 4).is_none());
    }
}
