use rand::seq::SliceRandom;
use sneaky_rules::setup::MAX_LINES;

use super::{Point, ROLES, Role, Stakes, mirror};
use crate::Dice;

/// The line of each charm, by its role for the rack's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rack(pub [u8; ROLES]);

impl Rack {
    /// A charm that is not in play is on a line that no board has, where no stone can be.
    pub const EMPTY: Self = Self([MAX_LINES as u8; ROLES]);

    pub fn shuffled(stakes: &Stakes, dice: &mut Dice) -> Self {
        let mut lines: [u8; MAX_LINES] = std::array::from_fn(|line| line as u8);
        lines[..stakes.lines].shuffle(dice);
        let mut rack = Self::EMPTY;
        stakes.roles().zip(lines).for_each(|(role, line)| rack.0[role] = line);
        rack
    }

    pub const fn line(self, role: Role) -> usize {
        self.0[role] as usize
    }

    /// `None` for a void.
    pub fn role_on(self, line: usize) -> Option<Role> {
        (0..ROLES).find(|&role| self.line(role) == line)
    }

    /// Where the charm lies that has this role for this rack's owner.
    pub const fn charm(self, role: Role, theirs: Rack) -> Point {
        Point::new(self.line(role), theirs.line(mirror(role)))
    }
}
