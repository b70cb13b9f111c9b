use sneaky_rules::setup::{STONES, SWAP_SLOTS};
use sneaky_rules::{PerSeat, Seat};

use super::{Play, Point, Points, ROLES, Rack, Role, Stakes, members, mirror};

/// The public facts from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub mine: Points,
    pub theirs: Points,
    pub reserve: u8,
    /// The set of opposing lines whose tiles this player has not turned.
    pub hidden: u8,
    /// For each of this player's roles, the set of opposing lines that the turned tiles leave open.
    pub open: [u8; ROLES],
    pub voids_turned: i32,
}

impl Side {
    /// The role, for this player, of the charm that they turned up on this opposing line.
    pub fn turned_on(&self, line: usize) -> Option<Role> {
        (0..ROLES).find(|&role| self.open[role] & !self.hidden == 1 << line)
    }

    fn turn_tile(&mut self, line: u8, shown: Option<Role>) {
        self.hidden &= !(1 << line);
        self.voids_turned += i32::from(shown.is_none());
        for (role, open) in self.open.iter_mut().enumerate() {
            *open = if shown == Some(role) { 1 << line } else { *open & !(1 << line) };
        }
    }
}

/// A play with its public result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub play: Play,
    /// The charm that a reveal turned up, by its role for the mover.
    pub shown: Option<Role>,
}

impl Event {
    pub fn against(play: Play, their_rack: Rack) -> Self {
        let shown = match play {
            Play::Reveal(line) => their_rack.role_on(line.into()).map(mirror),
            _ => None,
        };
        Self { play, shown }
    }
}

/// The public state of a round. It holds no hidden tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub stakes: Stakes,
    pub sides: PerSeat<Side>,
    pub mover: Seat,
    pub turn: u32,
    pub swaps_left: u8,
}

impl Table {
    pub fn new(stakes: Stakes, opener: Seat) -> Self {
        let hidden = stakes.all_lines();
        let open = std::array::from_fn(|role| if stakes.has(role) { hidden } else { 0 });
        let side = Side { mine: 0, theirs: 0, reserve: STONES as u8, hidden, open, voids_turned: 0 };
        Self { stakes, sides: PerSeat::new(side, side), mover: opener, turn: 1, swaps_left: SWAP_SLOTS as u8 }
    }

    /// The side of the player to move.
    pub fn side(&self) -> &Side {
        &self.sides[self.mover]
    }

    /// The empty points, as the mover numbers them.
    pub fn empty(&self) -> Points {
        self.stakes.lattice() & !(self.side().mine | self.side().theirs)
    }

    pub fn can_swap(&self) -> bool {
        let side = self.side();
        side.reserve > 0 && side.mine != 0 && side.theirs != 0 && self.swaps_left > 0
    }

    /// Every legal play, ending last.
    pub fn plays(&self) -> Vec<Play> {
        let (side, empty) = (self.side(), Point::each(self.empty()));
        let mut plays = Vec::new();
        if side.reserve > 0 {
            plays.extend(empty.clone().map(Play::Cast));
            plays.extend(members(side.hidden).map(|line| Play::Reveal(line as u8)));
        }
        let takeable = Point::each(if self.can_swap() { side.theirs } else { 0 });
        for from in Point::each(side.mine) {
            plays.push(Play::Recover(from));
            plays.extend(empty.clone().map(|to| Play::Transfer { from, to }));
            plays.extend(takeable.clone().map(|take| Play::Swap { give: from, take }));
        }
        plays.push(Play::End);
        plays
    }

    pub fn points(&self, seat: Seat, own: Rack, theirs: Rack) -> i32 {
        let side = &self.sides[seat];
        let earned = |role| i32::from(own.charm(role, theirs).is_in(side.mine)) * self.stakes.worth[role];
        (0..ROLES).map(earned).sum::<i32>() + side.voids_turned * self.stakes.void_worth
    }

    /// A player's points less the opponent's. Ending the round wins if it is above zero.
    pub fn lead(&self, seat: Seat, own: Rack, theirs: Rack) -> i32 {
        self.points(seat, own, theirs) - self.points(seat.opponent(), theirs, own)
    }

    /// Shows `visit` each rack that this player's opponent could hold: at most 2,520.
    pub fn each_fitting_rack(&self, seat: Seat, mut visit: impl FnMut(Rack)) {
        fn place(open: &[u8; ROLES], role: Role, taken: u8, mut rack: Rack, visit: &mut impl FnMut(Rack)) {
            let Some(role) = (role..ROLES).find(|&role| open[role] != 0) else { return visit(rack) };
            for line in members(open[role] & !taken) {
                rack.0[mirror(role)] = line as u8;
                place(open, role + 1, taken | 1 << line, rack, visit);
            }
        }
        place(&self.sides[seat].open, 0, 0, Rack::EMPTY, &mut visit);
    }

    pub fn fitting_racks(&self, seat: Seat) -> Vec<Rack> {
        let mut racks = Vec::new();
        self.each_fitting_rack(seat, |rack| racks.push(rack));
        racks
    }

    /// The play must be legal.
    pub fn apply(&mut self, event: Event) {
        let PerSeat { player1, player2 } = &mut self.sides;
        let (side, other) = if self.mover == Seat::Player1 { (player1, player2) } else { (player2, player1) };
        for point in [event.play.source(), event.play.target()].into_iter().flatten() {
            side.mine ^= point.bit();
            other.theirs ^= point.flipped().bit();
        }
        match event.play {
            Play::Cast(_) => side.reserve -= 1,
            Play::Recover(_) => side.reserve += 1,
            Play::Reveal(line) => {
                side.turn_tile(line, event.shown);
                side.reserve -= 1;
            }
            Play::Swap { give, take } => {
                side.theirs ^= give.bit() | take.bit();
                other.mine ^= give.flipped().bit() | take.flipped().bit();
                side.reserve -= 1;
                self.swaps_left -= 1;
            }
            Play::Transfer { .. } | Play::End => {}
        }
        self.mover = self.mover.opponent();
        self.turn += 1;
    }

    pub fn after(mut self, event: Event) -> Self {
        self.apply(event);
        self
    }
}
