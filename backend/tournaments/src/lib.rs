//! Who plays whom in a tournament, and who stands where. Both follow from a [`Field`] alone.

mod arena;
mod field;
mod knockout;
mod matching;
mod round_robin;
mod standings;
mod swiss;

pub use field::{Field, Format, Next, Outcome, Pairing, Participation, Seed};
pub use standings::Standing;
