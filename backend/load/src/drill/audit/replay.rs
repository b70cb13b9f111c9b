//! Plays a stored log through the rules.

use anyhow::{Context, Result, bail, ensure};
use chrono::TimeDelta;
use sneaky_rules::{Command, Game, LogEntry, PlayerCommand, Racks, Round, Seat, Step, Timestamp};

use super::stored::{StoredEvent, StoredGame, StoredMove};

pub struct Replayed {
    pub game: Game,
    /// Each as its row must have it: as it ended, or else as it was when the row was last written.
    pub rounds: Vec<Round>,
    pub version: u64,
}

/// Events carry their versions, and moves fill the versions between.
pub fn replay(stored: &StoredGame) -> Result<Replayed> {
    let deals = stored.deals()?;
    let mut game = Game::pending(
        stored.column("settings")?,
        stored.column("player1_color")?,
        stored.column::<Timestamp>("created_at")? + TimeDelta::days(1),
    );
    let (mut moves, mut events) = (stored.moves.iter(), stored.events.iter().peekable());
    let (mut rounds, mut version) = (Vec::new(), 0);
    while moves.len() + events.len() > 0 {
        version += 1;
        game = match events.next_if(|event| event.version == version) {
            Some(event) => after_event(&game, event, &deals).with_context(|| format!("{event:?}"))?,
            None => {
                let played = moves.next().with_context(|| format!("nothing made version {version}"))?;
                after_move(&game, played, &deals).with_context(|| format!("{played:?}"))?
            }
        };
        let index = game.round_count().saturating_sub(1) as usize;
        let written_at = stored.rounds.get(index).and_then(|row| row["game_version"].as_u64());
        if let Some(round) = game.round().filter(|round| round.end.is_some() || Some(version) == written_at) {
            rounds.truncate(index);
            rounds.push(*round);
        }
    }
    Ok(Replayed { game, rounds, version })
}

fn after_move(game: &Game, stored: &StoredMove, deals: &[Racks]) -> Result<Game> {
    let (round, turn) = (Some(stored.round_number), Some(stored.turn_number));
    let round_trip = TimeDelta::milliseconds(stored.lag_ms.unwrap_or(0));
    let asked = Command::Player(
        stored.player,
        PlayerCommand::Move { action: stored.action.into(), round, turn, round_trip },
    );
    let step =
        apply(game, if stored.timed_out { Command::FireDeadline } else { asked }, stored.timestamp, deals)?;
    let LogEntry::Move(played) = step.entry else { bail!("the rules give {:?}", step.entry) };
    let clocks = Seat::BOTH.map(|seat| Some(played.time_remaining?.millis(seat)));
    let stored_clocks = [stored.player1_time_remaining_ms, stored.player2_time_remaining_ms];
    ensure!(
        (played.turn_number, played.player, played.action, clocks)
            == (stored.turn_number, stored.player, stored.action, stored_clocks),
        "the rules give {played:?}"
    );
    Ok(step.game)
}

fn after_event(game: &Game, stored: &StoredEvent, deals: &[Racks]) -> Result<Game> {
    let command = match (stored.r#type.as_str(), stored.player, stored.given_back_ms) {
        ("start", ..) => Command::Start,
        ("ready", Some(seat), _) => Command::Player(seat, PlayerCommand::Ready { round: None }),
        ("rematch", Some(seat), _) => Command::Player(seat, PlayerCommand::Rematch),
        ("rematchCalledOff", Some(seat), _) => Command::Player(seat, PlayerCommand::CallOffRematch),
        ("timeGivenBack", _, Some(ms)) => Command::GiveBack(TimeDelta::milliseconds(ms)),
        _ => bail!("nothing in the drill should cause this"),
    };
    Ok(apply(game, command, stored.timestamp, deals)?.game)
}

fn apply(game: &Game, command: Command, at: Timestamp, deals: &[Racks]) -> Result<Step> {
    // After the last round the racks are not used, or else the rounds will not match.
    let racks = deals.get(game.round_count() as usize).or(deals.last()).context("no round is stored")?;
    game.apply(command, at, || *racks)?.context("it changes nothing")
}
