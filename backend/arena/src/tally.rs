use std::fmt;
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

/// The normal quantile of a two-sided 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub rounds: u32,
}

impl Tally {
    pub fn record(&mut self, won: bool) {
        self.wins += u32::from(won);
        self.rounds += 1;
    }

    pub fn rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.rounds.max(1))
    }

    /// The 95% Wilson score interval of the rate.
    pub fn interval(self) -> (f64, f64) {
        let (wins, rounds) = (f64::from(self.wins), f64::from(self.rounds));
        let centre = wins + Z * Z / 2.0;
        let reach = Z * (wins * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        ((centre - reach).max(0.0) / (rounds + Z * Z), (centre + reach) / (rounds + Z * Z))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (low, high) = self.interval();
        write!(f, "{:5.1}% ({:.1} to {:.1})", self.rate() * 100.0, low * 100.0, high * 100.0)
    }
}

/// The CPU time that a player has spent, which other work on the machine does not inflate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Thinking {
    spent: Duration,
    pub moves: u32,
}

impl Thinking {
    pub fn time<T>(&mut self, think: impl FnOnce() -> T) -> T {
        let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
        let started = now();
        let decision = think();
        self.spent += now().saturating_sub(started);
        self.moves += 1;
        decision
    }

    pub fn add(&mut self, more: Thinking) {
        self.spent += more.spent;
        self.moves += more.moves;
    }

    pub fn mean_ms(self) -> f64 {
        self.spent.as_secs_f64() * 1e3 / f64::from(self.moves.max(1))
    }
}
