//! Helpers that turn raw JSON into checked values, with errors that name the field at fault.

mod bounded;
pub mod tagged;
pub mod time;

pub(crate) use bounded::bounded;
pub use bounded::{OutOfRange, Range};
