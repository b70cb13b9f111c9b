//! Where games, invites and the queue meet: starting a game, the challenges, and a user's own live page.

mod challenge_routes;
mod challenges;
mod feed;
mod me;
mod new_game;
mod opponent;

use crate::feature::{Feature, Node, described};
use feed::{LobbyFeed, LobbyFrame};
use me::{MeFeed, MeFrame};

pub fn install() -> Feature {
    Feature {
        routes: |config| {
            new_game::routes(config);
            challenge_routes::routes(config);
        },
        frames: vec![described::<MeFrame>, described::<LobbyFrame>],
        start,
        ..Feature::default()
    }
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.feeds.add(MeFeed { pool: node.pool.clone(), clock: node.clock.clone() });
    let lobby = node.feeds.add(LobbyFeed(node.pool.clone()));
    node.tasks.every("lobby", feed::REFRESH_EVERY, &lobby, feed::refresh);
    Ok(())
}
