use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use rand::SeedableRng;
use sneaky_computer::fast::{Knowledge, Play};
use sneaky_computer::network::{Network, Stance};
use sneaky_computer::style::Style;
use sneaky_computer::{Dice, Level};

use crate::Recipe;
use crate::held_out::Habit;
use crate::league::load;
use crate::scripts::{BEGINNER, READER, REVEALER, family_member, random_play};

/// Anything that can take a seat in the arena.
#[derive(Clone)]
pub struct Contestant {
    name: String,
    mind: Mind,
}

#[derive(Clone)]
enum Mind {
    Computer(Level),
    Random,
    Style(Style),
    /// A new member of the family in each round.
    Family,
    HeldOut(fn(&mut Dice) -> Habit),
    Recipe(Recipe),
    Network(Arc<Network>, Stance),
}

const NAMED: [(&str, Mind); 12] = [
    ("easy", Mind::Computer(Level::Easy)),
    ("medium", Mind::Computer(Level::Medium)),
    ("hard", Mind::Computer(Level::Hard)),
    ("random", Mind::Random),
    ("greedy", Mind::Style(Style::GREEDY)),
    ("revealer", Mind::Style(REVEALER)),
    ("reader", Mind::Style(READER)),
    ("beginner", Mind::Style(BEGINNER)),
    ("family", Mind::Family),
    ("bluffer", Mind::HeldOut(Habit::bluffer)),
    ("blocker", Mind::HeldOut(Habit::blocker)),
    ("early-ender", Mind::HeldOut(Habit::early_ender)),
];

impl Contestant {
    pub fn named() -> Vec<Self> {
        NAMED.map(|(name, mind)| Self { name: name.to_owned(), mind }).to_vec()
    }

    /// `character` is fixed for a round, and picks among the ways that a contestant can be.
    pub fn play(&self, known: Knowledge, character: u64, dice: &mut Dice) -> Play {
        let traits = &mut Dice::seed_from_u64(character);
        match &self.mind {
            Mind::Computer(level) => level.play(known, dice),
            Mind::Random => random_play(known, dice),
            Mind::Style(style) => style.play(known, dice),
            Mind::Family => family_member(traits).play(known, dice),
            Mind::HeldOut(habit) => {
                let host = Habit::host(traits);
                habit(traits).play(&host, known, dice)
            }
            Mind::Recipe(recipe) => recipe.play(known, dice),
            Mind::Network(network, stance) => network.play(known, *stance, dice),
        }
    }
}

impl From<Recipe> for Contestant {
    fn from(recipe: Recipe) -> Self {
        Self { name: format!("recipe:{recipe}"), mind: Mind::Recipe(recipe) }
    }
}

impl FromStr for Contestant {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<Self> {
        let mind = match name.split_once(':') {
            Some(("recipe", letters)) => {
                Mind::Recipe(Recipe::parse(letters).context("a recipe is up to five of s, f, o and v")?)
            }
            Some(("hard", file)) => Mind::Network(Arc::new(load(file.as_ref())?), Stance::Hurried),
            Some(("response", file)) => Mind::Network(Arc::new(load(file.as_ref())?), Stance::Patient),
            _ => NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, mind)| mind).ok_or_else(
                || {
                    anyhow!(
                        "expected {}, recipe:LETTERS, hard:FILE or response:FILE",
                        NAMED.map(|(name, _)| name).join(", ")
                    )
                },
            )?,
        };
        Ok(Self { name: name.to_owned(), mind })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}
