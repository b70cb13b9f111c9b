//! What a player's stones give away about their rack. Only they may see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::Sitting;
use crate::fast::{FLOWER, OTHER_SUN, OWN_SUN, Role};

const ROUNDS_NEEDED: u32 = 20;
/// How many standard errors a habit must be above blind choice. With eight habits, a player who chooses
/// blindly is then shown one about one time in twenty.
const CLEARLY: f64 = 2.7;

/// The player's own line that their first stone went on, or that most of their stones did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum TellKind {
    FirstOnOwnSun,
    FirstOnFlower,
    FirstOnOtherSun,
    FirstOnVoid,
    BusiestIsOwnSun,
    BusiestIsFlower,
    BusiestIsOtherSun,
    BusiestIsVoid,
}

type LineOf = fn(&Sitting) -> Option<usize>;

const KINDS: [(TellKind, LineOf, Option<Role>); 8] = [
    (TellKind::FirstOnOwnSun, first_line, Some(OWN_SUN)),
    (TellKind::FirstOnFlower, first_line, Some(FLOWER)),
    (TellKind::FirstOnOtherSun, first_line, Some(OTHER_SUN)),
    (TellKind::FirstOnVoid, first_line, None),
    (TellKind::BusiestIsOwnSun, busiest_line, Some(OWN_SUN)),
    (TellKind::BusiestIsFlower, busiest_line, Some(FLOWER)),
    (TellKind::BusiestIsOtherSun, busiest_line, Some(OTHER_SUN)),
    (TellKind::BusiestIsVoid, busiest_line, None),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Tell {
    pub kind: TellKind,
    /// The rounds that had such a line.
    pub rounds: u32,
    pub times: u32,
    /// The share of rounds that blind choice would give.
    pub blind: f64,
}

impl Tell {
    fn standard_errors(&self) -> f64 {
        let expected = f64::from(self.rounds) * self.blind;
        (f64::from(self.times) - expected) / (expected * (1.0 - self.blind)).sqrt()
    }
}

#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tells {
    /// Those on the standard board, with the standard tiles.
    pub rounds: u32,
    pub rounds_needed: u32,
    /// The habits that are clearly above blind choice, the clearest first. Empty with too few rounds.
    pub tells: Vec<Tell>,
}

impl Tells {
    pub fn of(sittings: &[Sitting]) -> Self {
        let is_standard = |sitting: &&Sitting| {
            let stakes = sitting.round.history.table().stakes;
            stakes.lines == 5 && stakes.roles().count() == 3
        };
        let sittings: Vec<_> = sittings.iter().filter(is_standard).collect();
        let count = |(kind, line_of, role): (TellKind, LineOf, Option<Role>)| {
            let roles = sittings.iter().filter_map(|at| Some(at.round.racks[at.seat].role_on(line_of(at)?)));
            let (rounds, times) =
                (roles.clone().count() as u32, roles.filter(|&on_line| on_line == role).count() as u32);
            Tell { kind, rounds, times, blind: if role.is_some() { 0.2 } else { 0.4 } }
        };
        let rounds = sittings.len() as u32;
        let mut tells = KINDS.map(count).to_vec();
        tells.retain(|tell| {
            rounds >= ROUNDS_NEEDED && tell.rounds >= ROUNDS_NEEDED / 2 && tell.standard_errors() >= CLEARLY
        });
        tells.sort_by(|first, second| second.standard_errors().total_cmp(&first.standard_errors()));
        Self { rounds, rounds_needed: ROUNDS_NEEDED, tells }
    }
}

fn first_line(sitting: &Sitting) -> Option<usize> {
    Some(sitting.placements().next()?.1.own_line())
}

/// `None` unless one line has more than any other, and at least two.
fn busiest_line(sitting: &Sitting) -> Option<usize> {
    let mut stones = [0; 8];
    sitting.placements().for_each(|(_, to)| stones[to.own_line()] += 1);
    let (line, &most) = stones.iter().enumerate().max_by_key(|&(_, stones)| stones)?;
    (most >= 2 && stones.iter().filter(|&&stones| stones == most).count() == 1).then_some(line)
}
