use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Seat {
    Player1,
    Player2,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Player1, Seat::Player2];

    pub const fn opponent(self) -> Seat {
        match self {
            Seat::Player1 => Seat::Player2,
            Seat::Player2 => Seat::Player1,
        }
    }

    pub const fn color(self, player1_color: Color) -> Color {
        match self {
            Seat::Player1 => player1_color,
            Seat::Player2 => player1_color.other(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Color {
    Blue,
    Brown,
}

impl Color {
    pub const fn other(self) -> Color {
        match self {
            Color::Blue => Color::Brown,
            Color::Brown => Color::Blue,
        }
    }

    pub fn random(rng: &mut impl rand::RngExt) -> Color {
        if rng.random() { Color::Blue } else { Color::Brown }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PerSeat<T> {
    pub player1: T,
    pub player2: T,
}

impl<T> PerSeat<T> {
    pub const fn new(player1: T, player2: T) -> Self {
        Self { player1, player2 }
    }

    pub fn from_fn(mut value_for: impl FnMut(Seat) -> T) -> Self {
        Self::new(value_for(Seat::Player1), value_for(Seat::Player2))
    }
}

impl<T: PartialEq> PerSeat<Option<T>> {
    /// `None` is in no seat, not even an empty one.
    pub fn seat_of(&self, value: Option<T>) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| value.is_some() && self[seat] == value)
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Player1 => &self.player1,
            Seat::Player2 => &self.player2,
        }
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Player1 => &mut self.player1,
            Seat::Player2 => &mut self.player2,
        }
    }
}
