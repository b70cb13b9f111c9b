//! A tournament for a calendar, and its results for a spreadsheet.

use actix_web::http::header::ContentDisposition;
use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, get};
use chrono::TimeDelta;
use icalendar::{Alarm, Calendar, Component, Event, EventLike, EventStatus};

use super::Tournaments;
use super::contest::Contest;
use super::locked::REMIND_BEFORE;
use super::record::{Status, Tournament};
use super::view::StandingView;
use crate::accounts::{MaybeCaller, ToRead};
use crate::db::Pool;
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::ids::TournamentId;

/// Only an arena's is known beforehand.
const USUAL_LENGTH: TimeDelta = TimeDelta::hours(1);
/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn routes(config: &mut Routes) {
    config.service(get_calendar).service(get_results);
}

/// A tournament as an iCalendar event
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), security((), ("bearer" = [])), responses((status = 200, body = String, content_type = "text/calendar")))]
#[get("/tournaments/{id}/calendar.ics")]
async fn get_calendar(
    tournaments: Data<Tournaments>,
    _caller: MaybeCaller<ToRead>,
    id: Path<TournamentId>,
) -> Result<HttpResponse> {
    let Tournament { plan, starts_at, status, version, .. } =
        Tournament::load(&tournaments.games.pool, *id, None).await?;
    let url = format!("{}/tournaments/{id}", tournaments.site_url);
    let event = Event::new()
        .uid(&id.to_string())
        .sequence(version.try_into().unwrap_or(u32::MAX))
        .timestamp(tournaments.games.clock.now())
        .summary(&plan.name)
        .description(&url)
        .url(&url)
        .starts(starts_at)
        .ends(starts_at + plan.length().unwrap_or(USUAL_LENGTH))
        .status(if status == Status::Cancelled { EventStatus::Cancelled } else { EventStatus::Confirmed })
        .alarm(Alarm::display(&plan.name, -REMIND_BEFORE))
        .done();
    Ok(file("text/calendar", "ics", Calendar::new().push(event).to_string().into()))
}

/// A tournament's standings as CSV
///
/// A name that a spreadsheet would take for a formula or a number has an apostrophe before it.
#[utoipa::path(tag = "tournaments", params(("id" = TournamentId, Path)), security((), ("bearer" = [])), responses((status = 200, body = String, content_type = "text/csv")))]
#[get("/tournaments/{id}/results.csv")]
async fn get_results(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    id: Path<TournamentId>,
) -> Result<HttpResponse> {
    let standings = Contest::read(&pool, *id).await?.1.standings();
    Ok(file("text/csv", "csv", as_csv(standings).map_err(Error::internal)?))
}

fn as_csv(standings: Vec<StandingView>) -> anyhow::Result<Vec<u8>> {
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record([
        "rank",
        "username",
        "displayName",
        "points",
        "tieBreak",
        "roundsWon",
        "withdrawn",
        "bot",
    ])?;
    for StandingView { rank, user, points, tie_break, rounds_won, withdrawn, .. } in standings {
        let names = [user.username, user.display_name.unwrap_or_default()].map(as_text);
        sheet.serialize((rank, names, points, tie_break, rounds_won, withdrawn, user.bot))?;
    }
    Ok(sheet.into_inner()?)
}

/// Where a spreadsheet splits at semicolons, a cell can also begin after one.
fn as_text(name: String) -> String {
    let stays_text = name.chars().next().is_none_or(|first| first.is_alphabetic() || first == '_');
    format!("{}{}", if stays_text { "" } else { "'" }, name.replace(';', ";'"))
}

fn file(media_type: &str, extension: &str, body: Vec<u8>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(format!("{media_type}; charset=utf-8"))
        .insert_header(ContentDisposition::attachment(format!("sneaky-town-tournament.{extension}")))
        .body(body)
}
