use sneaky_rules::setup::CHARMS;
use sneaky_rules::{Charm, Color, ExtraPoints, Tile, Variant};

use super::{Point, Points, members, role_of};

/// What a charm is to one player.
pub type Role = usize;
pub const OWN_SUN: Role = 0;
pub const FLOWER: Role = 1;
pub const OTHER_SUN: Role = 2;
pub const MOON: Role = 3;
pub const THORN: Role = 4;
pub const ROLES: usize = 5;

/// The same charm's role for the opponent.
pub const fn mirror(role: Role) -> Role {
    if role <= OTHER_SUN { OTHER_SUN - role } else { role }
}

/// The board, the charms and the points of one round. They are the same for both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub lines: usize,
    /// The set of roles that are in play.
    roles: u8,
    /// What a stone on each charm earns, by its role for the stone's owner. 0 if it is not in play.
    pub worth: [i32; ROLES],
    /// What turning a void earns.
    pub void_worth: i32,
}

impl Stakes {
    /// `tiles` are those of one rack, in any order.
    pub fn new(variant: Variant, extra: ExtraPoints, tiles: &[Tile]) -> Self {
        let (lines, void_worth) = (variant.board_size.index(), variant.scoring.for_voids(1));
        let mut stakes = Self { lines, roles: 0, worth: [0; ROLES], void_worth };
        for charm in Charm::all().filter(|charm| tiles.contains(&charm.tile())) {
            let role = role_of(charm, Color::Blue);
            stakes.roles |= 1 << role;
            stakes.worth[role] = variant.scoring.for_charm(charm, Color::Blue, extra);
        }
        stakes
    }

    pub fn standard() -> Self {
        Self::new(Variant::STANDARD, ExtraPoints::STANDARD, &CHARMS.map(Charm::tile))
    }

    pub fn roles(&self) -> impl Iterator<Item = Role> + Clone + use<> {
        members(self.roles)
    }

    pub const fn has(&self, role: Role) -> bool {
        self.roles >> role & 1 == 1
    }

    /// The set of one player's lines.
    pub const fn all_lines(&self) -> u8 {
        (1 << self.lines) - 1
    }

    pub const fn lattice(&self) -> Points {
        Point::on_their_lines(self.all_lines()) & (Point::new(self.lines, 0).bit() - 1)
    }

    /// The most that one thing wins or loses. Doubling all points changes no game, so players judge
    /// points as shares of this.
    pub fn scale(&self) -> f32 {
        self.worth.iter().fold(self.void_worth.abs().max(1), |most, worth| most.max(worth.abs())) as f32
    }
}
