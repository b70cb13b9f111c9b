use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use sneaky_rules::{ActionRequest, Color, Move, RoundView, Seat};

use super::held_out::Habit;
use crate::fast::{History, Rack, request};
use crate::style::{Player, Style};
use crate::{Dice, Level, choose};

/// Anything that can take a seat in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Computer(Level),
    Random,
    Greedy,
    Revealer,
    Reader,
    Beginner,
    Bluffer,
    Blocker,
    EarlyEnder,
    /// A new member of the parameterised family in each round.
    Family,
    /// The member of the family with this number.
    Style(u64),
}

const NAMED: [(&str, Contestant); 12] = [
    ("easy", Contestant::Computer(Level::Easy)),
    ("medium", Contestant::Computer(Level::Medium)),
    ("hard", Contestant::Computer(Level::Hard)),
    ("random", Contestant::Random),
    ("greedy", Contestant::Greedy),
    ("revealer", Contestant::Revealer),
    ("reader", Contestant::Reader),
    ("beginner", Contestant::Beginner),
    ("bluffer", Contestant::Bluffer),
    ("blocker", Contestant::Blocker),
    ("early-ender", Contestant::EarlyEnder),
    ("family", Contestant::Family),
];

impl Contestant {
    /// `character` is fixed for a round and picks among a contestant's variants; `seed` is per move.
    pub(super) fn act(
        self,
        seat: Seat,
        player1_color: Color,
        view: &RoundView,
        moves: &[Move],
        character: u64,
        seed: u64,
    ) -> ActionRequest {
        let traits = &mut Dice::seed_from_u64(character);
        let (style, habit) = match self {
            Self::Computer(level) => return choose(level, seat, player1_color, view, moves, seed),
            Self::Random => (Style::RANDOM, None),
            Self::Greedy => (Style::GREEDY, None),
            Self::Revealer => (Style::REVEALER, None),
            Self::Reader => (Style::READER, None),
            Self::Beginner => (Style::BEGINNER, None),
            Self::Family => (Style::numbered(character), None),
            Self::Style(number) => (Style::numbered(number), None),
            Self::Bluffer => (Habit::host(traits), Some(Habit::bluffer(traits))),
            Self::Blocker => (Habit::host(traits), Some(Habit::blocker(traits))),
            Self::EarlyEnder => (Habit::host(traits), Some(Habit::early_ender(traits))),
        };
        let Some(rack) = Rack::in_view(view, seat, player1_color) else { return ActionRequest::EndRound };
        let (player, table) = Player::to_move(&style, rack, &History::new(player1_color, view, moves));
        let dice = &mut Dice::seed_from_u64(seed);
        let usual = player.play(&table, dice);
        request(seat, habit.and_then(|habit| habit.overrule(usual, &player, &table, dice)).unwrap_or(usual))
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = NAMED.iter().find(|(name, _)| *name == text).map(|&(_, contestant)| contestant);
        let numbered = || text.strip_prefix("style-")?.parse().ok().map(Self::Style);
        named
            .or_else(numbered)
            .ok_or_else(|| format!("expected {} or style-NUMBER", NAMED.map(|(name, _)| name).join(", ")))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Style(number) => f.pad(&format!("style-{number}")),
            _ => f.pad(NAMED.iter().find(|(_, named)| named == self).map_or("", |(name, _)| name)),
        }
    }
}
