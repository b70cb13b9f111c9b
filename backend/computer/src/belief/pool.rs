use std::sync::LazyLock;

use crate::style::Style;

/// A style that the opponent might have.
pub struct Model {
    pub style: Style,
    /// How strictly it is expected to take its best gain, per point of gain.
    pub sharpness: f64,
    pub prior: f64,
}

const SAMPLED: u64 = 40;

pub static POOL: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let strict = |style, prior| Model { style, sharpness: 6.0, prior };
    let mut pool = vec![
        strict(Style::RANDOM, 2.0),
        strict(Style::GREEDY, 4.0),
        strict(Style::READER, 4.0),
        strict(Style::REVEALER, 4.0),
    ];
    pool.extend((0..SAMPLED).map(|number| Model {
        style: Style::numbered(number),
        sharpness: 2.0,
        prior: 1.0,
    }));
    let total: f64 = pool.iter().map(|model| model.prior).sum();
    pool.iter_mut().for_each(|model| model.prior /= total);
    pool
});
