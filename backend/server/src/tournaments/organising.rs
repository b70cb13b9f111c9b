use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, post, put};

use super::contest::Contest;
use super::plan::{NewTournament, Plan, Start};
use super::record::{self, Status, Tournament};
use super::view::TournamentView;
use super::{Locked, Refusal, Tournaments};
use crate::accounts::{Caller, Identity, ToPlay, find_user, lock_users};
use crate::db::Tx;
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::games::Request;
use crate::host_log::{Deed, HostAction};
use crate::http::{Body, NoFields};
use crate::ids::{GameId, TournamentId, UserId};

const MOST_UNFINISHED: i64 = 5;
const MOST_UNFINISHED_OFFICIAL: i64 = 50;

pub fn routes(config: &mut Routes) {
    config
        .service(create_tournament)
        .service(edit_tournament)
        .service(start_tournament)
        .service(cancel_tournament);
    config.service(remove_entrant);
}

/// Organise a tournament
///
/// The organiser is not entered. 403 `accountNeeded`, `notAHost`; 409 `tooManyTournaments`.
#[utoipa::path(tag = "tournaments", request_body = NewTournament, responses((status = 201, body = TournamentView)))]
#[post("/tournaments")]
async fn create_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    Body(new): Body<NewTournament>,
) -> Result<HttpResponse> {
    caller.check_registered("organise a tournament")?;
    let ((plan, start), organiser) = (tournaments.check(&caller, new)?, caller.user_id());
    let (moment, mut tx) = (tournaments.games.uptime.moment().await?, tournaments.games.pool.begin().await?);
    lock_users(&mut tx, &[organiser]).await?;
    tournaments.why_no_room(&mut tx, organiser, &plan).await?.map_or(Ok(()), Err)?;
    let id = record::insert(&mut tx, organiser, &plan, start, moment).await?;
    if plan.official {
        let deed = Deed {
            host: Some(organiser),
            action: HostAction::CreateTournament,
            user: None,
            detail: Some(&plan.name),
        };
        deed.record(&mut tx, moment.now).await?;
    }
    tx.commit().await?;
    Ok(HttpResponse::Created().json(tournaments.view(id, Some(organiser)).await?.0))
}

/// Replace a tournament's plan, before it begins
///
/// What is left out goes back to its default. 403 `notTheOrganiser`; 409 `tournamentBegun`, `tournamentOver`.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), request_body = NewTournament, responses((status = 200, body = TournamentView)))]
#[put("/tournaments/{id}")]
async fn edit_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    id: Path<TournamentId>,
    Body(new): Body<NewTournament>,
) -> Result<Json<TournamentView>> {
    let mut locked = tournaments.lock_as_organiser(*id, &caller, HostAction::EditTournament, None).await?;
    locked.check_unfinished()?;
    if locked.tournament.status == Status::Running {
        return Err(Refusal::TournamentBegun.into());
    }
    let (plan, start) = tournaments.check(&caller, new)?;
    check_suits_entrants(&plan, &Contest::load(&mut locked.tx, &locked.tournament).await?)?;
    locked.tournament.replace_plan(&mut locked.tx, &plan, start).await?;
    locked.answer(&caller).await
}

fn check_suits_entrants(plan: &Plan, Contest { users, .. }: &Contest) -> Result<()> {
    let (entrants, most) = (users.len(), plan.format.most_entrants());
    if entrants > most {
        return Err(Error::invalid(
            "format",
            format!("That format takes {most} entrants, and {entrants} have entered."),
        ));
    }
    if let Some(bot) = users.iter().find(|user| user.bot && !plan.allow_bots) {
        return Err(Error::invalid("allowBots", format!("{} has entered, and is a bot.", bot.username)));
    }
    match users.iter().find(|user| plan.rated && user.guest) {
        Some(guest) => Err(Error::invalid(
            "rated",
            format!("{} has entered, and a guest cannot play in a rated tournament.", guest.username),
        )),
        None => Ok(()),
    }
}

/// Start a tournament now
///
/// With fewer than two entrants it is cancelled. 403 `notTheOrganiser`; 409 `tournamentOver`.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), responses((status = 200, body = TournamentView)))]
#[post("/tournaments/{id}/start")]
async fn start_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    id: Path<TournamentId>,
    _: Body<NoFields>,
) -> Result<Json<TournamentView>> {
    let mut locked = tournaments.lock_as_organiser(*id, &caller, HostAction::StartTournament, None).await?;
    locked.check_unfinished()?;
    if locked.tournament.status != Status::Scheduled {
        return locked.answer_unchanged(&caller).await;
    }
    // Starting one of a series makes the next.
    tournaments.changes.spend(&caller.user_id())?;
    (locked.tournament.starts_at, locked.tournament.due_at) = (locked.moment.now, Some(locked.moment.now));
    locked.advance().await?;
    locked.answer(&caller).await
}

