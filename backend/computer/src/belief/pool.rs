use std::sync::LazyLock;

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

/// The priors are relative until the last step.
pub static POOL: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let mut pool = group(&[Style::RANDOM], 6.0, 12.0);
    pool.extend(group(&[Style::GREEDY, Style::READER, Style::REVEALER], 6.0, 12.0));
    pool.extend(group(&Vec::from_iter((0..POOLED_STYLES).map(Style::numbered)), 2.0, 40.0));
    pool.extend(group(&erratic_styles(), 0.7, 20.0));
    let total: f64 = pool.iter().map(|model| model.prior).sum();
    pool.iter_mut().for_each(|model| model.prior /= total);
    pool
});

fn group(styles: &[Style], sharpness: f64, shared_prior: f64) -> Vec<Model> {
    let prior = shared_prior / styles.len() as f64;
    styles.iter().map(|&style| Model { style, sharpness, prior }).collect()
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
