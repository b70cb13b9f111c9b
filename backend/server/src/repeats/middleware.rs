use std::time::Duration;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse};
use tracing::Instrument;

use super::answer::Answer;
use super::key::{Key, ends_session};
use super::{Refusal, Repeats};
use crate::accounts::{Accounts, Caller, ToManage};
use crate::error::{Error, General, Kind, Result};
use crate::http::{Guard, read_body};

const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(100);

pub async fn answer_once(
    repeats: Data<Repeats>,
    accounts: Data<Accounts>,
    guard: Data<Guard>,
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let key = match Key::of(request.request(), &accounts) {
        Ok(Some(key)) => key,
        Ok(None) => return next.call(request).await,
        Err(refusal) => return Ok(request.error_response(refusal)),
    };
    match repeats.earlier_answer(&key, &mut request).await {
        Ok(Some(_)) if has_session_to_end(request.request()).await => next.call(request).await,
        Ok(Some(response)) => Ok(request.into_response(response)),
        // Clocks stop only when a move itself cannot be stored, so the move must be tried.
        Err(error) if error.kind == Kind::CannotStore && guard.is_urgent(request.request()) => {
            next.call(request).await
        }
        Err(refusal) => Ok(request.error_response(refusal)),
        Ok(None) => {
            // A task of its own, so that the answer is stored even if the caller has hung up.
            let first = async move { repeats.carry_out(&key, request, next).await };
            actix_web::rt::spawn(first.in_current_span()).await.map_err(Error::internal)?
        }
    }
}

/// If it has, an earlier answer to its key was about some other session, and must not pass for a sign-out.
async fn has_session_to_end(request: &HttpRequest) -> bool {
    let is_signed_out = |refusal: Error| refusal.is(General::Unauthorized);
    ends_session(request) && !Caller::<ToManage>::extract(request).await.is_err_and(is_signed_out)
}

impl Repeats {
    /// `None` if this request is the first, and now holds the key. It waits for a first that is still running.
    async fn earlier_answer(&self, key: &Key, request: &mut ServiceRequest) -> Result<Option<HttpResponse>> {
        let payload = request.take_payload();
        let body = read_body(request.request(), payload).await?;
        let (id, fingerprint) = (key.id(), key.fingerprint(request.request(), &body));
        request.set_payload(body.into());
        while !self.claim(id.as_ref(), fingerprint.as_ref()).await? {
            let first = sqlx::query!("SELECT fingerprint, sealed FROM answers WHERE id = $1", id.as_ref());
            match first.fetch_optional(&self.pool).await?.map(|first| (first.fingerprint, first.sealed)) {
                Some((first, _)) if first != fingerprint.as_ref() => return Err(Refusal::KeyReused.into()),
                Some((_, Some(sealed))) => return Answer::open(sealed, key)?.into_response().map(Some),
                _ => tokio::time::sleep(LOOK_AGAIN_AFTER).await,
            }
        }
        Ok(None)
    }

    /// A claim that is older than any request can be was left by a node that died, and is taken over.
    async fn claim(&self, id: &[u8], fingerprint: &[u8]) -> sqlx::Result<bool> {
        let now = self.clock.now();
        let claim = sqlx::query!(
            "INSERT INTO answers (id, fingerprint, asked_at) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET fingerprint = $2, asked_at = $3
             WHERE answers.sealed IS NULL AND answers.asked_at < $4",
            id,
            fingerprint,
            now,
            now - self.limits.patience,
        );
        Ok(claim.execute(&self.pool).await?.rows_affected() == 1)
    }

    /// A refusal is not remembered, so a repeat of it is judged afresh.
    async fn carry_out(
        &self,
        key: &Key,
        request: ServiceRequest,
        next: Next<BoxBody>,
    ) -> actix_web::Result<ServiceResponse> {
        let (id, response) = (key.id(), self.limits.within_patience(next.call(request)).await??);
        if !response.status().is_success() {
            sqlx::query!("DELETE FROM answers WHERE id = $1", id.as_ref()).execute(&self.pool).await.ok();
            return Ok(response);
        }
        let (request, response) = response.into_parts();
        let answer = Answer::from(response).await?;
        // The write has happened, and its caller must hear so even if this fails.
        let store =
            sqlx::query!("UPDATE answers SET sealed = $2 WHERE id = $1", id.as_ref(), answer.seal(key)?);
        store.execute(&self.pool).await.ok();
        Ok(ServiceResponse::new(request, answer.into_response()?))
    }
}
