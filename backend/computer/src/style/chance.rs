//! Plays made at random.

use rand::RngExt;

use crate::Dice;
use crate::fast::{Play, Point, Table, members};

/// The set must not be empty.
pub fn any_member(set: u32, dice: &mut Dice) -> u8 {
    let skipped = dice.random_range(0..set.count_ones()) as usize;
    members(set).nth(skipped).unwrap_or_default() as u8
}

/// Casts onto an empty point, or with no reserve moves any stone there.
pub fn placement_at(to: Point, table: &Table, dice: &mut Dice) -> Option<Play> {
    let side = table.side();
    if side.reserve > 0 {
        return Some(Play::Cast(to));
    }
    (side.mine != 0).then(|| Play::Transfer { from: Point(any_member(side.mine, dice)), to })
}

/// A uniform legal kind of action, then a uniform target.
pub fn uniform_play(table: &Table, dice: &mut Dice) -> Play {
    let side = table.side();
    let kinds = targets(table).iter().rev().fold(0, |kinds, &count| kinds << 1 | u32::from(count > 0));
    let kind = any_member(kinds, dice);
    let mut any = |set| Point(any_member(set, dice));
    match kind {
        0 => Play::Cast(any(side.empty())),
        1 => Play::Transfer { from: any(side.mine), to: any(side.empty()) },
        2 => Play::Recover(any(side.mine)),
        3 => Play::Reveal(any_member(side.hidden, dice)),
        4 => Play::Swap { give: any(side.mine), take: any(side.theirs) },
        _ => Play::End,
    }
}

/// The chance that [`uniform_play`] gives this legal play.
pub fn uniform_chance(table: &Table, play: Play) -> f64 {
    let targets = targets(table);
    let kind = match play {
        Play::Cast(_) => 0,
        Play::Transfer { .. } => 1,
        Play::Recover(_) => 2,
        Play::Reveal(_) => 3,
        Play::Swap { .. } => 4,
        Play::End => 5,
    };
    1.0 / (targets.iter().filter(|&&count| count > 0).count() as f64 * f64::from(targets[kind]))
}

/// How many legal plays there are of each kind, in the order of [`Play`]'s variants.
fn targets(table: &Table) -> [u32; 6] {
    let side = table.side();
    let (mine, empty) = (side.mine.count_ones(), side.empty().count_ones());
    let spends = u32::from(side.reserve > 0);
    let swaps = u32::from(table.can_swap()) * mine * side.theirs.count_ones();
    [spends * empty, mine * empty, mine, spends * side.hidden.count_ones(), swaps, 1]
}
