use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sneaky_postgres::EmbeddedPostgres;
use sqlx::migrate::MigrateError;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};

const POOL_SIZE: u32 = 10;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A request that cannot get a connection this soon is answered with 503.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that has rested this long is checked before use, in case Postgres restarted.
pub const CHECK_AFTER_IDLE: Duration = Duration::from_millis(250);

/// Every query here follows an index. A plan that was made while the tables were small would scan
/// them, and go on doing so as they grow. The timeout frees the locks of a node that froze.
const SESSION_SETTINGS: &str = "
    SET jit = off; SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET idle_in_transaction_session_timeout = '15s'";

pub enum Source<'a> {
    Url(&'a str),
    Embedded { folder: &'a Path, binaries: Option<&'a Path> },
}

/// A migrated database.
pub struct Database {
    pub pool: PgPool,
    embedded: Option<EmbeddedPostgres>,
}

impl Database {
    pub async fn open(source: Source<'_>) -> Result<Self> {
        let (options, embedded) = match source {
            Source::Url(url) => (parse_url(url)?, None),
            Source::Embedded { folder, binaries } => {
                let postgres = EmbeddedPostgres::start(folder, binaries).await?;
                (postgres.options(), Some(postgres))
            }
        };
        let options = options.application_name("sneaky-town").disable_statement_logging();
        migrate(&options).await?;
        Ok(Self { pool: pool(options, POOL_SIZE), embedded })
    }

    /// A pool of one, for a job that must never queue behind requests.
    pub fn reserved_connection(&self, purpose: &str) -> PgPool {
        let options = PgConnectOptions::clone(&self.pool.connect_options());
        pool(options.application_name(&format!("sneaky-town {purpose}")), 1)
    }

    pub async fn close(self) {
        tokio::time::timeout(Duration::from_secs(1), self.pool.close()).await.ok();
        if let Some(postgres) = self.embedded {
            postgres.stop().await;
        }
    }
}

/// No error repeats the URL, which may hold a password.
fn parse_url(url: &str) -> Result<PgConnectOptions> {
    const FORM: &str = "the database URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE";
    let url = url.trim();
    if !["postgres://", "postgresql://"].iter().any(|scheme| url.to_ascii_lowercase().starts_with(scheme)) {
        bail!(FORM);
    }
    url.parse().map_err(|error: sqlx::Error| anyhow!("{FORM} ({error})"))
}

async fn migrate(options: &PgConnectOptions) -> Result<()> {
    let unreachable =
        format!("cannot connect to the database at {}:{}", options.get_host(), options.get_port());
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options));
    let connected = connecting.await.with_context(|| unreachable.clone())?;
    let mut connection = connected.map_err(|error| anyhow!("{unreachable}: {error}"))?;
    match sqlx::migrate!("../../migrations").run(&mut connection).await {
        Ok(()) => Ok(connection.close().await?),
        Err(MigrateError::VersionMissing(version)) => {
            bail!(
                "a newer Sneaky Town has used this database (it has migration {version}); upgrade this server"
            )
        }
        Err(error) => bail!("cannot migrate the database: {error}"),
    }
}

fn pool(options: PgConnectOptions, size: u32) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .acquire_slow_level(tracing::log::LevelFilter::Off)
        .test_before_acquire(false)
        .before_acquire(|connection, state| {
            Box::pin(async move {
                let trusted = state.idle_for < CHECK_AFTER_IDLE;
                Ok(trusted
                    || matches!(
                        tokio::time::timeout(Duration::from_secs(1), connection.ping()).await,
                        Ok(Ok(()))
                    ))
            })
        })
        .after_connect(|connection, _| {
            Box::pin(async move { sqlx::raw_sql(SESSION_SETTINGS).execute(connection).await.map(drop) })
        })
        .connect_lazy_with(options)
}
