use rand::RngExt;

use super::{Hunch, Style};
use crate::Dice;
use crate::fast::{Knowledge, OWN_SUN, Play, Point, Points, Table, any_of, members, mirror};

/// Differences smaller than this are rounding.
const TOLERANCE: f32 = 1e-4;

impl Style {
    /// The play of the knowing player, whose turn it is.
    pub fn play(&self, known: Knowledge, dice: &mut Dice) -> Play {
        let (table, hunch) = (known.table(), Hunch::new(self, known));
        let reveal = self.curious_reveal(table, &hunch, dice);
        if let Some(reveal) = reveal.filter(|_| self.single_minded) {
            return reveal;
        }
        if table.turn > self.patience {
            return Play::End;
        }
        let (gain, best) = self.best_gain(known, &hunch, dice);
        let settles = gain < TOLERANCE && reveal.is_none();
        let bar = if settles { self.settles_at.min(self.confidence) } else { self.confidence };
        if table.turn >= self.first_ending && hunch.ending_chance >= bar - TOLERANCE {
            return Play::End;
        }
        let strays = dice.random::<f32>() < self.stray;
        reveal.or_else(|| strays.then(|| placement_at(table.empty(), table, dice))?).unwrap_or(best)
    }

    fn curious_reveal(&self, table: &Table, hunch: &Hunch, dice: &mut Dice) -> Option<Play> {
        let side = table.side();
        let wants_to = side.reserve > 0
            && table.stakes.lines as u32 - side.hidden.count_ones() < self.max_reveals
            && hunch.odds[OWN_SUN].iter().all(|&odds| odds < self.sure_at);
        (wants_to && dice.random::<f32>() < self.curiosity)
            .then(|| any_of(side.hidden, dice).map(Play::Reveal))?
    }

    /// The play that gains most, and its gain. Ties fall at random.
    fn best_gain(&self, known: Knowledge, hunch: &Hunch, dice: &mut Dice) -> (f32, Play) {
        let table = known.table();
        let (side, stakes, prices) = (table.side(), &table.stakes, self.prices(table));
        let share = |points: i32| points as f32 / stakes.scale();
        let appetite = |points: i32| self.appetite.at(share(points).abs(), 0.0) * points.signum() as f32;
        let (mut held, mut swapped) = ([0.0; Point::COUNT], [0.0; Point::COUNT]);
        for role in stakes.roles() {
            // In the standard game a swap onto any charm moves the lead by four thirds of a sun.
            let swing = share(stakes.worth[role] + stakes.worth[mirror(role)]) * 0.75 * self.swap_appetite;
            for (line, odds) in hunch.odds[role].iter().enumerate() {
                let index = Point::new(known.rack.line(role), line).index();
                (held[index], swapped[index]) = (odds * appetite(stakes.worth[role]), odds * swing);
            }
        }
        let (to, take) =
            (highest(table.empty(), &held, 1.0, dice), highest(side.theirs, &swapped, 1.0, dice));
        let (from, give) = (highest(side.mine, &held, -1.0, dice), highest(side.mine, &swapped, -1.0, dice));
        let void_odds = |line: usize| 1.0 - stakes.roles().map(|role| hunch.odds[role][line]).sum::<f32>();
        let reveal =
            |line| (void_odds(line) * appetite(stakes.void_worth) - prices.cast, Play::Reveal(line as u8));
        let options = [
            to.map(|(gain, to)| (gain - prices.cast, Play::Cast(to))),
            from.zip(to).map(|((loss, from), (gain, to))| (gain + loss, Play::Transfer { from, to })),
            give.zip(take)
                .map(|((loss, give), (gain, take))| (gain + loss - prices.swap, Play::Swap { give, take })),
            from.map(|(loss, from)| (loss - prices.recover, Play::Recover(from))),
        ];
        let paid_reveals = members(side.hidden).filter(|_| stakes.void_worth > 0).map(reveal);
        let better =
            |best: (f32, Play), next: (f32, Play)| if next.0 > best.0 + TOLERANCE { next } else { best };
        options.into_iter().flatten().chain(paid_reveals).fold((f32::NEG_INFINITY, Play::End), better)
    }
}

/// One of the points whose value, times `sign`, is highest.
fn highest(set: Points, values: &[f32], sign: f32, dice: &mut Dice) -> Option<(f32, Point)> {
    let value = |point: Point| values[point.index()] * sign;
    let most = Point::each(set).map(value).reduce(f32::max)?;
    let level = Point::each(set).filter(|&point| value(point) > most - TOLERANCE).map(Point::bit).sum();
    Some((most, Point::any(level, dice)?))
}

/// Casts onto any of these empty points, or with no reserve moves any stone there.
pub fn placement_at(targets: Points, table: &Table, dice: &mut Dice) -> Option<Play> {
    let to = Point::any(targets, dice)?;
    if table.side().reserve > 0 {
        return Some(Play::Cast(to));
    }
    Some(Play::Transfer { from: Point::any(table.side().mine, dice)?, to })
}
