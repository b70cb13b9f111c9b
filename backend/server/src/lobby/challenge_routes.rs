use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, post};

use super::challenges::{Challenge, Order, challenges};
use crate::accounts::{self, Caller, MaybeCaller, ToPlay, ToRead, user_by_id};
use crate::db::Pool;
use crate::error::{Error, General, Kind, Result};
use crate::feature::Routes;
use crate::games::GameView;
use crate::http::{Body, NoFields, Page, PageQuery};
use crate::ids::{ChallengeId, UserId};
use crate::invites::{Invite, Invites, Refusal as InviteRefusal, open_invite};
use crate::matchmaking::{Queue, Refusal, queue_entry};

pub fn routes(config: &mut Routes) {
    config.service(list_challenges).service(accept_challenge).service(withdraw_challenge);
}

/// Waiting entries of the queue, and open games, newest first
#[utoipa::path(tag = "queue", params(PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Challenge>))))]
#[get("/challenges")]
async fn list_challenges(
    pool: Data<Pool>,
    caller: MaybeCaller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Challenge>>> {
    let window = query.window()?;
    let listed = challenges(
        &pool,
        caller.user_id(),
        Order::NewestFirst { before: window.cursor },
        window.rows_to_fetch(),
    )
    .await?;
    Ok(Json(window.page(listed, |challenge| challenge.id)))
}

/// Take a challenge, which deals round 1
///
/// 403 `outOfRange`, `ratedOnly`, `blocked`, `notForBots`; 409 `ownChallenge`, `challengeTaken`; 404, or 410 `challengeGone`.
/// One from the queue is also refused as joining the queue would be.
#[utoipa::path(tag = "queue", params(("id" = ChallengeId, Path)), responses((status = 200, body = GameView)))]
#[post("/challenges/{id}/accept")]
async fn accept_challenge(
    queue: Data<Queue>,
    invites: Data<Invites>,
    caller: Caller<ToPlay>,
    id: Path<ChallengeId>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let (owner, invite) = find(&queue, &invites.pool, *id).await?;
    if owner == caller.user_id() {
        return Err(Refusal::OwnChallenge.into());
    }
    if caller.user().bot && invite.as_ref().is_none_or(|invite| !invite.created_by.bot) {
        return Err(accounts::Refusal::NotForBots("take a person's challenge").into());
    }
    let own_search =
        queue_entry(&invites.pool, caller.user_id()).await?.filter(|entry| entry.game_id.is_none());
    if let Some(range) = own_search.and_then(|entry| entry.rating_range) {
        range.check_challenger(&user_by_id(&invites.pool, owner).await?)?;
    }
    let record = match invite {
        Some(invite) => invites.accept(&invite, caller.user()).await.map_err(as_of_a_challenge)?,
        None => queue.take(*id, owner, caller.user_id()).await?,
    };
    Ok(invites.games.answer(&record, Some(caller.user_id())))
}

/// Withdraw one's own challenge
///
/// 403 `notYourInvite`; 409 `challengeTaken`; 404, or 410 `challengeGone`.
#[utoipa::path(tag = "queue", params(("id" = ChallengeId, Path)), responses((status = 204)))]
#[delete("/challenges/{id}")]
async fn withdraw_challenge(
    queue: Data<Queue>,
    invites: Data<Invites>,
    caller: Caller<ToPlay>,
    id: Path<ChallengeId>,
) -> Result<HttpResponse> {
    match find(&queue, &invites.pool, *id).await? {
        (owner, _) if owner != caller.user_id() => return Err(InviteRefusal::NotYourInvite.into()),
        (_, Some(invite)) => invites.cancel(&invite, caller.user()).await.map_err(as_of_a_challenge)?,
        (owner, None) => queue.withdraw(*id, owner).await?,
    }
    Ok(HttpResponse::NoContent().finish())
}

/// Whose challenge it is, and its invite if it is an open game.
async fn find(queue: &Queue, pool: &Pool, id: ChallengeId) -> Result<(UserId, Option<Invite>)> {
    if let Some(owner) = queue.owner_of(id).await? {
        return Ok((owner, None));
    }
    let invite = open_invite(pool, id.0.into()).await?;
    let invite = invite.ok_or_else(|| {
        General::NotFound.because("There is no such challenge. It may have been withdrawn.")
    })?;
    Ok((invite.created_by.id, Some(invite)))
}

fn as_of_a_challenge(error: Error) -> Error {
    match error.kind {
        Kind::Gone => Refusal::ChallengeGone.into(),
        _ if error.is(InviteRefusal::InviteTaken) => Refusal::ChallengeTaken.into(),
        _ => error,
    }
}
