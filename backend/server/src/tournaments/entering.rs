use actix_web::post;
use actix_web::web::{Data, Json, Path};
use sneaky_tournaments::Participation;

use super::record::{Status, Tournament};
use super::view::TournamentView;
use super::{Refusal, Tournaments};
use crate::accounts::{self, Caller, ToPlay, User};
use crate::error::Result;
use crate::feature::Routes;
use crate::http::{Body, NoFields};
use crate::ids::TournamentId;

pub fn routes(config: &mut Routes) {
    config.service(join_tournament).service(withdraw_from_tournament);
}

/// Enter a tournament, or come back to it
///
/// An arena pairs only those who have a socket open. 403 `accountNeeded`, `notForBots`, `removedFromTournament`;
/// 409 `entryClosed`, `tournamentFull`, `tournamentOver`.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), responses((status = 200, body = TournamentView)))]
#[post("/tournaments/{id}/join")]
async fn join_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    id: Path<TournamentId>,
    _: Body<NoFields>,
) -> Result<Json<TournamentView>> {
    let mut locked = tournaments.lock(*id, caller.user_id()).await?;
    locked.check_unfinished()?;
    let this = &locked.tournament;
    check_may_join(this, caller.user())?;
    let join = sqlx::query!(
        "INSERT INTO entrants (tournament_id, user_id, joined_at, seed) VALUES ($1, $2, $3, $4::int)
         ON CONFLICT (tournament_id, user_id) DO UPDATE SET participation = 'entered'",
        this.id as _,
        caller.user_id() as _,
        locked.moment.now,
        (this.status == Status::Running).then_some(this.entrant_count as i32 + 1),
    );
    join.execute(&mut *locked.tx).await?;
    locked.answer(&caller).await
}

fn check_may_join(tournament: &Tournament, user: &User) -> Result<()> {
    Err(match tournament.you {
        Some(Participation::Removed) => Refusal::RemovedFromTournament.into(),
        Some(_) => return Ok(()),
        None if tournament.plan.rated && user.guest => {
            accounts::Refusal::AccountNeeded("enter a rated tournament").into()
        }
        None if user.bot && !tournament.plan.allow_bots => {
            accounts::Refusal::NotForBots("enter this tournament").into()
        }
        None if !tournament.takes_newcomers() => Refusal::EntryClosed.into(),
        None if tournament.is_full() => Refusal::TournamentFull(tournament.entrant_count).into(),
        None => return Ok(()),
    })
}

/// Withdraw from a tournament
///
/// A game in play goes on, and the caller's results stand. 409 `tournamentOver`.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), responses((status = 200, body = TournamentView)))]
#[post("/tournaments/{id}/withdraw")]
async fn withdraw_from_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    id: Path<TournamentId>,
    _: Body<NoFields>,
) -> Result<Json<TournamentView>> {
    let mut locked = tournaments.lock(*id, caller.user_id()).await?;
    locked.check_unfinished()?;
    let withdraw = sqlx::query!(
        "WITH unseeded AS (
             DELETE FROM entrants WHERE (tournament_id, user_id, participation) = ($1, $2, 'entered') AND seed IS NULL)
         UPDATE entrants SET participation = 'withdrawn' WHERE (tournament_id, user_id, participation) = ($1, $2, 'entered') AND seed IS NOT NULL",
        *id as _,
        caller.user_id() as _,
    );
    withdraw.execute(&mut *locked.tx).await?;
    locked.answer(&caller).await
}
