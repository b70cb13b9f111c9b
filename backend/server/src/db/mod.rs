//! Connections, migrations, and the record of when no server could take moves.

mod columns;
mod errors;
mod lock;
mod pool;
mod postgres;
mod uptime;

pub use columns::*;
pub use errors::{is_unreachable, violated_constraint};
pub use lock::{Line, Lock, Locked};
pub use pool::{Database, is_usable};
pub use postgres::Postgres;
pub use uptime::{Moment, Uptime};

pub type Tx = sqlx::Transaction<'static, sqlx::Postgres>;
