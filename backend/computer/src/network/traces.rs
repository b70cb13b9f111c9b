//! The marks that a round's moves have left on the board. They are the network's only memory.

use sneaky_rules::Seat;

use crate::fast::{History, Play, Point};

/// What is left of a memory after each turn.
const FADING: f32 = 0.85;

/// What one player has done on one point.
#[derive(Clone, Copy, Default)]
pub struct Trace {
    placements: u8,
    /// The placements made after this player had turned the opposing tile that looks at the point.
    informed: u8,
    /// The number of this player's first placement here, among all their placements, from 1.
    first_as: u8,
    swaps_onto: u8,
    swaps_away: u8,
    turns_held: u16,
    /// Turns, or 0 for never.
    arrived: u16,
    left: u16,
}

impl Trace {
    pub const INPUTS: usize = 12;

    pub fn inputs(&self, is_held: bool, turn: u32) -> [f32; Self::INPUTS] {
        if self.arrived == 0 && self.left == 0 && !is_held {
            return [0.0; Self::INPUTS];
        }
        let age = |since: u16| turn as i32 - i32::from(since);
        let freshness = |since: u16| if since == 0 { 0.0 } else { FADING.powi(age(since) - 1) };
        let count = |times: u8| f32::from(times).sqrt().min(2.0);
        [
            f32::from(is_held),
            count(self.placements),
            count(self.informed),
            f32::from(self.first_as == 1),
            f32::from(self.first_as == 2),
            if self.first_as == 0 { 0.0 } else { FADING.powi(i32::from(self.first_as) - 1) },
            count(self.swaps_onto),
            count(self.swaps_away),
            (f32::from(self.turns_held) / 16.0).min(2.0),
            f32::from(self.arrived != 0 && age(self.arrived) <= 2),
            freshness(self.arrived),
            freshness(self.left),
        ]
    }
}

/// One player's traces.
pub struct Traces {
    /// By the points of the player who is looking.
    pub points: [Trace; Point::COUNT],
    /// How many plays of each kind.
    pub kinds: [u16; Play::KINDS],
    pub last: Option<Play>,
}

impl Traces {
    /// Those of `seat`, and then the opponent's.
    pub fn of(history: &History, seat: Seat) -> [Self; 2] {
        let blank = || Self { points: [Trace::default(); Point::COUNT], kinds: [0; Play::KINDS], last: None };
        let (mut both, mut placed) = ([blank(), blank()], [0_u8; 2]);
        for (table, event) in history.steps() {
            let (play, turn, who) = (event.play, table.turn as u16, usize::from(table.mover != seat));
            let index = |point: Point| if who == 0 { point } else { point.flipped() }.index();
            let (traces, is_swap) = (&mut both[who], matches!(play, Play::Swap { .. }));
            traces.kinds[play.kind()] += 1;
            traces.last = Some(play);
            Point::each(table.side().mine).for_each(|point| traces.points[index(point)].turns_held += 1);
            if let Some(from) = play.source() {
                let trace = &mut traces.points[index(from)];
                trace.left = turn;
                trace.swaps_away += u8::from(is_swap);
            }
            let Some(to) = play.target() else { continue };
            let trace = &mut traces.points[index(to)];
            trace.arrived = turn;
            trace.informed =
                trace.informed.saturating_add(u8::from(table.side().hidden >> to.their_line() & 1 == 0));
            if is_swap {
                trace.swaps_onto += 1;
            } else {
                placed[who] = placed[who].saturating_add(1);
                trace.placements = trace.placements.saturating_add(1);
                trace.first_as = if trace.first_as == 0 { placed[who] } else { trace.first_as };
            }
        }
        both
    }

    pub fn placements_on(&self, points: impl Iterator<Item = Point>) -> f32 {
        points.map(|point| f32::from(self.points[point.index()].placements)).sum()
    }
}
