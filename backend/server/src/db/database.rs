use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;

use super::connection::{Connector, Shared};
use super::{Pool, Postgres};

/// The server's promises rest on the first two, whatever the database's defaults are. A stricter
/// `synchronous_commit`, such as `remote_apply`, is left alone.
const SESSION_SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SET jit = off;";

/// For the statements that load and save games, which are dear to plan and run all the time. They
/// are planned once, and a plan that was made while the tables were small must not scan them.
pub const FOLLOW_INDEXES: [&str; 4] = [
    "plan_cache_mode = force_generic_plan",
    "enable_seqscan = off",
    "enable_hashjoin = off",
    "enable_mergejoin = off",
];

/// For connections whose every lookup finds one row, to which a bitmap is the slower way.
pub const NO_BITMAPS: &str = "enable_bitmapscan = off";

/// A migrated database.
pub struct Database {
    pub pool: Pool,
    postgres: Postgres,
    /// The longest wait for one statement, or for a connection.
    deadline: Duration,
    shared: Arc<Shared>,
    reserved: Mutex<Vec<Pool>>,
}

impl Database {
    pub async fn open(postgres: Postgres, pool_size: usize, deadline: Duration) -> Result<Self> {
        postgres.migrate().await?;
        let shared = Arc::default();
        let pool = Pool::new(connector(postgres.options.clone(), &[], deadline, &shared), pool_size)?;
        Ok(Self { pool, postgres, deadline, shared, reserved: Mutex::default() })
    }

    /// A pool of one, for work that must never wait behind requests. Each setting is `name = value`.
    pub fn reserved_connection(&self, purpose: &str, settings: &[&str]) -> Result<Pool> {
        self.reserve(purpose, settings, self.deadline)
    }

    pub(super) fn reserve(&self, purpose: &str, settings: &[&str], deadline: Duration) -> Result<Pool> {
        let pool = Pool::new(connector(self.options_for(purpose), settings, deadline, &self.shared), 1)?;
        self.reserved.lock().push(pool.clone());
        Ok(pool)
    }

    pub fn options_for(&self, purpose: &str) -> PgConnectOptions {
        self.postgres.options.clone().application_name(&format!("sneaky-town {purpose}"))
    }

    pub async fn close(self) {
        self.reserved.into_inner().iter().chain([&self.pool]).for_each(Pool::close);
        self.postgres.stop().await;
    }
}

/// The settings are statements and not start-up parameters, which PgBouncer would refuse.
fn connector(
    options: PgConnectOptions,
    extra: &[&str],
    deadline: Duration,
    shared: &Arc<Shared>,
) -> Connector {
    // Postgres gives up a little sooner than we do, so that a wait for a lock costs no connection.
    // The second timeout frees the locks of a node that froze.
    let timeouts = [
        format!("statement_timeout = {}", deadline.mul_f32(0.8).as_millis()),
        format!("idle_in_transaction_session_timeout = {}", deadline.as_millis()),
    ];
    let extra = timeouts.iter().map(String::as_str).chain(extra.iter().copied());
    let settings = extra.fold(SESSION_SETTINGS.to_owned(), |all, setting| format!("{all} SET {setting};"));
    Connector { options, settings, deadline, shared: shared.clone() }
}
