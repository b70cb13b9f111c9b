//! Connections, migrations, and the record of when no server could take moves.

mod columns;
mod connect;
mod errors;
mod lock;
mod uptime;

pub use columns::*;
pub use connect::{CHECK_AFTER_IDLE, Database, Source};
pub use errors::{is_unreachable, violated_constraint};
pub use lock::{Line, Lock, Locked};
pub use uptime::{Moment, Uptime};

pub type Tx = sqlx::Transaction<'static, sqlx::Postgres>;
