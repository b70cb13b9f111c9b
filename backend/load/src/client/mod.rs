//! The server's public surface, from outside.

mod node;
mod socket;
mod table;
mod tournament;

pub use node::Node;
pub use socket::{Closed, Socket};
pub use table::{Guest, Table};
pub use tournament::{Tournament, seated};
