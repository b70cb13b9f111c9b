//! Habits that the computer is never trained against. They show how it fares against a player it does
//! not expect, so keep them out of the league and out of any tuning.

use rand::RngExt;
use sneaky_computer::Dice;
use sneaky_computer::fast::{Knowledge, Play, Point};
use sneaky_computer::style::{Hunch, Style, placement_at};

use crate::scripts::{READER, REVEALER};

#[derive(Clone, Copy)]
pub enum Habit {
    /// Opens with stones along the line of one of its voids, as if its sun lay there.
    Bluff { stones: u32 },
    /// Opens with stones on the opposing line where the opponent has most.
    Block { stones: u32 },
    /// Ends on modest odds, and soon in any case.
    EndEarly { confidence: f32, by_own_turn: u32 },
}

impl Habit {
    /// How the player acts when its habit has nothing to say.
    pub fn host(traits: &mut Dice) -> Style {
        [Style::GREEDY, READER, REVEALER][traits.random_range(0..3)]
    }

    pub fn bluffer(traits: &mut Dice) -> Self {
        Self::Bluff { stones: traits.random_range(1..=3) }
    }

    pub fn blocker(traits: &mut Dice) -> Self {
        Self::Block { stones: traits.random_range(2..=4) }
    }

    pub fn early_ender(traits: &mut Dice) -> Self {
        Self::EndEarly { confidence: traits.random_range(0.35..0.6), by_own_turn: traits.random_range(5..=8) }
    }

    pub fn play(self, host: &Style, known: Knowledge, dice: &mut Dice) -> Play {
        let usual = host.play(known, dice);
        if usual == Play::End { usual } else { self.overrule(host, known, dice).unwrap_or(usual) }
    }

    fn overrule(self, host: &Style, known: Knowledge, dice: &mut Dice) -> Option<Play> {
        let table = known.table();
        let (side, own_turn, mut lines) = (table.side(), table.turn.div_ceil(2), 0..table.stakes.lines);
        let targets = match self {
            Self::Bluff { stones } if own_turn <= stones => {
                table.empty() & Point::on_own_line(lines.find(|&line| known.rack.role_on(line).is_none())?)
            }
            Self::Block { stones } if side.theirs != 0 && table.turn / 2 <= stones => {
                let on_lines = lines.map(|line| Point::on_their_lines(1 << line));
                let open = table.empty() & on_lines.max_by_key(|line| (side.theirs & line).count_ones())?;
                let is_useful = |point: &Point| known.rack.role_on(point.own_line()).is_some();
                let useful = Point::each(open).filter(is_useful).map(Point::bit).sum();
                if useful == 0 { open } else { useful }
            }
            Self::EndEarly { confidence, by_own_turn } => {
                let ends = own_turn >= by_own_turn || Hunch::new(host, known).ending_chance >= confidence;
                return ends.then_some(Play::End);
            }
            _ => return None,
        };
        placement_at(targets, table, dice)
    }
}
