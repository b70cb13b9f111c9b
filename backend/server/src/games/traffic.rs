//! Tells whether moves are coming fast enough for groups of them to be worth waiting for.

use std::time::Duration;

use tokio::time::Instant;

const HEAVY_MOVES_PER_SECOND: f64 = 3_200.0;
/// Lower, so that a rate near the line does not turn pacing on and off.
const STILL_HEAVY_MOVES_PER_SECOND: f64 = 2_800.0;
const WINDOW: Duration = Duration::from_millis(100);

pub struct Traffic {
    window_began: Instant,
    moves_in_window: usize,
    was_heavy: bool,
}

impl Traffic {
    pub fn new(now: Instant) -> Self {
        Self { window_began: now, moves_in_window: 0, was_heavy: false }
    }

    /// Counts these moves, and says whether play was heavy in the last whole window.
    pub fn is_heavy_with(&mut self, moves: usize, now: Instant) -> bool {
        self.moves_in_window += moves;
        let taken = now - self.window_began;
        if taken >= WINDOW {
            let line = if self.was_heavy { STILL_HEAVY_MOVES_PER_SECOND } else { HEAVY_MOVES_PER_SECOND };
            let was_heavy = self.moves_in_window as f64 >= line * taken.as_secs_f64();
            *self = Self { was_heavy, ..Self::new(now) };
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
        let mut traffic = Traffic::new(start);
        let mut at = |ms, moves| traffic.is_heavy_with(moves, start + Duration::from_millis(ms));
        assert!(!at(1, 250), "one large group is not heavy play");
        assert!(!at(100, 1));
        assert!(at(200, 400));
        assert!(at(300, 300), "a small dip does not end it");
        assert!(!at(5_000, 1), "a move after a pause waits for nothing");
        assert!(!at(5_100, 300));
    }
}
