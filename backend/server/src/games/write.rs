//! The statements that write a game.

use sneaky_rules::{ActionKind, Event, LogEntry, Move, Round, Seat};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::change::active_at;
use super::{Change, GameFeed, GameRecord};
use crate::accounts::ME;
use crate::live::{CHANNEL, Feed, Notices};

pub async fn insert(connection: &mut PgConnection, record: &GameRecord) -> sqlx::Result<()> {
    let settings = record.game.settings;
    let time = settings.time_control;
    sqlx::query!(
        "INSERT INTO games (id, player1_id, player1_color, win_condition_type, target_wins, starting_seconds,
             increment_seconds, between_round_seconds, from_queue, deadline_at, downtime_ms, created_at, rated, unlisted)
         VALUES ($1, $2, $3::text, $4::text, $5::int, $6::int, $7::int, $8::int, $9, $10, $11, $12, $13, $14)",
        record.id,
        record.player1.id,
        name(settings.player1_color),
        name(settings.win_condition),
        settings.win_condition.target().map(|target| i32::from(target.get())),
        time.map(|time| i32::from(time.starting_seconds.get())),
        time.map(|time| i32::from(time.increment_seconds.get())),
        time.map(|time| i32::from(time.between_round_seconds.get())),
        settings.from_queue,
        record.game.deadline(),
        record.downtime_ms,
        record.created_at,
        record.terms.rated,
        record.terms.unlisted,
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Waits for the rows of the game and its latest round, and gives the game's version.
pub async fn lock(connection: &mut PgConnection, id: Uuid) -> sqlx::Result<i64> {
    let game =
        sqlx::query!("SELECT version, current_round_id FROM games WHERE id = $1 FOR NO KEY UPDATE", id);
    let game = game.fetch_one(&mut *connection).await?;
    let in_round = sqlx::query_scalar!(
        "SELECT game_version FROM rounds WHERE game_id = $1 AND id = $2 FOR NO KEY UPDATE",
        id,
        game.current_round_id,
    );
    Ok(in_round.fetch_optional(connection).await?.map_or(game.version, |version| version.max(game.version)))
}

/// Saves each change with its log entry and notices, and gives the ids of the games saved.
pub async fn save(connection: &mut PgConnection, changes: &[Change]) -> sqlx::Result<Vec<Uuid>> {
    if changes.iter().all(Change::keeps_to_its_round) {
        return save_moves(connection, changes).await;
    }
    let ready = |change: &Change| change.after.game.between_round_state();
    let outcome = |change: &Change| change.after.game.outcome();
    let tiles =
        |seat| of_deal(changes, move |round| round.racks[seat].expose_for_storage().0.map(name).join(","));
    let salt = |seat| of_deal(changes, move |round| round.racks[seat].expose_for_storage().1);
    let event = |change: &Change| match change.entry {
        LogEntry::Event(event) => Some(event),
        LogEntry::Move(_) => None,
    };
    let given_back = |change: &Change| match event(change)? {
        Event::TimeGivenBack(time) => Some(time.num_milliseconds()),
        _ => None,
    };
    let notices = notices(changes);
    let saved = sqlx::query_file_scalar!(
        "src/games/save.sql",
        CHANNEL,
        notices.payloads(),
        // The game
        &each(changes, |c| c.after.id),
        &each(changes, |c| c.after.version),
        &each(changes, |c| name(c.after.game.status())) as _,
        &each(changes, |c| c.after.player2.as_ref().map(|player| player.id)) as _,
        &each(changes, |c| c.after.round_id) as _,
        &each(changes, |c| c.after.game.round_count().cast_signed()),
        &each(changes, |c| c.after.game.round_wins.player1.cast_signed()),
        &each(changes, |c| c.after.game.round_wins.player2.cast_signed()),
        &each(changes, |c| ready(c).is_some_and(|state| state.player1_ready_for_next)),
        &each(changes, |c| ready(c).is_some_and(|state| state.player2_ready_for_next)),
        &each(changes, |c| ready(c).map(|state| state.between_round_started_at)) as _,
        &each(changes, |c| c.after.game.deadline().filter(|_| !c.after.is_in_round())) as _,
        &each(changes, |c| c.after.downtime_ms),
        &each(changes, |c| outcome(c)?.winner.map(name)) as _,
        &each(changes, |c| outcome(c).map(|outcome| name(outcome.reason))) as _,
        &each(changes, |c| c.after.game.wants_rematch().player1),
        &each(changes, |c| c.after.game.wants_rematch().player2),
        &each(changes, |c| c.after.rematch_game_id) as _,
        &each(changes, |c| c.after.game.started_at) as _,
        &each(changes, |c| outcome(c).map(|outcome| outcome.at)) as _,
        // Its round, unless that was already over
        &of_round(changes, |round| Some(name(round.status()))) as _,
        &of_round(changes, |round| Some(name(round.to_move()))) as _,
        &of_round(changes, |round| Some(round.turn.cast_signed())) as _,
        &of_round(changes, |round| Some(round.turn_started_at)) as _,
        &millis(changes, Seat::Player1) as _,
        &millis(changes, Seat::Player2) as _,
        &of_round(changes, |round| Some(round.end?.at)) as _,
        &of_round(changes, |round| round.end?.by.map(name)) as _,
        &of_round(changes, |round| serde_json::to_string(&round.revealed()).ok()) as _,
        &of_round(changes, board) as _,
        &of_round(changes, |round| round.scoring().map(Json)) as _,
        // The racks, at the deal
        &tiles(Seat::Player1) as _,
        &tiles(Seat::Player2) as _,
        &salt(Seat::Player1) as _,
        &salt(Seat::Player2) as _,
        // The log entry
        &each(changes, |c| c.at),
        &each(changes, |c| played(c).map(|played| played.player).or_else(|| event(c)?.player()).map(name))
            as _,
        &each(changes, |c| played(c).map(|played| Json(played.action))) as _,
        &each(changes, |c| played(c).is_some_and(|played| played.timed_out)),
        &each(changes, |c| event(c).map(name)) as _,
        &each(changes, given_back) as _,
        // What the sweeps and the list of live games look for
        &each(changes, |c| c.after.awaits_computer()),
        &each(changes, |c| active_at(c.at)),
        &each(changes, |c| c.after.game.deadline().filter(|_| c.after.is_in_round())) as _,
    );
    saved.fetch_all(connection).await
}

async fn save_moves(connection: &mut PgConnection, changes: &[Change]) -> sqlx::Result<Vec<Uuid>> {
    let revealed = |round: &Round| {
        let turns_tile = round.last_move?.action.kind() == ActionKind::Reveal;
        turns_tile.then(|| serde_json::to_string(&round.revealed()).ok())?
    };
    let notices = notices(changes);
    let saved = sqlx::query_file_scalar!(
        "src/games/save_moves.sql",
        CHANNEL,
        notices.payloads(),
        &each(changes, |c| c.after.id),
        &each(changes, |c| c.after.version),
        &each(changes, |c| c.after.round_id) as _,
        &each(changes, |c| c.after.game.deadline()) as _,
        &of_round(changes, |round| Some(round.turn.cast_signed())) as _,
        &of_round(changes, |round| Some(name(round.to_move()))) as _,
        &millis(changes, Seat::Player1) as _,
        &millis(changes, Seat::Player2) as _,
        &of_round(changes, revealed) as _,
        &of_round(changes, board) as _,
        &each(changes, |c| c.at),
        &each(changes, |c| played(c).map(|played| name(played.player))) as _,
        &each(changes, |c| played(c).map(|played| Json(played.action))) as _,
    );
    saved.fetch_all(connection).await
}

fn played(change: &Change) -> Option<Move> {
    match change.entry {
        LogEntry::Move(played) => Some(played),
        LogEntry::Event(_) => None,
    }
}

fn millis(changes: &[Change], seat: Seat) -> Vec<Option<i32>> {
    of_round(changes, |round| Some(round.clocks?.millis(seat)))
}

fn board(round: &Round) -> Option<String> {
    Some(round.board.to_string())
}

/// They go out even for a change that is not saved. That costs a listener one needless read.
fn notices(changes: &[Change]) -> Notices {
    let mut notices = Notices::default();
    for change in changes {
        let game = &change.after;
        notices.add(GameFeed::KIND, game.id, game.version);
        let detail = super::summary::notice_detail(change);
        for player in game.player_ids() {
            notices.add(ME, player, &detail);
        }
    }
    notices
}

fn each<T>(changes: &[Change], value: impl Fn(&Change) -> T) -> Vec<T> {
    changes.iter().map(value).collect()
}

fn of_round<T>(changes: &[Change], value: impl Fn(&Round) -> Option<T>) -> Vec<Option<T>> {
    let is_written = |change: &Change| change.before.is_in_round() || change.deals_round();
    each(changes, |change| change.after.game.round().filter(|_| is_written(change)).and_then(&value))
}

fn of_deal<T>(changes: &[Change], value: impl Fn(&Round) -> T) -> Vec<Option<T>> {
    each(changes, |change| change.after.game.round().filter(|_| change.deals_round()).map(&value))
}

fn name(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
