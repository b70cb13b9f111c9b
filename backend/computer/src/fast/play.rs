use rand::RngExt;

use crate::Dice;

/// One more than the most lines, so that a line of points is one byte of a set.
const STRIDE: usize = 8;

/// A point as one player sees it, numbered along that player's own lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point(pub u8);

/// A set of points, one bit each.
pub type Points = u64;

impl Point {
    pub const COUNT: usize = STRIDE * STRIDE;

    pub const fn new(own_line: usize, their_line: usize) -> Self {
        Self((own_line * STRIDE + their_line) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn own_line(self) -> usize {
        self.index() / STRIDE
    }

    pub const fn their_line(self) -> usize {
        self.index() % STRIDE
    }

    /// The same point as the opponent sees it.
    pub const fn flipped(self) -> Self {
        Self::new(self.their_line(), self.own_line())
    }

    pub const fn bit(self) -> Points {
        1 << self.0
    }

    pub const fn is_in(self, set: Points) -> bool {
        set & self.bit() != 0
    }

    pub fn each(set: Points) -> impl Iterator<Item = Point> + Clone {
        members(set).map(|index| Point(index as u8))
    }

    pub fn any(set: Points, dice: &mut Dice) -> Option<Point> {
        any_of(set, dice).map(Point)
    }

    pub const fn on_own_line(line: usize) -> Points {
        0xff << (line * STRIDE)
    }

    /// `lines` is a set of the opponent's lines.
    pub const fn on_their_lines(lines: u8) -> Points {
        Points::from_le_bytes([lines; STRIDE])
    }
}

/// The indices of the set bits, lowest first.
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The index of a random one of the set bits.
pub fn any_of(set: impl Into<u64>, dice: &mut Dice) -> Option<u8> {
    let set = set.into();
    let skipped = dice.random_range(0..set.count_ones().max(1));
    members(set).nth(skipped as usize).map(|index| index as u8)
}

/// An action, in the mover's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    Cast(Point),
    Transfer { from: Point, to: Point },
    Recover(Point),
    Reveal(u8),
    Swap { give: Point, take: Point },
    End,
}

impl Play {
    /// How many kinds there are.
    pub const KINDS: usize = 6;

    pub const fn kind(self) -> usize {
        match self {
            Self::Cast(_) => 0,
            Self::Transfer { .. } => 1,
            Self::Recover(_) => 2,
            Self::Reveal(_) => 3,
            Self::Swap { .. } => 4,
            Self::End => 5,
        }
    }

    /// The point that the mover's stone arrives on.
    pub const fn target(self) -> Option<Point> {
        match self {
            Self::Cast(to) | Self::Transfer { to, .. } | Self::Swap { take: to, .. } => Some(to),
            Self::Recover(_) | Self::Reveal(_) | Self::End => None,
        }
    }

    /// The point that the mover's stone leaves.
    pub const fn source(self) -> Option<Point> {
        match self {
            Self::Recover(from) | Self::Transfer { from, .. } | Self::Swap { give: from, .. } => Some(from),
            Self::Cast(_) | Self::Reveal(_) | Self::End => None,
        }
    }
}
