//! The public wall of tic-tac-toe boards.

mod feeds;
mod routes;
mod store;
mod upkeep;
mod view;
mod wall;

use sneaky_rules::tictactoe::Refusal;
use strum::VariantNames;

use crate::error::{Error, Kind};
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, described};
use feeds::{WallFeed, WallFrame};
use wall::Wall;

pub fn install() -> Feature {
    Feature {
        routes: routes::routes,
        refusals: vec![Refusal::VARIANTS],
        frames: vec![described::<WallFrame>],
        holdings: HOLDINGS,
        start,
        ..Feature::default()
    }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "tictactoe_boards",
        column: "player_x_id",
        refers_to: "id",
        exported: Exported::Not("A seat is freed after ten idle minutes."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&[
            "UPDATE tictactoe_boards SET player_x_id = $2 WHERE player_x_id = $1 AND player_o_id IS DISTINCT FROM $2",
        ]),
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "tictactoe_boards",
        column: "player_o_id",
        refers_to: "id",
        exported: Exported::Not("A seat is freed after ten idle minutes."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&[
            "UPDATE tictactoe_boards SET player_o_id = $2 WHERE player_o_id = $1 AND player_x_id <> $2",
        ]),
        idle_guest: IdleGuest::Stays,
    },
];

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.feeds.add(WallFeed::<false>(node.pool.clone()));
    node.feeds.add(WallFeed::<true>(node.pool.clone()));
    let wall = node.services.add(Wall::new(node.pool.clone(), node.uptime.clone()));
    node.tasks.every("wall", upkeep::SWEEP_EVERY, &wall, Wall::free_deserted);
    node.before_serving(async move { Ok(wall.fill().await?) });
    Ok(())
}

/// There is one wall, so its topic needs no id of its own.
const WALL_ID: uuid::Uuid = uuid::Uuid::nil();

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(if refusal == Refusal::NotAPlayer { Kind::Forbidden } else { Kind::Conflict }, refusal)
    }
}
