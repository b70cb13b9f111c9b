//! Runs stored jobs. Each node has one worker, which leases a job so that no other takes it.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde_json::Value;
use tokio::task::{self, JoinSet};

use super::Job;
use crate::clock::Clock;
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::metrics::METRICS;

/// Of each kind, so that jobs which wait on a dead server hold up no others.
const AT_ONCE: usize = 4;
const TIME_ALLOWED: Duration = Duration::from_secs(20);
/// When this has passed, the node that took the job must have died.
const LEASE: TimeDelta = TimeDelta::seconds(30);
/// The waits between them double from a second up to an hour, which makes about half a day.
const MAX_ATTEMPTS: i32 = 24;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

type Handler = Box<dyn Fn(Value) -> BoxFuture<'static, Result<()>> + Send + Sync>;

pub struct Worker {
    pool: Pool,
    clock: Clock,
    handlers: HashMap<&'static str, Handler>,
}

struct Leased {
    kind: String,
    key: String,
    payload: Value,
    revision: i32,
    attempts: i32,
}

impl Worker {
    pub const LOOK_EVERY: Duration = Duration::from_secs(1);

    pub fn new(pool: Pool, clock: Clock) -> Self {
        Self { pool, clock, handlers: HashMap::new() }
    }

    /// Says how jobs of one kind are done.
    pub fn handle<S: Send + Sync + 'static, J: Job, F: Future<Output = Result<()>> + Send>(
        &mut self,
        service: &Arc<S>,
        run: impl Fn(Arc<S>, J) -> F + Copy + Send + Sync + 'static,
    ) {
        let service = service.clone();
        let handler = move |payload| {
            let service = service.clone();
            async move { run(service, serde_json::from_value(payload).map_err(Error::internal)?).await }
                .boxed()
        };
        self.handlers.insert(J::KIND, Box::new(handler));
    }

    /// Returns when nothing is due and nothing is running.
    pub async fn run_due_jobs(self: Arc<Self>) -> Result<()> {
        let (mut running, mut names, mut outcome) = (JoinSet::new(), HashMap::new(), Ok(()));
        loop {
            match self.lease(&names).await {
                Ok(jobs) => {
                    for job in jobs {
                        let name = (job.kind.clone(), job.key.clone());
                        names.insert(running.spawn(self.clone().attempt(job)).id(), name);
                    }
                }
                Err(error) => outcome = Err(error.into()),
            }
            let ended = tokio::select! {
                ended = running.join_next_with_id() => ended,
                () = self.clock.pause(Self::LOOK_EVERY) => continue,
            };
            let Some(ended) = ended else { return outcome };
            let (id, result) = ended.map_err(Error::internal)?;
            names.remove(&id);
            outcome = outcome.and(result);
        }
    }

    /// `running` has the kind and key of each job that this node is at. None is taken twice, even if the
    /// clock has jumped past its lease.
    async fn lease(&self, running: &HashMap<task::Id, (String, String)>) -> sqlx::Result<Vec<Leased>> {
        let (kinds, now): (Vec<&str>, _) = (self.handlers.keys().copied().collect(), self.clock.now());
        let (running_kinds, running_keys): (Vec<_>, Vec<_>) = running.values().cloned().unzip();
        let room =
            |kind: &&str| (AT_ONCE - running_kinds.iter().filter(|running| running == kind).count()) as i64;
        let lease = sqlx::query_as!(
            Leased,
            "WITH due AS MATERIALIZED (
                 SELECT job.* FROM unnest($1::text[], $4::bigint[]) AS wanted (kind, room), LATERAL (
                     SELECT kind, key FROM jobs
                     WHERE kind = wanted.kind AND failed_at IS NULL AND (kind, key) NOT IN (SELECT * FROM unnest($5::text[], $6::text[]))
                       AND coalesce(retry_at, '-infinity') <= $2 AND coalesce(leased_until, $2) <= $2
                     ORDER BY coalesce(retry_at, '-infinity'), created_at LIMIT room FOR UPDATE SKIP LOCKED
                 ) AS job
             )
             UPDATE jobs SET leased_until = $3, attempts = attempts + 1
             FROM due WHERE (jobs.kind, jobs.key) = (due.kind, due.key)
             RETURNING jobs.kind, jobs.key, payload, revision, attempts",
            &kinds as _,
            now,
            now + LEASE,
            &kinds.iter().map(room).collect::<Vec<_>>(),
            &running_kinds,
            &running_keys,
        );
        lease.fetch_all(&self.pool).await
    }

    async fn attempt(self: Arc<Self>, job: Leased) -> Result<()> {
        let job = &job;
        let outcome = match self.run(job).await {
            Ok(()) => self.finish(job).await.map(|()| "done")?,
            Err(error) => self.put_back(job, &error).await?,
        };
        METRICS.jobs.get_or_create(&[("kind", job.kind.clone()), ("outcome", outcome.to_owned())]).inc();
        Ok(())
    }

    async fn run(&self, job: &Leased) -> Result<()> {
        let handler = self.handlers.get(&*job.kind).ok_or_else(|| Error::internal("a job has no handler"))?;
        let running = AssertUnwindSafe(handler(job.payload.clone())).catch_unwind();
        let ended = tokio::time::timeout(TIME_ALLOWED, running).await;
        ended
            .map_err(|_| General::Unavailable.because("The job took too long."))?
            .map_err(|_| Error::internal("a job panicked"))?
    }

    /// A job that was enqueued again while it ran has a higher revision, and stays.
    async fn finish(&self, job: &Leased) -> sqlx::Result<()> {
        let finish = sqlx::query!(
            "WITH done AS (DELETE FROM jobs WHERE (kind, key, revision) = ($1, $2, $3))
             UPDATE jobs SET leased_until = NULL WHERE (kind, key) = ($1, $2) AND revision <> $3",
            job.kind,
            job.key,
            job.revision,
        );
        finish.execute(&self.pool).await.map(drop)
    }

    async fn put_back(&self, job: &Leased, error: &Error) -> sqlx::Result<&'static str> {
        tracing::warn!(job.kind, job.key, job.attempts, %error, "a job failed");
        let (now, gives_up) = (self.clock.now(), job.attempts >= MAX_ATTEMPTS);
        let asked_for = error.retry_after.unwrap_or_default();
        let wait = Duration::from_secs(1 << (job.attempts - 1).clamp(0, 30)).min(LONGEST_WAIT).max(asked_for);
        let put_back = sqlx::query!(
            "UPDATE jobs SET leased_until = NULL, last_error = $4, retry_at = $5,
                 failed_at = CASE WHEN revision = $3 THEN $6::timestamptz END
             WHERE (kind, key) = ($1, $2)",
            job.kind,
            job.key,
            job.revision,
            error.detail,
            now + wait,
            gives_up.then_some(now),
        );
        put_back.execute(&self.pool).await?;
        Ok(if gives_up { "failed" } else { "retried" })
    }
}
