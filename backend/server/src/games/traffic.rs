//! Tells whether changes are coming fast enough for groups of them to be worth waiting for.

use std::time::Duration;

use tokio::time::Instant;

/// The line is lower on the way down, so that a rate near it does not turn pacing on and off.
const STILL_HEAVY_SHARE: f64 = 0.875;
const WINDOW: Duration = Duration::from_millis(100);

pub struct Traffic {
    heavy_per_second: f64,
    window_began: Instant,
    changes_in_window: usize,
    was_heavy: bool,
}

impl Traffic {
    pub fn new(heavy_per_second: f64, now: Instant) -> Self {
        Self { heavy_per_second, window_began: now, changes_in_window: 0, was_heavy: false }
    }

    /// Counts these changes, and says whether traffic was heavy in the last whole window.
    pub fn is_heavy_with(&mut self, changes: usize, now: Instant) -> bool {
        self.changes_in_window += changes;
        let taken = now - self.window_began;
        if taken >= WINDOW {
            let line = self.heavy_per_second * if self.was_heavy { STILL_HEAVY_SHARE } else { 1.0 };
            let was_heavy = self.changes_in_window as f64 >= line * taken.as_secs_f64();
            *self = Self { was_heavy, ..Self::new(self.heavy_per_second, now) };
        }
        self.was_heavy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_is_heavy_only_while_moves_keep_coming_fast() {
        let start = Instant::now();
        let mut traffic = Traffic::new(3_200.0, start);
        let mut at = |ms, moves| traffic.is_heavy_with(moves, start + Duration::from_millis(ms));
        assert!(!at(1, 250), "one large group is not heavy play");
        assert!(!at(100, 1));
        assert!(at(200, 400));
        assert!(at(300, 300), "a small dip does not end it");
        assert!(!at(5_000, 1), "a move after a pause waits for nothing");
        assert!(!at(5_100, 300));
    }
}
