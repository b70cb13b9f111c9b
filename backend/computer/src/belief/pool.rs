use std::sync::LazyLock;

use crate::fast::{CHARM_COUNT, FLOWER, OTHER_SUN};
use crate::style::Style;

/// A style that the opponent might have.
pub struct Model {
    pub style: Style,
    /// How strictly it is expected to take its best gain, per point of gain.
    pub sharpness: f64,
    pub prior: f64,
}

/// The pool holds the members of the family with numbers below this. More read an opponent better,
/// and each adds to the cost of every move read.
pub const POOLED_STYLES: u64 = 200;

/// The finalists of a counter search against a pool without them. Each fills the flower's line first.
const COUNTERS: [u64; 3] = [1_951_859_007, 1_814_098_408, 801_626_672];

/// The pool for stating chances. `WARY` expects too many decoys to be calibrated on ordinary play.
pub static PLAIN: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let mut pool = group(&[Style::RANDOM], 6.0, 12.0);
    pool.extend(group(&[Style::GREEDY, Style::READER, Style::REVEALER], 6.0, 12.0));
    pool.extend(group(&Vec::from_iter((0..POOLED_STYLES).map(Style::numbered)), 2.0, 40.0));
    pool.extend(group(&erratic_styles(), 0.7, 20.0));
    normalised(pool)
});

/// The pool for choosing a play. Its priors follow what it costs to overlook a style, as well as how
/// common it is: a patient opponent leaves time to correct a misreading, a hasty one none.
pub static WARY: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let mut pool = group(&[Style::RANDOM], 6.0, 18.0);
    pool.extend(group(&[Style::GREEDY, Style::READER, Style::REVEALER], 6.0, 30.0));
    pool.extend(group(&Vec::from_iter((0..POOLED_STYLES).map(Style::numbered)), 3.0, 40.0));
    pool.extend(group(&decoy_styles(), 12.0, 30.0));
    pool.extend(group(&counter_styles(), 10.0, 20.0));
    pool.extend(group(&peeking_styles(), 6.0, 16.0));
    pool.extend(group(&erratic_styles(), 0.7, 20.0));
    normalised(pool)
});

fn normalised(mut pool: Vec<Model>) -> Vec<Model> {
    let total: f64 = pool.iter().map(|model| model.prior).sum();
    pool.iter_mut().for_each(|model| model.prior /= total);
    pool
}

fn group(styles: &[Style], sharpness: f64, shared_prior: f64) -> Vec<Model> {
    let prior = shared_prior / styles.len() as f64;
    styles.iter().map(|&style| Model { style, sharpness, prior }).collect()
}

/// A member of the family that wastes no stone and ends on the lower odds in the family's range.
fn hasty(number: u64) -> Style {
    let style = Style::numbered(number);
    Style { confidence: 0.65 + (style.confidence - 0.65) * 0.3, stray: 0.0, ..style }
}

/// Players who go for the charms in every order, so that a full line need not be their sun's.
fn decoy_styles() -> Vec<Style> {
    const ORDERS: [[usize; CHARM_COUNT]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let appetites = [[16.0, 12.0, 8.0], [15.0, 14.0, 9.0]]
        .into_iter()
        .flat_map(|worths| ORDERS.map(|order| order.map(|rank| worths[rank])));
    // Each appetite comes five times, and three of those pay no heed to where opposing stones go.
    let kinds = appetites.clone().count() as u64;
    let decoy = |(number, appetite)| {
        let style = hasty(number);
        let reading = if (number / kinds).is_multiple_of(2) { Style::GREEDY.reading } else { style.reading };
        Style { appetite, reading, max_reveals: 0, ..style }
    };
    (0..5 * kinds).zip(appetites.cycle()).map(decoy).collect()
}

/// Each known counter, and neighbours that aim as it does but swap, save and end in other ways.
/// Two in seven put the other sun in the flower's place.
fn counter_styles() -> Vec<Style> {
    const NEIGHBOURS: u64 = 7;
    let mut styles = Vec::from(COUNTERS.map(Style::numbered));
    for (number, counter) in (0..NEIGHBOURS * COUNTERS.len() as u64).zip(COUNTERS.into_iter().cycle()) {
        let Style { mut appetite, reading, .. } = Style::numbered(counter);
        if number % NEIGHBOURS < 2 {
            appetite.swap(FLOWER, OTHER_SUN);
        }
        styles.push(Style { appetite, reading, max_reveals: 0, ..hasty(number) });
    }
    styles
}

/// Players who turn one tile at once and then race for what it showed.
fn peeking_styles() -> Vec<Style> {
    (0..24).map(|number| Style { max_reveals: 1, curiosity: 1.0, ..hasty(number) }).collect()
}

/// Able players whose stones say little. Without them the belief is too sure of whatever it reads.
fn erratic_styles() -> Vec<Style> {
    let able = [
        Style::PLANNER,
        Style { reading: [15.0, 7.0, 6.0], thrift: 3.0, ..Style::PLANNER },
        Style { reading: [1.5; 3], max_reveals: 2, curiosity: 0.2, ..Style::PLANNER },
    ];
    let erratic = |stray| able.map(|style| Style { stray, whim: 0.05, ..style });
    [0.1, 0.3, 0.6, 0.9].into_iter().flat_map(erratic).collect()
}
