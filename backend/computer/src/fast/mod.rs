//! A round of any variant in a few machine words. Everything is told from one player's side, so the same
//! code plays both seats and both colours.

mod history;
mod play;
mod rack;
mod stakes;
mod table;
mod translate;

pub use history::{History, Knowledge};
pub use play::{Play, Point, Points, any_of, members};
pub use rack::Rack;
pub use stakes::{FLOWER, MOON, OTHER_SUN, OWN_SUN, ROLES, Role, Stakes, THORN, mirror};
pub use table::{Event, Side, Table};
pub use translate::{play_of, position, request, role_of};

#[cfg(test)]
mod tests;
