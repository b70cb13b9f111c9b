use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post};

use super::store::by_code;
use super::{Invite, Invites, pending_invites};
use crate::accounts::{Caller, MaybeCaller, ToPlay, ToRead};
use crate::error::Result;
use crate::feature::Routes;
use crate::games::GameView;
use crate::http::{Body, NoFields, Page, PageQuery};

pub fn routes(config: &mut Routes) {
    config
        .service(list_invites)
        .service(get_invite)
        .service(accept_invite)
        .service(decline_invite)
        .service(cancel_invite);
}

/// Pending invites to and from the caller
#[utoipa::path(tag = "invites", params(PageQuery), responses((status = 200, body = inline(Page<Invite>))))]
#[get("/invites")]
async fn list_invites(
    invites: Data<Invites>,
    caller: Caller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Invite>>> {
    let window = query.window()?;
    let pending =
        pending_invites(&invites.pool, caller.user_id(), window.cursor, window.rows_to_fetch()).await?;
    Ok(Json(window.page(pending, |invite| invite.game_id)))
}

/// An invite in any status
///
/// Reading it never spends it. The code may have any case, spaces or hyphens.
#[utoipa::path(tag = "invites", params(("code",)), security((), ("bearer" = [])), responses((status = 200, body = Invite)))]
#[get("/invites/{code}")]
async fn get_invite(
    invites: Data<Invites>,
    _caller: MaybeCaller<ToRead>,
    code: Path<String>,
) -> Result<Json<Invite>> {
    by_code(&invites.pool, &code).await.map(Json)
}

/// Accept an invite, which deals round 1
///
/// 403 `notYourInvite`, `blocked`, `outOfRange`; 409 `ownInvite`, `inviteTaken`, `playerBusy`;
/// 410 `inviteDeclined`, `inviteCancelled`, `inviteExpired`.
#[utoipa::path(tag = "invites", params(("code",)), responses((status = 200, body = GameView)))]
#[post("/invites/{code}/accept")]
async fn accept_invite(
    invites: Data<Invites>,
    caller: Caller<ToPlay>,
    code: Path<String>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let invite = by_code(&invites.pool, &code).await?;
    let record = invites.accept(&invite, caller.user()).await?;
    Ok(invites.games.answer(&record, Some(caller.user_id())))
}

/// Decline an invite that names the caller
#[utoipa::path(tag = "invites", params(("code",)), responses((status = 204)))]
#[post("/invites/{code}/decline")]
async fn decline_invite(
    invites: Data<Invites>,
    caller: Caller<ToPlay>,
    code: Path<String>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let invite = by_code(&invites.pool, &code).await?;
    invites.decline(&invite, caller.user()).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Cancel one's own invite
#[utoipa::path(tag = "invites", params(("code",)), responses((status = 204)))]
#[delete("/invites/{code}")]
async fn cancel_invite(
    invites: Data<Invites>,
    caller: Caller<ToPlay>,
    code: Path<String>,
) -> Result<HttpResponse> {
    let invite = by_code(&invites.pool, &code).await?;
    invites.cancel(&invite, caller.user()).await?;
    Ok(HttpResponse::NoContent().finish())
}
