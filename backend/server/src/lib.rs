//! The Sneaky Town server. Imports point one way: `cli` → `app` → `socket`, `lobby` → the other features →
//! `live` → `http` → `db` → `clock`.

mod accounts;
pub mod app;
mod chat;
pub mod cli;
mod clock;
mod computer;
mod cores;
mod db;
mod departures;
mod exports;
mod games;
mod http;
mod invites;
mod live;
mod lobby;
mod matchmaking;
mod metrics;
mod moderation;
mod presence;
mod profiles;
mod results;
mod shares;
mod socket;
mod tictactoe;
mod watching;

pub use clock::Clock;
