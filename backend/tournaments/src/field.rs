use serde::{Deserialize, Serialize};
use sneaky_rules::{PerSeat, Seat};
use utoipa::ToSchema;

use crate::{arena, knockout, round_robin, swiss};

/// An entrant, by their place in the seeding from 0. Late entrants come last.
pub type Seed = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TournamentFormat)]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
    Arena,
}

impl Format {
    pub const fn most_entrants(self) -> usize {
        if matches!(self, Self::RoundRobin) { 20 } else { 256 }
    }

    /// How many stages this many entrants play, unless a Swiss has been given a number. An arena has none.
    pub fn stages(self, entrants: usize) -> Option<u32> {
        let halvings = entrants.next_power_of_two().ilog2();
        let to_meet_all = entrants.next_multiple_of(2).saturating_sub(1) as u32;
        match self {
            Self::RoundRobin => Some(to_meet_all),
            Self::Swiss => Some((halvings + 1).min(to_meet_all)),
            Self::Knockout => Some(halvings),
            Self::Arena => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Participation {
    Entered,
    /// Not paired, until they join again.
    Withdrawn,
    /// By the organiser, for good.
    Removed,
}

/// Player 1 is blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// From 1. In an arena, each batch of pairings is a stage.
    pub stage: u32,
    pub player1: Seed,
    /// `None` for a bye.
    pub player2: Option<Seed>,
    /// `None` while the game is in play. A new pairing that has one needs no game.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if neither scores.
    pub winner: Option<Seat>,
    pub rounds: PerSeat<u32>,
}

impl Pairing {
    pub fn player(&self, seat: Seat) -> Option<Seed> {
        PerSeat::new(Some(self.player1), self.player2)[seat]
    }

    pub fn players(&self) -> impl Iterator<Item = Seed> + use<> {
        [Some(self.player1), self.player2].into_iter().flatten()
    }

    pub fn winner(&self) -> Option<Seed> {
        self.player(self.outcome?.winner?)
    }

    pub(crate) fn bye(stage: u32, player1: Seed, scores: bool) -> Self {
        let outcome = Outcome { winner: scores.then_some(Seat::Player1), ..Outcome::default() };
        Self { stage, player1, player2: None, outcome: Some(outcome) }
    }
}

/// A tournament so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub format: Format,
    /// `None` for an arena.
    pub stages: Option<u32>,
    /// The games of all stages start together. Only a round robin can be one.
    pub is_league: bool,
    pub entrants: Vec<Participation>,
    /// In the order in which they were made.
    pub pairings: Vec<Pairing>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Wait,
    Pair(Vec<Pairing>),
    Finish,
}

impl Field {
    /// `present` matters only in an arena, which its clock closes unless it has run out of games.
    pub fn next(&self, present: &[Seed]) -> Next {
        let (stage, last) = (self.stage() + 1, self.stages.unwrap_or(0));
        let pairings = match self.format {
            Format::Arena if self.pairings.len() >= arena::MOST_GAMES => return Next::Finish,
            Format::Arena => arena::pair(self, stage, present),
            _ if self.pairings.iter().any(|pairing| pairing.outcome.is_none()) => return Next::Wait,
            _ if stage > last => return Next::Finish,
            Format::RoundRobin if self.is_league => {
                (stage..=last).flat_map(|stage| round_robin::pair(self, stage)).collect()
            }
            Format::RoundRobin => round_robin::pair(self, stage),
            Format::Swiss => swiss::pair(self, stage),
            Format::Knockout => knockout::pair(self, stage),
        };
        match self.format {
            _ if !pairings.is_empty() => Next::Pair(pairings),
            Format::Arena => Next::Wait,
            _ => Next::Finish,
        }
    }

    /// The latest that has been paired, or 0.
    pub fn stage(&self) -> u32 {
        self.pairings.last().map_or(0, |last| last.stage)
    }

    pub(crate) fn is_in(&self, seed: Seed) -> bool {
        self.entrants[seed] == Participation::Entered
    }

    /// A game, or a walkover if either has withdrawn.
    pub(crate) fn meeting(&self, stage: u32, [player1, player2]: [Seed; 2]) -> Pairing {
        let are_in = PerSeat::new(self.is_in(player1), self.is_in(player2));
        let walkover =
            Outcome { winner: Seat::BOTH.into_iter().find(|&seat| are_in[seat]), ..Outcome::default() };
        let outcome = (!are_in.player1 || !are_in.player2).then_some(walkover);
        Pairing { stage, player1, player2: Some(player2), outcome }
    }

    /// For each entrant, how many more times they have been blue than brown.
    pub(crate) fn blue_surplus(&self) -> Vec<i32> {
        let mut surplus = vec![0; self.entrants.len()];
        for pairing in &self.pairings {
            if let Some(brown) = pairing.player2 {
                surplus[pairing.player1] += 1;
                surplus[brown] -= 1;
            }
        }
        surplus
    }
}

/// Blue first: whoever has had it less, or else each in turn by stage.
pub(crate) fn by_colour(blue_surplus: &[i32], stage: u32, [first, second]: [Seed; 2]) -> [Seed; 2] {
    let keeps_order = (blue_surplus[first], stage.is_multiple_of(2)) <= (blue_surplus[second], false);
    if keeps_order { [first, second] } else { [second, first] }
}
