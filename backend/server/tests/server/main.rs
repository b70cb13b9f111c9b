//! The real server on real sockets and a real Postgres, with a database for each test.
#![cfg(test)]

mod accounts;
mod bad_input;
mod clocks;
mod conventions;
mod faults;
mod games;
mod history;
mod invites;
mod limits;
mod nodes;
mod process;
mod queue;
mod schema;
mod secrets;
mod socket;
mod support;
mod wall;
