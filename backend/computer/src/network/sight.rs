//! What the network sees. Training and play both get it from [`Sight::new`].

use sneaky_rules::setup::{STONES, SWAP_SLOTS};

use super::traces::{Trace, Traces};
use crate::fast::{
    FLOWER, Knowledge, MOON, OTHER_SUN, OWN_SUN, Play, Point, Points, ROLES, Role, Stakes, THORN, mirror,
};

pub const POINT_INPUTS: usize = 2 * Trace::INPUTS + 4;
pub const LINE_INPUTS: usize = 16;
pub const TABLE_INPUTS: usize = 56;

/// A hurried player ends the round by this turn, so that nobody can keep it going.
pub const LAST_TURN: u32 = 50;

/// The part that the network is asked to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Must end the round by [`LAST_TURN`], and expects an opponent who need not. Hard plays so.
    Hurried,
    /// Must end the round within a few moves. Training uses it to find quick ways to beat hard.
    Hasty { last_turn: u32 },
    /// Plays as a hurried one does in the first half of its time, however late it is. The coach does so.
    Unhurried,
    /// Plays against a hurried opponent, and can wait for ever.
    Patient,
    /// Does not play, but judges what an ordinary player's moves give away.
    Onlooker,
}

impl Stance {
    /// The turn by which it must end the round, if there is one.
    pub fn last_turn(self) -> Option<u32> {
        match self {
            Self::Hurried => Some(LAST_TURN),
            Self::Hasty { last_turn } => Some(last_turn),
            Self::Unhurried | Self::Patient | Self::Onlooker => None,
        }
    }
}

/// A list of inputs for each point, for each line, and for the table as a whole.
pub struct Sight {
    /// Along each of the player's own lines in turn.
    pub points: Vec<[f32; POINT_INPUTS]>,
    pub own_lines: Vec<[f32; LINE_INPUTS]>,
    pub opposing_lines: Vec<[f32; LINE_INPUTS]>,
    pub table: [f32; TABLE_INPUTS],
    pub stance: Stance,
    /// Where the turned tiles leave room for a charm.
    pub possible_charms: Points,
    pub ending_chance_from_tiles: f64,
}

impl Sight {
    pub fn new(known: Knowledge, stance: Stance) -> Self {
        let table = known.table();
        let (stakes, side, other) =
            (&table.stakes, &table.sides[known.seat], &table.sides[known.seat.opponent()]);
        let traces = Traces::of(known.history, known.seat);
        let (mut points, mut possible_charms) = (Vec::with_capacity(stakes.lines.pow(2)), 0);
        for line in 0..stakes.lines {
            let role = known.rack.role_on(line);
            let ([to_me, to_them], open) = (shares(stakes, role), role.map_or(0, |role| side.open[role]));
            let possible = Point::on_own_line(line) & Point::on_their_lines(open);
            possible_charms |= possible;
            points.extend(Point::each(Point::on_own_line(line) & stakes.lattice()).map(|point| {
                let chance = if point.is_in(possible) { 1.0 / open.count_ones() as f32 } else { 0.0 };
                joined(&[
                    &traces[0].points[point.index()].inputs(point.is_in(side.mine), table.turn),
                    &traces[1].points[point.index()].inputs(point.is_in(side.theirs), table.turn),
                    &[f32::from(chance > 0.0), chance, chance * to_me, chance * to_them],
                ])
            }));
        }
        // `turner` is the player who can turn this line's tile: 0 for the one who is looking.
        let line_inputs = |line: usize, on_line: Points, role: Option<Role>, turner: usize| {
            let on_line = on_line & stakes.lattice();
            let is_turned = [side, other][turner].hidden >> line & 1 == 0;
            let stones = [side.mine, side.theirs].map(|set| (set & on_line).count_ones() as f32 / 2.0);
            joined(&[
                &one_hot::<ROLES>(role),
                &shares(stakes, role),
                &stones,
                &traces.each_ref().map(|traces| (traces.placements_on(Point::each(on_line)) / 4.0).min(3.0)),
                &[
                    role.is_none() && (is_turned || turner == 1),
                    is_turned,
                    traces[turner].last == Some(Play::Reveal(line as u8)),
                    on_line & !(side.mine | side.theirs) == 0,
                    on_line & possible_charms != 0,
                ]
                .map(f32::from),
            ])
        };
        let own = |line| line_inputs(line, Point::on_own_line(line), known.rack.role_on(line), 1);
        let opposing = |line| line_inputs(line, Point::on_their_lines(1 << line), side.turned_on(line), 0);
        let ending_chance_from_tiles = known.ending_chance_from_tiles();
        Self {
            points,
            own_lines: (0..stakes.lines).map(own).collect(),
            opposing_lines: (0..stakes.lines).map(opposing).collect(),
            table: table_inputs(known, stance, &traces, ending_chance_from_tiles as f32),
            stance,
            possible_charms,
            ending_chance_from_tiles,
        }
    }

