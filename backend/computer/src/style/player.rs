use super::{Hunch, Style};
use crate::Dice;
use crate::fast::{Event, History, Play, Rack, Table};

/// A style in a seat: what it holds and what it has come to believe.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub style: &'a Style,
    pub rack: Rack,
    pub hunch: Hunch,
}

impl<'a> Player<'a> {
    /// The player whose turn it is after `history`, and the table then.
    pub fn to_move(style: &'a Style, rack: Rack, history: &History) -> (Self, Table) {
        let seat = history.replay(|_, _| {}).mover;
        let mut player = Self { style, rack, hunch: Hunch::new() };
        let table = history.replay(|table, event| {
            if table.mover == seat { player.hunch.learn(event) } else { player.watch(table, event) }
        });
        (player, table)
    }

    pub fn play(&self, table: &Table, dice: &mut Dice) -> Play {
        self.style.play(table, self.rack, &self.hunch, dice)
    }

    /// Takes in the opponent's play, made on `table`.
    pub fn watch(&mut self, table: &Table, event: Event) {
        self.hunch.read(self.style, Some(self.rack), table, event.play);
    }
}
