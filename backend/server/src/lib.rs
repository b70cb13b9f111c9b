//! The Sneaky Town server. Imports point one way: `app` → `socket`, `lobby` → the other features →
//! `live` → `http` → `db` → `clock`.

mod accounts;
pub mod app;
mod clock;
mod db;
mod games;
mod http;
mod invites;
mod live;
mod lobby;
mod matchmaking;
mod metrics;
mod presence;
mod socket;
mod tictactoe;

pub use clock::Clock;
