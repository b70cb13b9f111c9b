//! The games in play, and how many watch each.

mod census;
mod feed;
mod live_games;

use std::sync::Arc;

use crate::feature::{Feature, Node, described};
use census::Census;
use feed::{WatchersFeed, WatchersFrame};

pub fn install() -> Feature {
    Feature {
        routes: live_games::routes,
        frames: vec![described::<WatchersFrame>],
        start,
        ..Feature::default()
    }
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.feeds.add(WatchersFeed(node.pool.clone()));
    let census = Arc::new(Census::new(node.services.get()?));
    node.tasks.every("watchers", census::COUNT_EVERY, &census, Census::report);
    Ok(())
}
