#![cfg(test)]

mod actions;
mod clocks;
mod life;
mod properties;
mod scoring;
mod support;
mod tictactoe;
