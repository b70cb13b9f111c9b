//! From the network's logits to a chance for each legal play.

use std::ops::Range;

use rand::RngExt;

use super::{Judgement, Sight};
use crate::Dice;
use crate::fast::{Play, Point, Points, Table};

/// An action is a kind, and a point for each part of that kind: cast to; transfer from and to; recover
/// from; reveal (any point on the line); swap away and onto.
pub const PARTS: usize = 7;
const PARTS_OF_KINDS: [Range<usize>; Play::KINDS] = [0..1, 1..3, 3..4, 4..5, 5..7, 7..7];
const END: usize = Play::End.kind();

/// What there is to choose from.
pub struct Options {
    pub kinds: [bool; Play::KINDS],
    pub points: [Points; PARTS],
}

impl Options {
    pub fn legal(table: &Table, may_end: bool) -> Self {
        let (side, empty) = (table.side(), table.empty());
        let only_if = |is_allowed: bool, set: Points| if is_allowed { set } else { 0 };
        let (has_reserve, can_swap) = (side.reserve > 0, table.can_swap());
        let points = [
            only_if(has_reserve, empty),
            side.mine,
            empty,
            side.mine,
            only_if(has_reserve, Point::on_their_lines(side.hidden) & table.stakes.lattice()),
            only_if(can_swap, side.mine),
            side.theirs,
        ];
        let mut kinds = PARTS_OF_KINDS.map(|parts| points[parts].iter().all(|&set| set != 0));
        kinds[END] = may_end;
        Self { kinds, points }
    }

    /// `None` if the round is to be ended: the tiles show it won, time is up, or nothing else is legal.
    /// An ending that the tiles show to be lost is not offered.
    pub fn of(table: &Table, sight: &Sight) -> Option<Self> {
        let is_late = sight.stance.last_turn().is_some_and(|last| table.turn + 2 > last);
        let options = Self::legal(table, sight.ending_chance_from_tiles > 0.0);
        let can_play_on = options.kinds[..END].contains(&true);
        (can_play_on && !is_late && sight.ending_chance_from_tiles < 1.0).then_some(options)
    }
}

/// A play, as the network makes it up.
#[derive(Clone, Copy)]
pub struct Choice {
    pub kind: usize,
    points: [Point; 2],
}

impl Choice {
    /// Each part of its kind, with the point that was chosen for it.
    pub fn parts(self) -> impl Iterator<Item = (usize, Point)> {
        PARTS_OF_KINDS[self.kind].clone().zip(self.points)
    }

    pub fn play(self) -> Play {
        let [first, second] = self.points;
        let plays = [
            Play::Cast(first),
            Play::Transfer { from: first, to: second },
            Play::Recover(first),
            Play::Reveal(first.their_line() as u8),
            Play::Swap { give: first, take: second },
            Play::End,
        ];
        plays[self.kind]
    }
}

/// Blind choice takes any legal kind of action, and then any legal points. The network multiplies each
/// action's blind chance by e to the sum of its logits.
pub struct Policy {
    kinds: [f32; Play::KINDS],
    points: [[f32; Point::COUNT]; PARTS],
}

impl Policy {
    pub fn new(judged: &Judgement, options: &Options) -> Self {
        Self::from_logits(
            options,
            |kind| judged.kind_logit(kind),
            |part, point| judged.part_logit(part, point),
        )
    }

    pub fn blind(options: &Options) -> Self {
        Self::from_logits(options, |_| 0.0, |_, _| 0.0)
    }

    fn from_logits(
        options: &Options,
        of_kind: impl Fn(usize) -> f32,
        of_part: impl Fn(usize, Point) -> f32,
    ) -> Self {
        let mut policy = Self { kinds: [0.0; Play::KINDS], points: [[0.0; Point::COUNT]; PARTS] };
        let kinds = (0..Play::KINDS).filter(|&kind| options.kinds[kind]);
        for kind in kinds.clone() {
            policy.kinds[kind] = of_kind(kind);
            for part in PARTS_OF_KINDS[kind].clone() {
                let (points, chances) = (Point::each(options.points[part]), &mut policy.points[part]);
                points.clone().for_each(|point| chances[point.index()] = of_part(part, point));
                policy.kinds[kind] += softmax(chances, points.map(Point::index));
            }
        }
        softmax(&mut policy.kinds, kinds);
        policy
    }

    pub fn draw(&self, dice: &mut Dice) -> Choice {
        self.choose(|chances| pick(chances, dice))
    }

    /// The likeliest kind of action, with its likeliest points.
    pub fn likeliest(&self) -> Choice {
        self.choose(|chances| {
            (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
        })
    }

    fn choose(&self, mut pick: impl FnMut(&[f32]) -> usize) -> Choice {
        let mut choice = Choice { kind: pick(&self.kinds), points: Default::default() };
        for (point, part) in choice.points.iter_mut().zip(PARTS_OF_KINDS[choice.kind].clone()) {
            *point = Point(pick(&self.points[part]) as u8);
        }
        choice
    }

    pub fn chance(&self, play: Play) -> f32 {
        let parts = &self.points[PARTS_OF_KINDS[play.kind()].clone()];
        let of_points = match play {
            Play::Reveal(line) => {
                Point::each(Point::on_their_lines(1 << line)).map(|at| parts[0][at.index()]).sum()
            }
            _ => {
                let points = [play.source(), play.target()].into_iter().flatten();
                parts.iter().zip(points).map(|(chances, at)| chances[at.index()]).product::<f32>()
            }
        };
        self.kinds[play.kind()] * of_points
    }
}

/// Turns the logits in these places into chances, and gives the logarithm of their mean exponential.
fn softmax(values: &mut [f32], places: impl Iterator<Item = usize> + Clone) -> f32 {
    let most = places.clone().map(|place| values[place]).fold(f32::MIN, f32::max);
    places.clone().for_each(|place| values[place] = (values[place] - most).exp());
    let total: f32 = places.clone().map(|place| values[place]).sum();
    places.clone().for_each(|place| values[place] /= total);
    most + (total / places.count() as f32).ln()
}

/// Never an index with no chance, however the sum is rounded.
fn pick(chances: &[f32], dice: &mut Dice) -> usize {
    let (mut left, mut picked) = (dice.random::<f32>(), 0);
    for (index, chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
        (left, picked) = (left - chance, index);
        if left < 0.0 {
            break;
        }
    }
    picked
}
