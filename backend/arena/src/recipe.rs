use std::fmt;

use sneaky_computer::Dice;
use sneaky_computer::fast::{FLOWER, Knowledge, OTHER_SUN, OWN_SUN, Play, Point, Role};

const LONGEST: usize = 5;
const LINES: [(char, Option<Role>); 4] =
    [('s', Some(OWN_SUN)), ('f', Some(FLOWER)), ('o', Some(OTHER_SUN)), ('v', None)];

/// A player who never looks at the board: a few casts, each anywhere on a kind of line, and then the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe(Vec<(char, Option<Role>)>);

impl Recipe {
    /// All 1,365 of them.
    pub fn all() -> Vec<Self> {
        let longer = |shorter: &Vec<Self>| {
            Some(
                shorter
                    .iter()
                    .flat_map(|start| LINES.map(|line| Self([&start.0[..], &[line]].concat())))
                    .collect(),
            )
        };
        std::iter::successors(Some(vec![Self(Vec::new())]), longer).take(LONGEST + 1).flatten().collect()
    }

    /// A letter for each cast: `s` for the own sun's line, `f` the flower's, `o` the other sun's, `v` a void's.
    pub fn parse(letters: &str) -> Option<Self> {
        let line = |letter| LINES.into_iter().find(|line| line.0 == letter);
        letters.chars().map(line).collect::<Option<_>>().map(Self).filter(|recipe| recipe.0.len() <= LONGEST)
    }

    /// If the line is full, the stone goes on any empty point.
    pub fn play(&self, known: Knowledge, dice: &mut Dice) -> Play {
        let table = known.table();
        let Some(&(_, role)) = self.0.get((table.turn as usize - 1) / 2) else { return Play::End };
        let line = (0..table.stakes.lines).find(|&line| known.rack.role_on(line) == role);
        let on_line = Point::any(table.empty() & line.map_or(0, Point::on_own_line), dice);
        on_line.or_else(|| Point::any(table.empty(), dice)).map_or(Play::End, Play::Cast)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(letter, _)| letter.fmt(f))
    }
}
