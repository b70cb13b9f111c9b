use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, get};
use serde::{Deserialize, Serialize};
use sneaky_computer::{Analysis, FinishedRound, TurnAnalysis, analyse_turns};
use sqlx::types::Json;
use tokio::sync::{Mutex, Semaphore};

use super::Refusal;
use super::thinkers::Thinkers;
use crate::accounts::{MaybeCaller, ToRead};
use crate::client_address::ClientAddress;
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::games::StoredRound;
use crate::ids::GameId;
use crate::limits::{Limiter, Limits, Rate};

/// A class can each look at a round. One that is already stored costs nothing.
const NEW_ANALYSES: Rate =
    Rate { of: "new analyses from your address", burst: 60, refill: Duration::from_secs(5) };
const MAX_WAITING: usize = 50;

/// Raise it when [`Report`] gains a part. An older report keeps its figures, which notes may speak of, and
/// is given the reviews that it lacks.
const REPORT_VERSION: i32 = 3;

/// The part of an analysis that is dear to work out. It holds no words, so any language can be made from it.
#[derive(Serialize, Deserialize)]
struct Report {
    turns: Vec<TurnAnalysis>,
}

/// Analyses each finished round once, one at a time, and keeps the report.
pub struct Analyst {
    pool: Pool,
    thinker: Thinkers,
    requests: Limiter<ClientAddress>,
    waiting: Arc<Semaphore>,
    working: Mutex<()>,
    longest_wait: Duration,
}

/// The analysis of a finished round
///
/// 409 `roundNotFinished`. A 429 while the server is busy means that the work goes on: ask again.
#[utoipa::path(tag = "rounds", params(("id" = GameId, Path), ("n",)), security((), ("bearer" = [])), responses((status = 200, body = Analysis)))]
#[get("/games/{id}/rounds/{n}/analysis")]
pub async fn get_analysis(
    analyst: Data<Analyst>,
    request: HttpRequest,
    _caller: MaybeCaller<ToRead>,
    path: Path<(GameId, i32)>,
) -> Result<HttpResponse> {
    let round = StoredRound::load(&analyst.pool, path.0, path.1).await?;
    analyst.into_inner().answer(round, ClientAddress::of(&request)).await
}

impl Analyst {
    pub fn new(pool: Pool, limits: &Limits) -> anyhow::Result<Self> {
        Ok(Self {
            pool,
            thinker: Thinkers::new("analyst", 1)?,
            requests: limits.per_key(NEW_ANALYSES),
            waiting: Arc::new(Semaphore::new(MAX_WAITING)),
            working: Mutex::default(),
            longest_wait: limits.longest_wait(),
        })
    }

    pub async fn answer(self: Arc<Self>, round: StoredRound, address: ClientAddress) -> Result<HttpResponse> {
        let played = Arc::new(finished(&round, &self.pool).await?);
        let Report { turns } = match self.stored(&round, REPORT_VERSION).await? {
            Some(report) => report,
            None => {
                self.requests.spend(&address)?;
                let place = self.waiting.clone().try_acquire_owned().map_err(|_| busy())?;
                // A task of its own, so that the work is kept if the caller leaves.
                let (played, longest_wait) = (played.clone(), self.longest_wait);
                let work = tokio::spawn(async move { (self.compute(&round, played).await, place).0 });
                tokio::time::timeout(longest_wait, work)
                    .await
                    .map_err(|_| busy())?
                    .map_err(Error::internal)??
            }
        };
        Ok(HttpResponse::Ok().json(Analysis::new(&played, turns)))
    }

    async fn stored(&self, round: &StoredRound, least_version: i32) -> sqlx::Result<Option<Report>> {
        let report = sqlx::query_scalar!(
            r#"SELECT report AS "report: Json<Report>" FROM analyses WHERE game_id = $1 AND round_id = $2 AND version >= $3"#,
            round.game_id as _,
            round.id as _,
            least_version,
        );
        Ok(report.fetch_optional(&self.pool).await?.map(|Json(report)| report))
    }

    async fn compute(&self, round: &StoredRound, played: Arc<FinishedRound>) -> Result<Report> {
        let _working = self.working.lock().await;
        if let Some(report) = self.stored(round, REPORT_VERSION).await? {
            return Ok(report);
        }
        let mut report = self.thinker.run(move || Report { turns: analyse_turns(&played) }).await?;
        let older = self.stored(round, 0).await?.into_iter().flat_map(|older| older.turns);
        for (turn, older) in report.turns.iter_mut().zip(older) {
            *turn = TurnAnalysis { review: turn.review.take(), ..older };
        }
        sqlx::query!(
            "INSERT INTO analyses (game_id, round_id, version, report) VALUES ($1, $2, $3, $4::text::json)
             ON CONFLICT (game_id, round_id) DO UPDATE SET version = $3, report = excluded.report WHERE analyses.version < $3",
            round.game_id as _,
            round.id as _,
            REPORT_VERSION,
            serde_json::to_string(&report).map_err(Error::internal)?,
        )
        .execute(&self.pool)
        .await?;
        Ok(report)
    }
}

pub(super) async fn finished(stored: &StoredRound, pool: &Pool) -> Result<FinishedRound> {
    let round = &stored.round;
    round.end.ok_or(Refusal::RoundNotFinished)?;
    let played = FinishedRound::new(
        stored.settings,
        round.player1_color,
        &round.view(None),
        &stored.all_moves(pool).await?,
    );
    Ok(played.ok_or(Refusal::RoundNotFinished)?)
}

fn busy() -> Error {
    General::RateLimited
        .because("Other rounds are being analysed. Try again in a moment.")
        .retry_after(Duration::from_secs(3))
}
