//! What measures and trains the computer. None of it is in the server.

mod calibration;
mod contestant;
mod held_out;
pub mod league;
mod puzzle_search;
mod recipe;
mod referee;
mod scripts;
mod tally;
mod watching;

pub use calibration::{Band, Calibration, calibrate};
pub use contestant::Contestant;
pub use puzzle_search::find_puzzles;
pub use recipe::Recipe;
pub use referee::{Bout, Match};
pub use tally::{Tally, Thinking};
pub use watching::watch;
