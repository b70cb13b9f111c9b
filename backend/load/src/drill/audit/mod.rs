//! The checks that follow the faults.

mod compare;
mod once;
mod replay;
mod rows;
mod stored;
mod tournaments;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::json;

use super::client::Client;
use super::findings::Check;
use super::site::Site;
use compare::check_fields;
use replay::replay;
use stored::StoredGame;

/// How much the checks had to go on.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Coverage {
    games: usize,
    moves_stored: usize,
    moves_acknowledged: usize,
    moves_resent: usize,
    /// Committed, with the answer lost in a fault.
    moves_stored_without_ack: usize,
    deadlines_fired: usize,
    sockets_closed_for_restart: u32,
    tournaments: usize,
    arena_got_back_ms: Option<i64>,
    /// From the database's return until every client had seen its game go on.
    slowest_recovery_ms: u128,
}

pub async fn run(site: &Site) -> Result<Coverage> {
    let (mut database, findings) = (site.database.connect().await?, &site.scene.findings);
    let clients_catch_up = async || {
        let games = StoredGame::all(&mut database).await?;
        site.clients
            .iter()
            .try_for_each(|client| check_last_state(client, &games).context(client.to_string()))
    };
    findings.note(Check::LastState, site.patience.until(clients_catch_up).await);

    let season_ends =
        async || site.season.is_at_rest.get().then_some(()).context("a tournament does not end");
    findings.note(Check::NotStuck, site.patience.until(season_ends).await);
    let given_back = site.patience.until(async || tournaments::time_given_back(site).await).await;
    let arena_got_back_ms =
        findings.note(Check::TimeGivenBack, given_back).map(|time| time.num_milliseconds());

    let mut games = StoredGame::all(&mut database).await?;
    findings.note(Check::Tournaments, tournaments::check(site, &games).await);
    games.retain(|game| !site.resigned_games.borrow().iter().any(|id| game.row["id"] == json!(id)));
    for game in &games {
        let outcome = replay(game).and_then(|replayed| rows::check(game, &replayed));
        findings.note(Check::Replay, outcome.with_context(|| format!("game {}", game.row["id"])));
    }
    let (ledger, stored_moves) = (site.scene.ledger.borrow(), games.iter().flat_map(|game| &game.moves));
    for discrepancy in once::discrepancies(&ledger, stored_moves.clone()) {
        findings.fail(Check::ExactlyOnce, discrepancy);
    }

    let moves_stored = stored_moves.clone().count();
    let moves_acknowledged = ledger.values().filter(|sent| sent.times_acknowledged > 0).count();
    let deadlines_fired = stored_moves.filter(|played| played.timed_out).count();
    Ok(Coverage {
        games: games.len(),
        moves_stored,
        moves_acknowledged,
        moves_resent: ledger.values().filter(|sent| sent.times_sent > 1).count(),
        moves_stored_without_ack: moves_stored.saturating_sub(moves_acknowledged + deadlines_fired),
        deadlines_fired,
        sockets_closed_for_restart: site.scene.sockets_closed_for_restart.get(),
        tournaments: site.season.played.borrow().len(),
        arena_got_back_ms,
        slowest_recovery_ms: site.slowest_recovery.get().as_millis(),
    })
}

/// The client must hold its own view of the game that the log gives.
fn check_last_state(client: &Client, games: &[StoredGame]) -> Result<()> {
    ensure!(!client.has_unanswered_request.get(), "a request is still unanswered");
    let id = json!(client.game.get());
    let replayed = replay(games.iter().find(|game| game.row["id"] == id).context("the game is not stored")?)?;
    let state = client.state.borrow();
    check_fields("game", &json!({"id": id, "version": replayed.version}), &state)?;
    check_fields("game", &json!(replayed.game.view(client.seat)), &state)
}
