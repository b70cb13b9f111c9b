//! Carries notices from Postgres to this node's listeners, this node's own included.

use std::sync::Arc;
use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::{CHANNEL, Listener, Notice};
use crate::metrics::METRICS;

/// A connection can die without a word, so a quiet one is asked to answer.
const CHECK_WHEN_QUIET_FOR: Duration = Duration::from_secs(2);
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const RECONNECT_AFTER: Duration = Duration::from_millis(200);

pub async fn run(connection: PgPool, listeners: Vec<Arc<dyn Listener>>) {
    loop {
        if let Ok(mut postgres) = connect(&connection).await {
            METRICS.listener_connects.inc();
            for listener in &listeners {
                listener.clone().catch_up();
            }
            relay(&mut postgres, &listeners).await;
            tracing::warn!("lost the connection that listens for changes");
        }
        sleep(RECONNECT_AFTER).await;
    }
}

async fn connect(template: &PgPool) -> sqlx::Result<PgListener> {
    // A pool of its own, since a dead listener can hold on to its connection for a long time.
    let pool = template.options().clone().connect_lazy_with((*template.connect_options()).clone());
    let mut postgres = PgListener::connect_with(&pool).await?;
    postgres.eager_reconnect(false);
    timeout(ANSWER_WITHIN, postgres.listen(CHANNEL)).await.map_err(|_| sqlx::Error::PoolTimedOut)??;
    Ok(postgres)
}

/// Returns when the connection is lost.
async fn relay(postgres: &mut PgListener, listeners: &[Arc<dyn Listener>]) {
    loop {
        match timeout(CHECK_WHEN_QUIET_FOR, postgres.try_recv()).await {
            Ok(Ok(Some(notification))) => {
                for notice in Notice::parse_all(notification.payload()) {
                    for listener in listeners.iter().filter(|listener| listener.wants(notice.kind)) {
                        listener.clone().hear(&notice);
                    }
                }
            }
            Ok(Ok(None) | Err(_)) => return,
            Err(_quiet) => {
                let answer = timeout(ANSWER_WITHIN, sqlx::query("SELECT").execute(&mut *postgres)).await;
                if !matches!(answer, Ok(Ok(_))) {
                    return;
                }
            }
        }
    }
}
