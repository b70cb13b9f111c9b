use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sneaky_postgres::EmbeddedPostgres;
use sqlx::migrate::MigrateError;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// A database in any state, and its Postgres if this process runs it.
pub struct Postgres {
    pub options: PgConnectOptions,
    pub url: String,
    embedded: Option<EmbeddedPostgres>,
}

impl Postgres {
    /// No error repeats the URL, which may hold a password.
    pub fn at(url: &str) -> Result<Self> {
        const FORM: &str = "the database URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE";
        let url = url.trim();
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.to_ascii_lowercase().starts_with(scheme))
        {
            bail!(FORM);
        }
        let options: PgConnectOptions = url.parse().map_err(|error| anyhow!("{FORM} ({error})"))?;
        Ok(Self::new(options, url, None))
    }

    pub fn owning(embedded: EmbeddedPostgres) -> Self {
        let url = embedded.url().to_owned();
        Self::new(embedded.options(), &url, Some(embedded))
    }

    fn new(options: PgConnectOptions, url: &str, embedded: Option<EmbeddedPostgres>) -> Self {
        Self {
            options: options.application_name("sneaky-town").disable_statement_logging(),
            url: url.to_owned(),
            embedded,
        }
    }

    pub async fn connect(&self) -> Result<PgConnection> {
        let (host, port) = (self.options.get_host(), self.options.get_port());
        let unreachable = format!("cannot connect to the database at {host}:{port}");
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(&self.options));
        connecting
            .await
            .with_context(|| unreachable.clone())?
            .map_err(|error| anyhow!("{unreachable}: {error}"))
    }

    pub async fn migrate(&self) -> Result<()> {
        let mut connection = self.connect().await?;
        match sqlx::migrate!("../../migrations").run(&mut connection).await {
            Ok(()) => Ok(connection.close().await?),
            Err(MigrateError::VersionMissing(version)) => bail!(
                "a newer Sneaky Town has used this database (it has migration {version}); upgrade this server, \
                 or restore a backup from before the upgrade"
            ),
            Err(error) => bail!("cannot migrate the database: {error}"),
        }
    }

    pub async fn stop(self) {
        if let Some(postgres) = self.embedded {
            postgres.stop().await;
        }
    }
}
