//! Today's puzzle, the further ones, and who has solved which.

mod progress;
mod routes;

use crate::computer::Thinkers;
use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge, Section};
use progress::Solved;

pub fn install() -> Feature {
    let solved = Section::one("puzzles", |services, user| async move {
        Ok(Solved::by(&*services.get()?, Some(user)).await?)
    });
    Feature {
        routes: routes::routes,
        costly_routes: &["/puzzles/{number}/attempts"],
        holdings: HOLDINGS,
        sections: vec![solved],
        start,
        ..Feature::default()
    }
}

/// Judges attempts, off the threads that serve players.
struct Prover(Thinkers);

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.services.add(Prover(Thinkers::new("prover", 1)?));
    Ok(())
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "solved_puzzles",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("puzzles"),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Run(&[
            "
            WITH moved AS (DELETE FROM solved_puzzles WHERE user_id = $1 RETURNING puzzle)
            INSERT INTO solved_puzzles (user_id, puzzle) SELECT $2, puzzle FROM moved ON CONFLICT DO NOTHING",
        ]),
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "puzzle_days",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("puzzles"),
        on_deletion: OnDeletion::Delete,
        on_merge: OnMerge::Run(&["
            WITH moved AS (DELETE FROM puzzle_days WHERE user_id = $1 RETURNING day)
            INSERT INTO puzzle_days (user_id, day) SELECT $2, day FROM moved ON CONFLICT DO NOTHING"]),
        idle_guest: IdleGuest::Stays,
    },
];
