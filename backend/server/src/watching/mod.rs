//! The games in play, and how many watch each.

mod census;
mod feed;
mod live_games;

pub use census::Census;
pub use feed::{WatchersFeed, WatchersFrame};
pub use live_games::routes;
