//! Simple players, each described by a few numbers. Easy and medium are two of them, and so are most
//! of the arena's scripts.

mod hunch;
mod policy;

pub use hunch::Hunch;
pub use policy::placement_at;

use crate::fast::Table;

/// A number for a charm that is worth as much as the standard game's own sun, its flower, and its other
/// sun. Other points fall between them, in proportion to the most that the round has at stake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByWorth(pub [f32; 3]);

impl ByWorth {
    /// `share` is from 0 to 1, and `of_nothing` is the number for a share of 0.
    fn at(self, share: f32, of_nothing: f32) -> f32 {
        let [sun, flower, other_sun] = self.0;
        let (steps, step) = ([of_nothing, other_sun, flower, sun], (share * 3.0).floor().min(2.0));
        let (below, above) = (steps[step as usize], steps[step as usize + 1]);
        below + (above - below) * (share * 3.0 - step)
    }
}

/// Values and prices are in the standard game's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// What a stone on a charm is worth.
    pub appetite: ByWorth,
    /// What taking a sun or the flower from the opponent is worth.
    pub swap_appetite: f32,
    /// The price of the last reserve stone. With n stones in reserve, one costs an nth of this.
    pub thrift: f32,
    /// The extra price of a swap when the opponent has the stones to swap back last.
    pub swap_fear: f32,
    /// How much an opposing placement suggests a charm on its line, by the charm's worth to the opponent.
    pub reading: ByWorth,
    /// How much an opposing stone sent to the line of a face-up charm suggests that very point.
    pub insight: f32,
    /// How much losing a stone to a swap suggests that it stood on a charm.
    pub suspicion: f32,
    /// The chance of revealing on a turn when it still wants to.
    pub curiosity: f32,
    pub max_reveals: u32,
    /// It stops revealing once its sun is this likely on one point.
    pub sure_at: f32,
    /// Whether it reveals even when it could end the round and win.
    pub single_minded: bool,
    /// It ends the round with this chance of winning.
    pub confidence: f32,
    /// Or with this chance, when no action gains anything.
    pub settles_at: f32,
    /// It does not choose to end the round before this turn.
    pub first_ending: u32,
    /// After this turn it ends the round regardless.
    pub patience: u32,
    /// The chance of putting a stone on any empty point.
    pub stray: f32,
}

/// What each kind of action costs beside the points that it moves.
struct Prices {
    cast: f32,
    swap: f32,
    recover: f32,
}

impl Style {
    /// Takes the best expected gain in point difference, with all possible racks equally likely.
    pub const GREEDY: Style = Style {
        appetite: ByWorth([15.0, 10.0, 5.0]),
        swap_appetite: 20.0,
        thrift: 0.0,
        swap_fear: 0.0,
        reading: ByWorth([1.0; 3]),
        insight: 1.0,
        suspicion: 1.0,
        curiosity: 0.0,
        max_reveals: 0,
        // Certainty, less room for rounding.
        sure_at: 0.9999,
        single_minded: false,
        confidence: 0.9,
        settles_at: 0.5,
        first_ending: 1,
        patience: 60,
        stray: 0.0,
    };

    /// Plays for its charms in the open, but never reads the opponent and never swaps. It leaves a
    /// beginner seven turns to find a charm.
    pub const EASY: Style = Style {
        appetite: ByWorth([12.0, 11.0, 10.0]),
        swap_appetite: 0.0,
        curiosity: 0.4,
        max_reveals: 2,
        confidence: 0.8,
        first_ending: 15,
        patience: 40,
        ..Style::GREEDY
    };

    pub const MEDIUM: Style = Style {
        reading: ByWorth([4.0, 3.0, 2.0]),
        insight: 4.0,
        suspicion: 2.0,
        thrift: 3.0,
        ..Style::GREEDY
    };

    /// An action that is illegal, or that the style never takes, has an infinite price.
    fn prices(&self, table: &Table) -> Prices {
        let side = table.side();
        let reserve = f32::from(side.reserve);
        let cast = if side.reserve > 0 { self.thrift / reserve } else { f32::INFINITY };
        let outlasted = table.sides[table.mover.opponent()].reserve >= side.reserve;
        let fear = if outlasted { self.swap_fear } else { 0.0 };
        Prices {
            cast,
            swap: if table.can_swap() && self.swap_appetite > 0.0 { cast + fear } else { f32::INFINITY },
            recover: if self.thrift > 0.0 { -self.thrift / (reserve + 2.0) } else { f32::INFINITY },
        }
    }
}
