//! Connections, migrations, and the record of when no server could take moves.

mod advisory_lock;
mod columns;
mod connection;
mod database;
mod errors;
mod pool;
mod postgres;
mod shared_key;
mod transaction;
mod uptime;

pub use advisory_lock::{AdvisoryLock, Locked};
pub use columns::*;
pub use connection::Connection;
pub use database::{Database, FOLLOW_INDEXES, NO_BITMAPS};
pub use errors::{Fault, violated_constraint};
pub use pool::Pool;
pub use postgres::Postgres;
pub use shared_key::shared_key;
pub use transaction::Tx;
pub use uptime::{Moment, Uptime};
