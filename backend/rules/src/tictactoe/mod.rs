//! Tic-tac-toe on an open board, where a seat is taken by moving.

mod grid;
mod table;

pub use grid::*;
pub use table::*;

/// The wall never has fewer boards than this.
pub const MIN_BOARDS: usize = 6;
pub const MAX_BOARDS: usize = 60;
