//! The learned player. `trainer/` makes its weights, from rounds that this same code plays.

mod forward;
mod layer;
mod policy;
mod sight;
mod traces;

use std::sync::LazyLock;

pub use forward::{Judgement, Network, Rival, Secrets};
pub use layer::BadWeights;
pub use policy::{Choice, Options, PARTS, Policy};
pub use sight::{LAST_TURN, Sight, Stance};

use crate::Dice;
use crate::fast::{Knowledge, Play};

#[expect(clippy::expect_used, reason = "the file is part of the binary, and the tests load it")]
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_safetensors(include_bytes!("../../weights.safetensors"))
        .expect("the weights fit the network")
});

impl Network {
    /// The play of the knowing player, whose turn it is.
    pub fn play(&self, known: Knowledge, stance: Stance, dice: &mut Dice) -> Play {
        let sight = Sight::new(known, stance);
        let Some(options) = Options::of(known.table(), &sight) else { return Play::End };
        Policy::new(&self.judge(&sight), &options).draw(dice).play()
    }
}