    /// The points that [`Sight::points`] describes, in order.
    pub fn lattice(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let lines = self.own_lines.len();
        (0..lines).flat_map(move |own| (0..lines).map(move |their| Point::new(own, their)))
    }
}

fn table_inputs(
    known: Knowledge,
    stance: Stance,
    traces: &[Traces; 2],
    ending_chance: f32,
) -> [f32; TABLE_INPUTS] {
    let table = known.table();
    let (stakes, scale) = (&table.stakes, table.stakes.scale());
    let [side, other] = [known.seat, known.seat.opponent()].map(|seat| &table.sides[seat]);
    let player = |who: usize| -> [f32; 14] {
        let (side, traces) = ([side, other][who], &traces[who]);
        joined(&[
            &[1, 2, 3].map(|stones| f32::from(side.reserve >= stones)),
            &[f32::from(side.reserve), side.mine.count_ones() as f32]
                .map(|stones| 2.0 * stones / STONES as f32),
            &one_hot::<5>(traces.last.map(Play::kind)),
            &[1, 2, 3, 4].map(|kind| (f32::from(traces.kinds[kind]).sqrt() / 2.0).min(2.0)),
        ])
    };
    let void_lead = (side.voids_turned - other.voids_turned) * stakes.void_worth;
    let least_left = if stance == Stance::Unhurried { LAST_TURN / 2 } else { 0 };
    let turns_left = stance.last_turn().unwrap_or(LAST_TURN).saturating_sub(table.turn).max(least_left);
    joined(&[
        &player(0),
        &player(1),
        &[-1, 0, 1, 2].map(|more| f32::from(i32::from(side.reserve) - i32::from(other.reserve) >= more)),
        &[
            f32::from(table.swaps_left) / SWAP_SLOTS as f32,
            f32::from(table.swaps_left < 4),
            f32::from(table.swaps_left % 2),
        ],
        &[
            1.0 - turns_left as f32 / LAST_TURN as f32,
            0.8_f32.powi(turns_left as i32),
            0.8_f32.powi(table.turn as i32 - 1),
        ],
        &[
            turns_left <= 2,
            turns_left <= 3,
            table.turn % 2 == 1,
            table.mover != known.seat,
            stance == Stance::Patient,
            stance == Stance::Onlooker,
            stakes.has(MOON),
            stakes.has(THORN),
            void_lead > 0,
            void_lead < 0,
        ]
        .map(f32::from),
        &[OWN_SUN, FLOWER, OTHER_SUN].map(|role| stakes.worth[role] as f32 / scale),
        &[stakes.void_worth as f32 / scale, stakes.void_worth.signum() as f32, void_lead as f32 / scale],
        &[(stakes.lines as f32 - 5.0) / 2.0, 2.0 * ending_chance],
    ])
}

/// What a stone on this charm is worth to the player and to the opponent.
fn shares(stakes: &Stakes, role: Option<Role>) -> [f32; 2] {
    role.map_or([0.0; 2], |role| [role, mirror(role)].map(|role| stakes.worth[role] as f32 / stakes.scale()))
}

pub(super) fn one_hot<const N: usize>(index: Option<usize>) -> [f32; N] {
    std::array::from_fn(|place| f32::from(index == Some(place)))
}

#[inline(always)]
pub(super) fn joined<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let (mut all, mut filled) = ([0.0; N], 0);
    for part in parts {
        all[filled..filled + part.len()].copy_from_slice(part);
        filled += part.len();
    }
    debug_assert_eq!(filled, N);
    all
}
