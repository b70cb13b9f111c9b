//! Seeded matches between levels and scripted players, refereed by the rules crate.

mod calibration;
mod contestant;
mod counter;
mod held_out;
mod opening;
mod referee;
mod tally;

pub use calibration::{Band, Calibration, calibrate};
pub use contestant::Contestant;
pub use counter::{Counter, search_counters};
pub use opening::{Lines, watch_openings};
pub use referee::{Bout, Foul, play_match};
pub use tally::{Tally, Thinking};
