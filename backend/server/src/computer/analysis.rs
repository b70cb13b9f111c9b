use std::sync::Arc;
use std::time::Duration;

use actix_web::http::header::ContentType;
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, get};
use sneaky_computer::{Analysis, analyse};
use sqlx::PgPool;
use tokio::sync::{Mutex, Semaphore};
use uuid::Uuid;

use super::Refusal;
use super::thinkers::Thinkers;
use crate::accounts::MaybeIdentity;
use crate::games::StoredRound;
use crate::http::{ApiError, ApiResult, ClientAddress, General, Limiter, Limits, Rate};

/// A class can each look at a round. One that is already stored costs nothing.
const NEW_ANALYSES: Rate =
    Rate { of: "new analyses from your address", burst: 60, refill: Duration::from_secs(5) };
const MAX_WAITING: usize = 50;
/// Short of the server's patience with any request.
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// Analyses each finished round once, one at a time, and keeps the report.
pub struct Analyst {
    pool: PgPool,
    thinker: Thinkers,
    requests: Limiter<ClientAddress>,
    waiting: Arc<Semaphore>,
    working: Mutex<()>,
}

/// The analysis of a finished round
///
/// 409 `roundNotFinished`. A 429 while the server is busy means that the work goes on: ask again.
#[utoipa::path(tag = "rounds", params(("id",), ("n",)), security((), ("bearer" = [])), responses((status = 200, body = Analysis)))]
#[get("/games/{id}/rounds/{n}/analysis")]
pub async fn get_analysis(
    analyst: Data<Analyst>,
    request: HttpRequest,
    _caller: MaybeIdentity,
    path: Path<(Uuid, i32)>,
) -> ApiResult<HttpResponse> {
    let round = StoredRound::load(&analyst.pool, path.0, path.1).await?;
    analyst.into_inner().answer(round, ClientAddress::of(&request)).await
}

impl Analyst {
    pub fn new(pool: PgPool, limits: &Limits) -> anyhow::Result<Self> {
        Ok(Self {
            pool,
            thinker: Thinkers::new("analyst", 1)?,
            requests: limits.per_key(NEW_ANALYSES),
            waiting: Arc::new(Semaphore::new(MAX_WAITING)),
            working: Mutex::default(),
        })
    }

    pub async fn answer(
        self: Arc<Self>,
        round: StoredRound,
        address: ClientAddress,
    ) -> ApiResult<HttpResponse> {
        if round.round.end.is_none() {
            return Err(Refusal::RoundNotFinished.into());
        }
        let report = match self.stored(&round).await? {
            Some(report) => report,
            None => {
                self.requests.spend(&address)?;
                let place = self.waiting.clone().try_acquire_owned().map_err(|_| busy())?;
                // A task of its own, so that the work is kept if the caller leaves.
                let work = tokio::spawn(async move { (self.compute(&round).await, place).0 });
                tokio::time::timeout(LONGEST_WAIT, work)
                    .await
                    .map_err(|_| busy())?
                    .map_err(ApiError::internal)??
            }
        };
        Ok(HttpResponse::Ok().content_type(ContentType::json()).body(report))
    }

    async fn stored(&self, round: &StoredRound) -> sqlx::Result<Option<String>> {
        let report = sqlx::query_scalar!(
            r#"SELECT report::text AS "report!" FROM analyses WHERE game_id = $1 AND round_id = $2"#,
            round.game_id,
            round.id,
        );
        report.fetch_optional(&self.pool).await
    }

    async fn compute(&self, round: &StoredRound) -> ApiResult<String> {
        let _working = self.working.lock().await;
        if let Some(report) = self.stored(round).await? {
            return Ok(report);
        }
        let (color, view, moves) =
            (round.round.player1_color, round.round.view(None), round.all_moves(&self.pool).await?);
        let report = self.thinker.run(move || serde_json::to_string(&analyse(color, &view, &moves))).await?;
        let report = report.map_err(ApiError::internal)?;
        sqlx::query!(
            "INSERT INTO analyses (game_id, round_id, report) VALUES ($1, $2, $3::text::json) ON CONFLICT DO NOTHING",
            round.game_id,
            round.id,
            report,
        )
        .execute(&self.pool)
        .await?;
        Ok(report)
    }
}

fn busy() -> ApiError {
    General::RateLimited
        .because("Other rounds are being analysed. Try again in a moment.")
        .retry_after(Duration::from_secs(3))
}
