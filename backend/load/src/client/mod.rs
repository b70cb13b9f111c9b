//! The server's public surface, from outside.

mod node;
mod socket;
mod table;

pub use node::Node;
pub use socket::{Closed, Socket};
pub use table::{Guest, Table};
