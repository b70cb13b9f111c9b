//! A puzzle as one line: `2 031 420 c12 v3 t1204`.
//!
//! That is its number of moves; the lines of the own sun, the flower and the other sun in the solver's rack
//! and in the opponent's; and the round so far. A point is its mover's line and then the other's. `c` is a
//! cast, `t` a transfer, `r` a recovery, `v` a reveal and `s` a swap.

use std::fmt;

use sneaky_rules::Seat;

use super::Puzzle;
use crate::fast::{Event, History, OTHER_SUN, Play, Point, Rack, Stakes, Table};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [own, theirs] =
            [self.own, self.theirs].map(|Rack([sun, flower, other, ..])| format!("{sun}{flower}{other}"));
        write!(f, "{} {own} {theirs}", self.moves)?;
        for Event { play, .. } in self.history.events() {
            write!(f, " {}", ['c', 't', 'r', 'v', 's', 'e'][play.kind()])?;
            if let Play::Reveal(line) = play {
                write!(f, "{line}")?;
            }
            for point in [play.source(), play.target()].into_iter().flatten() {
                write!(f, "{}{}", point.own_line(), point.their_line())?;
            }
        }
        Ok(())
    }
}

impl Puzzle {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let [moves, own, theirs, plays @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else { return None };
        let (own, theirs) = (rack(own)?, rack(theirs)?);
        let opener = if plays.len() % 2 == 0 { Seat::Player1 } else { Seat::Player2 };
        let mut history = History::new(Table::new(Stakes::standard(), opener));
        for text in plays {
            let facing = if history.table().mover == Seat::Player1 { theirs } else { own };
            history.push(Event::against(play(text)?, facing));
        }
        Some(Self { moves: moves.parse().ok()?, own, theirs, history })
    }
}

fn digits(text: &str) -> Option<Vec<u8>> {
    text.bytes().map(|digit| digit.checked_sub(b'0')).collect()
}

fn rack(text: &str) -> Option<Rack> {
    let (mut rack, lines) = (Rack::EMPTY, <[u8; 3]>::try_from(digits(text)?).ok()?);
    rack.0[..=OTHER_SUN].copy_from_slice(&lines);
    Some(rack)
}

fn play(text: &str) -> Option<Play> {
    let (kind, lines) = text.split_at_checked(1)?;
    let point = |own: u8, their: u8| Point::new(own.into(), their.into());
    Some(match (kind, &digits(lines)?[..]) {
        ("c", &[a, b]) => Play::Cast(point(a, b)),
        ("t", &[a, b, c, d]) => Play::Transfer { from: point(a, b), to: point(c, d) },
        ("r", &[a, b]) => Play::Recover(point(a, b)),
        ("v", &[line]) => Play::Reveal(line),
        ("s", &[a, b, c, d]) => Play::Swap { give: point(a, b), take: point(c, d) },
        _ => return None,
    })
}
