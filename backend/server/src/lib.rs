//! The Sneaky Town server.
//!
//! Its modules stand in layers, which are the groups below. A module may import only from the groups
//! before its own, and a test holds it to that.

mod client_address;
mod clock;
mod cores;
mod ids;
mod language;
mod metrics;
mod secret;

mod error;

mod db;
mod limits;
mod mail;
mod outbound;
mod text;

mod background;
mod host_log;
mod live;

mod feature;

mod http;

mod accounts;

mod games;
mod presence;
mod profiles;
mod repeats;
mod tictactoe;

mod attendance;
mod bots;
mod computer;
mod moderation;
mod notifications;
mod results;
mod watching;

mod chat;
mod contacts;
mod invites;
mod matchmaking;
mod puzzles;
mod shares;
mod tournaments;

mod departures;
mod exports;
mod lobby;

mod hosting;
mod socket;

pub mod app;

pub mod cli;

use std::sync::LazyLock;

pub use clock::Clock;
pub use feature::Exported;

/// They start in this order, so each comes after those whose services it uses.
pub static FEATURES: LazyLock<Vec<feature::Feature>> = LazyLock::new(|| {
    vec![
        accounts::install(),
        accounts::links::install(),
        accounts::oidc::install(),
        repeats::install(),
        games::install(),
        invites::install(),
        matchmaking::install(),
        results::install(),
        computer::install(),
        puzzles::install(),
        chat::install(),
        watching::install(),
        profiles::install(),
        moderation::install(),
        shares::install(),
        lobby::install(),
        presence::install(),
        attendance::install(),
        contacts::install(),
        notifications::install(),
        tournaments::install(),
        tictactoe::install(),
        exports::install(),
        departures::install(),
        bots::install(),
        hosting::install(),
        socket::install(),
    ]
});
