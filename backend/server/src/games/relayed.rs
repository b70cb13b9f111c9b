//! A move or a ready that travels in its own notice, so that other nodes can play it on their copy of
//! the game and need not load it again. Every viewer may know all that it holds.

use std::fmt::{self, Display};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sneaky_rules::{Action, Event, LogEntry, PlayerCommand, Seat, Timestamp};

use super::milliseconds::{lag_ms, millis};
use super::{Change, GameRecord, Request};
use crate::db::Moment;

/// When, by whom, the action unless it is a ready, and the lag given back.
#[derive(Serialize, Deserialize)]
pub struct Relayed(
    #[serde(with = "chrono::serde::ts_milliseconds")] Timestamp,
    Seat,
    Option<Action>,
    Option<i32>,
);

impl Relayed {
    /// `None` if the rules alone would not give the same game: a deal is secret, and effects change more.
    pub fn of(change: &Change) -> Option<Self> {
        let (seat, action, lag) = match change.entry {
            LogEntry::Move(played) if !played.timed_out => {
                (played.player, Some(played.action), lag_ms(played))
            }
            LogEntry::Event(Event::Ready(seat)) if !change.deals_round() => (seat, None, None),
            _ => return None,
        };
        let is_plain = !change.ends_game()
            && !change.before.is_left_by(seat)
            && change.before.downtime_ms == change.after.downtime_ms;
        is_plain.then_some(Self(change.at, seat, action, lag))
    }

    /// The next version of the game, if `text` holds what made it.
    pub fn follow(record: &Arc<GameRecord>, text: &str) -> Option<Arc<GameRecord>> {
        let Self(now, seat, action, lag) = serde_json::from_str(text).ok()?;
        let command = action.map_or(PlayerCommand::Ready { round: None }, |action| PlayerCommand::Move {
            action: action.into(),
            round: None,
            turn: None,
            round_trip: millis(lag),
        });
        let request = Request::Player(record.player(seat)?.id, command);
        let change =
            Change::requested(record, &request, Moment { now, downtime_ms: record.downtime_ms }).ok()??;
        (!change.deals_round()).then_some(change.after)
    }
}

impl Display for Relayed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&sonic_rs::to_string(self).map_err(|_| fmt::Error)?)
    }
}
