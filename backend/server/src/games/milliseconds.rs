//! Clocks and lag as their columns hold them.

use chrono::TimeDelta;
use sneaky_rules::{Clocks, Move, PerSeat};

pub fn clocks(player1_ms: Option<i32>, player2_ms: Option<i32>) -> Option<Clocks> {
    Some(Clocks::from_millis(PerSeat::new(player1_ms?, player2_ms?)))
}

pub fn millis(column: Option<i32>) -> TimeDelta {
    TimeDelta::milliseconds(column.unwrap_or(0).into())
}

pub fn lag_ms(played: Move) -> Option<i32> {
    played.lag.num_milliseconds().try_into().ok().filter(|&ms| ms > 0)
}
