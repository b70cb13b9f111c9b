//! What a finished game leaves on its players: ratings and statistics, in the commit that ends it.

mod eligibility;
mod ratings;
mod statistics;

pub use eligibility::{SettleRated, check_can_be_rated};
pub use ratings::Rate;
pub use statistics::Count;
