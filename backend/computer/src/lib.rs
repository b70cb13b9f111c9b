//! The computer opponent and the coach. Both are pure: they take a view and the public moves, and the
//! same arguments always give the same answer.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use sneaky_computer::{Level, choose};
//! use sneaky_rules::*;
//!
//! let racks = deal(Variant::STANDARD, &mut ChaCha8Rng::seed_from_u64(1));
//! let round = Round::new(1, Color::Blue, Default::default(), racks, Timestamp::UNIX_EPOCH);
//! let view = round.view(Some(Seat::Player1));
//!
//! let request = choose(Level::Hard, Variant::STANDARD, Color::Blue, &view, &[], 7);
//! assert!(round.board.check(Seat::Player1, request).is_ok());
//! ```

mod analysis;
mod belief;
pub mod fast;
mod finished;
pub mod habits;
mod level;
pub mod network;
pub mod puzzles;
mod scene;
pub mod style;

pub use analysis::*;
pub use belief::Belief;
pub use finished::FinishedRound;
pub use level::{Level, choose};
pub use scene::Scene;

/// Fast, and the same sequence on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;
