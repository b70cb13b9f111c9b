use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, post};

use super::wishes::QueueRequest;
use super::{Queue, QueueEntry, Wishes, queue_entry};
use crate::accounts::{Caller, ToPlay, ToRead};
use crate::error::{General, Result};
use crate::feature::Routes;
use crate::http::Body;
use crate::results::check_can_be_rated;

pub fn routes(config: &mut Routes) {
    config.service(join_queue).service(get_queue_entry).service(leave_queue);
}

/// Join the queue
///
/// Asking again for the same returns the same entry, and asking for something else replaces it.
/// 409 `inTimedGame`; 429 `queueCooldown`.
#[utoipa::path(tag = "queue", request_body = Option<QueueRequest>, responses((status = 200, body = QueueEntry)))]
#[post("/queue")]
async fn join_queue(
    queue: Data<Queue>,
    caller: Caller<ToPlay>,
    Body(request): Body<QueueRequest>,
) -> Result<Json<QueueEntry>> {
    let wishes = Wishes::from(request);
    if wishes.rated == Some(true) {
        check_can_be_rated(&queue.pool, wishes.settings, caller.user(), None, queue.games.clock.now())
            .await?;
    }
    queue.join(caller.user(), wishes).await.map(Json)
}

/// The caller's entry
///
/// 404 with none.
#[utoipa::path(tag = "queue", responses((status = 200, body = QueueEntry)))]
#[get("/queue")]
async fn get_queue_entry(queue: Data<Queue>, caller: Caller<ToRead>) -> Result<Json<QueueEntry>> {
    let entry = queue_entry(&queue.pool, caller.user_id()).await?;
    entry.map(Json).ok_or_else(|| General::NotFound.because("You are not in the queue."))
}

/// Leave the queue
///
/// An entry that is already matched to a timed game stays until that ends.
#[utoipa::path(tag = "queue", responses((status = 204)))]
#[delete("/queue")]
async fn leave_queue(queue: Data<Queue>, caller: Caller<ToPlay>) -> Result<HttpResponse> {
    queue.leave(caller.user_id()).await?;
    Ok(HttpResponse::NoContent().finish())
}
