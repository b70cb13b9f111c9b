//! The computer and the coach, in rounds that the rules crate deals and judges.
#![cfg(test)]

mod analysis;
mod arena;
mod baselines;
mod habits;
mod levels;
mod puzzles;
mod reviews;
mod strength;
mod support;
