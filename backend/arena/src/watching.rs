//! Counts what a player does. The app's strategy page rests on these figures.

use std::collections::BTreeMap;

use sneaky_computer::Belief;
use sneaky_computer::fast::{Play, Point};
use sneaky_computer::habits::Sitting;

use crate::{Contestant, Match, Tally};

const TILES: [&str; 4] = ["own sun", "flower", "other sun", "void"];

/// For each thing that the player might do, how often it did when it could have.
pub fn watch(
    rounds: Match,
    player: &Contestant,
    opponent: &Contestant,
) -> anyhow::Result<BTreeMap<String, Tally>> {
    let mut counts = BTreeMap::<String, Tally>::new();
    for number in 0..rounds.rounds {
        let bout = rounds.bout(player, opponent, number)?;
        let sitting = Sitting { round: bout.finished()?, seat: bout.seat };
        let mut count = |name: &str, holds: bool| counts.entry(name.to_owned()).or_default().record(holds);
        count_stones(&sitting, &mut count);
        count_round(&sitting, bout.first_won(), &mut count);
    }
    Ok(counts)
}

fn count_stones(sitting: &Sitting, count: &mut impl FnMut(&str, bool)) {
    let rack = sitting.round.racks[sitting.seat];
    for (number, (table, to)) in (1..=4).zip(sitting.placements()) {
        let tile = rack.role_on(to.own_line()).unwrap_or(TILES.len() - 1);
        for (index, name) in TILES.iter().enumerate() {
            count(&format!("stone {number} goes on the line of: {name}"), index == tile);
        }
        let side = table.side();
        count(
            &format!("stone {number} joins its own line"),
            side.mine & Point::on_own_line(to.own_line()) != 0,
        );
        let on_their_line = side.theirs & Point::on_their_lines(1 << to.their_line());
        count(&format!("stone {number} joins the opponent's line"), on_their_line != 0);
    }
}

fn count_round(Sitting { round, seat }: &Sitting, is_won: bool, count: &mut impl FnMut(&str, bool)) {
    let own: Vec<_> = round.history.steps().filter(|(table, _)| table.mover == *seat).collect();
    for (kind, name) in ["casts", "transfers", "recovers", "reveals", "swaps", "ends"].iter().enumerate() {
        count(&format!("in a round it {name}"), own.iter().any(|(_, event)| event.play.kind() == kind));
    }
    for (table, event) in &own {
        let (side, other) = (table.side(), &table.sides[seat.opponent()]);
        match event.play {
            Play::Swap { give, .. } => {
                count(
                    "a swap gives a stone on a void's line",
                    round.racks[*seat].role_on(give.own_line()).is_none(),
                );
                count("a swap is made with more stones in reserve", side.reserve > other.reserve);
            }
            Play::End => {
                let chance = Belief::new(round.knowledge(*seat, &round.history)).ending_chance_from_tiles;
                count("an ending is certain by the tiles", chance == 1.0);
                count("an ending keeps a stone in reserve", side.reserve > 0);
                count("an ending wins", is_won);
            }
            _ => {}
        }
    }
    for turns in [10, 20, 30] {
        count(&format!("a round is over by turn {turns}"), round.history.events().len() <= turns);
    }
}
