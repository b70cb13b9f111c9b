//! Where games, invites and the queue meet: starting a game, and a user's own live page.

mod feed;
mod new_game;
mod opponent;

pub use feed::{MeFeed, MeFrame};
pub use new_game::routes;
