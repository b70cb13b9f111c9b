#![cfg(test)]

mod examples;
mod properties;
mod simulation;
mod swiss;
