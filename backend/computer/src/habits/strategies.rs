//! How a player opens and ends. It says nothing of where their tiles tend to be, so anyone may see it.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::Sitting;
use crate::fast::{Play, Point};

/// A round that is ended within this many of the ender's turns is ended early.
const EARLY_TURNS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Opening {
    /// One of the first two moves was a reveal.
    Scout,
    /// The first three stones went on one of the player's lines.
    OneLine,
    /// Two of the first three stones went on opposing lines where the opponent had a stone.
    Shadow,
    Spread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// The player ended it when the turned tiles made the win certain.
    Certain,
    /// They ended it without that, within their first five turns.
    Early,
    /// They ended it without that, later.
    Judged,
    OnTime,
    /// The opponent ended it.
    Waited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Fared<Kind> {
    #[schema(inline)]
    pub kind: Kind,
    pub rounds: u32,
    pub won: u32,
}

/// Each list has the most used first.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Strategies {
    pub rounds: u32,
    #[schema(inline)]
    pub openings: Vec<Fared<Opening>>,
    #[schema(inline)]
    pub endings: Vec<Fared<Ending>>,
}

impl Strategies {
    pub fn of(sittings: &[Sitting]) -> Self {
        Self {
            rounds: sittings.len() as u32,
            openings: fared(sittings, opening),
            endings: fared(sittings, ending),
        }
    }
}

fn fared<Kind: Ord + Copy>(sittings: &[Sitting], kind_of: fn(&Sitting) -> Option<Kind>) -> Vec<Fared<Kind>> {
    let mut kinds = BTreeMap::new();
    for (kind, sitting) in sittings.iter().filter_map(|sitting| Some((kind_of(sitting)?, sitting))) {
        let fared = kinds.entry(kind).or_insert(Fared { kind, rounds: 0, won: 0 });
        fared.rounds += 1;
        fared.won += u32::from(is_won(sitting));
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(|fared| std::cmp::Reverse(fared.rounds));
    kinds
}

fn is_won(Sitting { round, seat }: &Sitting) -> bool {
    let table = round.history.table();
    let has_ended_it = table.mover != *seat;
    table.lead(*seat, round.racks[*seat], round.racks[seat.opponent()]) >= i32::from(has_ended_it)
}

fn opening(sitting: &Sitting) -> Option<Opening> {
    let first_two: Vec<_> =
        sitting.moves().map(|(_, event)| event.play).filter(|&play| play != Play::End).take(2).collect();
    let stones: Vec<_> = sitting.placements().take(3).collect();
    let shadows = stones
        .iter()
        .filter(|(table, to)| table.side().theirs & Point::on_their_lines(1 << to.their_line()) != 0);
    Some(match first_two[..] {
        [] | [_] => return None,
        [Play::Reveal(_), _] | [_, Play::Reveal(_)] => Opening::Scout,
        _ if stones.len() == 3 && stones.iter().all(|(_, to)| to.own_line() == stones[0].1.own_line()) => {
            Opening::OneLine
        }
        _ if shadows.count() >= 2 => Opening::Shadow,
        _ => Opening::Spread,
    })
}

fn ending(Sitting { round, seat }: &Sitting) -> Option<Ending> {
    let (table, _) = round.history.steps().last().filter(|_| round.was_ended())?;
    Some(if table.mover != *seat {
        Ending::Waited
    } else if round.timed_out {
        Ending::OnTime
    } else if round.knowledge(*seat, &round.history).ending_chance_from_tiles() == 1.0 {
        Ending::Certain
    } else if table.turn.div_ceil(2) <= EARLY_TURNS {
        Ending::Early
    } else {
        Ending::Judged
    })
}
