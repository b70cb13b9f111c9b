//! The benchmarks. Each has its options, and a `run` that gives its report.

mod bystanders;
pub mod commit;
pub mod computer;
mod copier;
mod database;
pub mod departure;
pub mod endings;
mod figures;
pub mod history;
mod idle;
pub mod lag;
pub mod leaderboard;
pub mod load;
pub mod lobby;
pub mod memory;
mod moves;
mod original;
pub mod slow;
mod target;
pub mod tournament;
pub mod wall;

use std::time::Duration;

pub use target::TargetWithDatabase;

/// For a flag that takes up to ten minutes, in seconds.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to 600")
}

fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    seconds(text).and_then(|time| if time.is_zero() { Err("expected more than 0 seconds") } else { Ok(time) })
}
