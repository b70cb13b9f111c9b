//! The statements that save changes. `save.sql` can save any. The three changes that make up nearly all
//! of play each have a statement that writes only what they change.

mod routine;
mod saved_change;

use sneaky_rules::{Event, GameStatus, LogEntry};
use sqlx::types::Json;

use super::Change;
use super::relayed::Relayed;
use super::{GameFeed, summary};
use crate::accounts::ME;
use crate::db::Connection;
use crate::ids::GameId;
use crate::live::{CHANNEL, Feed, Notice};
use saved_change::SavedChange;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Statement {
    AppendMoves,
    EndRounds,
    GetReady,
    SaveAny,
}

impl Statement {
    /// The smallest that can save this change.
    pub fn for_change(change: &Change) -> Self {
        let (before, after) = (&change.before, &change.after);
        let is_routine = !after.game.settings.is_slow()
            && before.downtime_ms == after.downtime_ms
            && before.awaits_computer() == after.awaits_computer();
        match change.entry {
            _ if !is_routine => Self::SaveAny,
            LogEntry::Move(_) if change.leaves_round_row() => Self::AppendMoves,
            LogEntry::Move(played)
                if !played.timed_out && after.game.status() == GameStatus::BetweenRounds =>
            {
                Self::EndRounds
            }
            LogEntry::Event(Event::Ready(_)) => Self::GetReady,
            _ => Self::SaveAny,
        }
    }

    /// Saves each change with its log entry and notices, and gives the ids of the games saved. It skips
    /// a game that is locked, or is no longer at the version before.
    pub async fn run(self, connection: &mut Connection, changes: &[Change]) -> sqlx::Result<Vec<GameId>> {
        let saved = match self {
            Self::AppendMoves => routine::append_moves(connection, changes).await,
            Self::EndRounds => routine::end_rounds(connection, changes).await,
            Self::GetReady => routine::get_ready(connection, changes).await,
            Self::SaveAny => {
                let rows = Json(changes.iter().map(SavedChange::new).collect::<Vec<_>>());
                let save = sqlx::query_file_scalar!("src/games/statements/save.sql", CHANNEL, rows as _);
                save.fetch_optional(connection).await
            }
        };
        saved.map(Option::unwrap_or_default)
    }
}

/// For the game's topic and for each player's `me`. The statement sends them only if it saves the change.
fn notices(change: &Change) -> String {
    let (mut payload, detail) = (String::with_capacity(384), summary::notice_detail(change));
    let (id, version) = (change.after.id, change.after.version);
    match Relayed::of(change) {
        Some(played) => Notice::write(&mut payload, GameFeed::KIND, id, format_args!("{version}/{played}")),
        None => Notice::write(&mut payload, GameFeed::KIND, id, version),
    }
    for player in change.after.player_ids() {
        Notice::write(&mut payload, ME, player, &detail);
    }
    payload
}
