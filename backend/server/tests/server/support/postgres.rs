//! One Postgres for the whole run. It stops when the run does.

use std::path::Path;
use std::sync::{LazyLock, mpsc};

use sneaky_postgres::{EmbeddedPostgres, FolderInUse};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

const TEMPLATE: &str = "test_template";

static ADMIN_URL: LazyLock<String> = LazyLock::new(|| {
    let (started, url) = mpsc::channel();
    std::thread::spawn(move || {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let postgres = start_in_free_folder().await;
            make_template(postgres.url()).await;
            started.send(postgres.url().to_owned()).unwrap();
            std::future::pending::<()>().await;
        });
    });
    url.recv().expect("Postgres did not start")
});

async fn start_in_free_folder() -> EmbeddedPostgres {
    let binaries = std::env::var_os("SNEAKY_TOWN_POSTGRES_BIN");
    for number in 0.. {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("postgres-{number}"));
        match EmbeddedPostgres::start(&folder, binaries.as_deref().map(Path::new)).await {
            Err(error) if error.is::<FolderInUse>() => {}
            started => return started.unwrap(),
        }
    }
    unreachable!()
}

async fn make_template(admin_url: &str) {
    let mut admin = PgConnection::connect(admin_url).await.unwrap();
    let left_over =
        sqlx::query_scalar::<_, String>("SELECT datname::text FROM pg_database WHERE datname LIKE 'test%'");
    for name in left_over.fetch_all(&mut admin).await.unwrap() {
        run(admin_url, format!("DROP DATABASE {name} WITH (FORCE)")).await;
    }
    run(admin_url, format!("CREATE DATABASE {TEMPLATE}")).await;
    let mut template = PgConnection::connect(&url_of(admin_url, TEMPLATE)).await.unwrap();
    sqlx::migrate!("../../migrations").run(&mut template).await.unwrap();
    template.close().await.unwrap();
}

async fn run(url: &str, statement: String) {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

fn url_of(admin_url: &str, database: &str) -> String {
    admin_url.replace("/postgres?", &format!("/{database}?"))
}

#[derive(Clone)]
pub struct TestDatabase {
    name: String,
    pub url: String,
}

impl TestDatabase {
    pub async fn create(migrated: bool) -> Self {
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        run(
            &ADMIN_URL,
            format!("CREATE DATABASE {name} TEMPLATE {}", if migrated { TEMPLATE } else { "template0" }),
        )
        .await;
        Self { url: url_of(&ADMIN_URL, &name), name }
    }

    pub async fn allow_connections(&self, allowed: bool) {
        run(&ADMIN_URL, format!("ALTER DATABASE {} ALLOW_CONNECTIONS {allowed}", self.name)).await;
    }

    /// Ends the connections whose application name is like `pattern`.
    pub async fn cut(&self, pattern: &str) {
        let them = format!("datname = '{}' AND application_name LIKE '{pattern}'", self.name);
        run(&ADMIN_URL, format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {them}"))
            .await;
    }

    pub async fn remove(self) {
        run(&ADMIN_URL, format!("DROP DATABASE {} WITH (FORCE)", self.name)).await;
    }
}