/// Cancel a tournament
///
/// Games in play go on, and nobody gets a trophy. It makes no next one, so cancelling the coming one ends a
/// series. 403 `notTheOrganiser`; 409 `tournamentOver`.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), responses((status = 200, body = TournamentView)))]
#[post("/tournaments/{id}/cancel")]
async fn cancel_tournament(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    id: Path<TournamentId>,
    _: Body<NoFields>,
) -> Result<Json<TournamentView>> {
    let mut locked = tournaments.lock_as_organiser(*id, &caller, HostAction::CancelTournament, None).await?;
    if locked.tournament.status == Status::Cancelled {
        return locked.answer_unchanged(&caller).await;
    }
    locked.check_unfinished()?;
    locked.end(Status::Cancelled);
    locked.answer(&caller).await
}

/// Remove an entrant, for good
///
/// They are paired no more, and are ranked last. A game of theirs that is in play is called off, and counts
/// for their opponent. 403 `notTheOrganiser`; 409 `tournamentOver`.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path), ("username",)), responses((status = 200, body = TournamentView)))]
#[delete("/tournaments/{id}/entrants/{username}")]
async fn remove_entrant(
    tournaments: Data<Tournaments>,
    caller: Caller<ToPlay>,
    path: Path<(TournamentId, String)>,
) -> Result<Json<TournamentView>> {
    let entrant = find_user(&tournaments.games.pool, &path.1).await?;
    let mut locked =
        tournaments.lock_as_organiser(path.0, &caller, HostAction::RemoveEntrant, Some(entrant.id)).await?;
    locked.check_unfinished()?;
    let forfeited = sqlx::query_file_scalar!("src/tournaments/remove.sql", path.0 as _, entrant.id as _);
    let forfeited = forfeited.fetch_all(&mut *locked.tx).await?;
    let answer = locked.answer(&caller).await?;
    for game in forfeited {
        // It counts for nothing now, so no harm is done if it has just ended, or goes on.
        tournaments.games.submit(game, Request::CallOff).await.ok();
    }
    Ok(answer)
}

impl Tournaments {
    fn check(&self, caller: &Identity, new: NewTournament) -> Result<(Plan, Start)> {
        caller.check_may_speak()?;
        let (plan, start) = new.check(self.games.clock.now())?;
        if plan.official && !caller.is_host() {
            return Err(Refusal::NotAHost.into());
        }
        self.changes.spend(&caller.user_id())?;
        Ok((plan, start))
    }

    pub(super) async fn why_no_room(
        &self,
        tx: &mut Tx,
        organiser: UserId,
        plan: &Plan,
    ) -> sqlx::Result<Option<Refusal>> {
        let unfinished = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM tournaments WHERE organiser_id = $1 AND ended_at IS NULL AND (plan -> 'official')::bool = $2"#,
            organiser as _,
            plan.official,
        );
        let most = if plan.official { MOST_UNFINISHED_OFFICIAL } else { MOST_UNFINISHED };
        Ok((unfinished.fetch_one(&mut **tx).await? >= most && self.limited)
            .then_some(Refusal::TooManyTournaments(most)))
    }

    /// A host may do all that an organiser may, and it is recorded. The site's own are for hosts alone.
    async fn lock_as_organiser(
        &self,
        id: TournamentId,
        caller: &Identity,
        action: HostAction,
        entrant: Option<UserId>,
    ) -> Result<Locked<'_>> {
        let mut locked = self.lock(id, caller.user_id()).await?;
        let Tournament { organiser, plan, .. } = &locked.tournament;
        if organiser.id != caller.user_id() || plan.official {
            caller.is_host().then_some(()).ok_or(if plan.official {
                Refusal::NotAHost
            } else {
                Refusal::NotTheOrganiser
            })?;
            let user = entrant.or((!plan.official).then_some(organiser.id));
            let deed = Deed { host: Some(caller.user_id()), action, user, detail: Some(&plan.name) };
            deed.record(&mut locked.tx, locked.moment.now).await?;
        }
        Ok(locked)
    }
}
