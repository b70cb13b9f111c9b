//! What a finished game leaves on its players: ratings and statistics, in the commit that ends it.

mod eligibility;
mod ratings;
mod standing;
mod statistics;

pub use eligibility::{check_can_be_rated, pairs_at_daily_limit, suits_rating, why_never_rated};

use crate::feature::{Exported, Feature, Holding, IdleGuest, Node, OnDeletion, OnMerge};
use crate::games::Games;

pub fn install() -> Feature {
    Feature { holdings: HOLDINGS, start, ..Feature::default() }
}

const HOLDINGS: &[Holding] = &[
    Holding {
        table: "rating_history",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("ratings"),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Stay,
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "action_counts",
        column: "user_id",
        refers_to: "id",
        exported: Exported::In("profile"),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&[include_str!("merge_totals.sql")]),
        idle_guest: IdleGuest::Stays,
    },
    Holding {
        table: "head_to_head",
        column: "user_id",
        refers_to: "id",
        exported: Exported::Not("It is a sum of the games, which are exported."),
        on_deletion: OnDeletion::Keep,
        on_merge: OnMerge::Run(&["
            WITH moved AS (
                DELETE FROM head_to_head WHERE (user_id, opponent_id) IN (
                    SELECT pair.* FROM head_to_head h, LATERAL (VALUES ($1, h.opponent_id), (h.opponent_id, $1)) AS pair
                    WHERE h.user_id = $1 AND h.opponent_id <> $2)
                RETURNING *)
            INSERT INTO head_to_head AS old (user_id, opponent_id, wins, losses, draws)
            SELECT coalesce(nullif(user_id, $1), $2), coalesce(nullif(opponent_id, $1), $2), wins, losses, draws FROM moved
            ON CONFLICT (user_id, opponent_id) DO UPDATE SET
                wins = old.wins + excluded.wins, losses = old.losses + excluded.losses, draws = old.draws + excluded.draws"]),
        idle_guest: IdleGuest::Stays,
    },
];

fn start(node: &mut Node) -> anyhow::Result<()> {
    let games = node.services.get::<Games>()?;
    games.hooks.add_effect(eligibility::SettleRated);
    games.hooks.add_effect(ratings::UpdateRatings);
    games.hooks.add_effect(statistics::UpdateStatistics);
    games.hooks.add_effect(standing::UpdateStanding);
    Ok(())
}
