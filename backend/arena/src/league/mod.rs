//! Plays the rounds that the trainer learns from.

mod batch;
mod pairing;
mod round;

use std::path::{Path, PathBuf};

use anyhow::Context;
use rand::SeedableRng;
use serde::Deserialize;
use sneaky_computer::Dice;
use sneaky_computer::network::Network;
use sneaky_rules::BoardSize;

use batch::Batch;
use pairing::Pairing;

/// What the trainer asks for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    seed: u64,
    positions: usize,
    /// The weights of the network that is learning.
    learner: PathBuf,
    pairing: Pairing,
    /// The weights of the other network, in a pairing that has one.
    rival: Option<PathBuf>,
    /// If set, each round has a random pool and points on a board of this size.
    variants: Option<BoardSize>,
}

impl Order {
    /// The learner's positions, as a safetensors file.
    pub fn fill(&self) -> anyhow::Result<Vec<u8>> {
        let (learner, rival) = (load(&self.learner)?, self.rival.as_deref().map(load).transpose()?);
        let (dice, mut batch) = (&mut Dice::seed_from_u64(self.seed), Batch::default());
        while batch.positions() < self.positions {
            let players = self.pairing.players(&learner, rival.as_ref().unwrap_or(&learner), dice);
            round::play(pairing::stakes(self.variants, dice), &players, &mut batch, dice);
        }
        batch.into_safetensors(self.positions)
    }
}

pub(crate) fn load(path: &Path) -> anyhow::Result<Network> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Network::from_safetensors(&bytes)?)
}
