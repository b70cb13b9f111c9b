use anyhow::{Result, anyhow, ensure};
use sqlx::{Connection, PgConnection};

/// No error repeats the URL, which may hold a password.
pub async fn connect(url: &str) -> Result<PgConnection> {
    ensure!(
        url.starts_with("postgres://") || url.starts_with("postgresql://"),
        "--database-url must look like postgres://USER:PASSWORD@HOST:5432/DATABASE"
    );
    PgConnection::connect(url).await.map_err(|error| anyhow!("cannot connect to the database: {error}"))
}
