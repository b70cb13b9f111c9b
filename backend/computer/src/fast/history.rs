use sneaky_rules::Seat;

use super::{Event, Rack, Table};

/// The public record of a round.
#[derive(Clone, Debug)]
pub struct History {
    start: Table,
    events: Vec<Event>,
    table: Table,
}

impl History {
    pub fn new(start: Table) -> Self {
        Self { start, events: Vec::new(), table: start }
    }

    pub fn push(&mut self, event: Event) {
        self.events.push(event);
        self.table.apply(event);
    }

    /// The table after the last event.
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Each event, with the table before it.
    pub fn steps(&self) -> impl Iterator<Item = (Table, Event)> {
        let step = |table: &mut Table, &event| Some((std::mem::replace(table, table.after(event)), event));
        self.events.iter().scan(self.start, step)
    }

    /// The record as it stood after this many events.
    pub fn until(&self, events: usize) -> Self {
        let mut earlier = Self::new(self.start);
        self.events.iter().take(events).for_each(|&event| earlier.push(event));
        earlier
    }
}

/// All that one player knows, and all that any computer player is given.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub seat: Seat,
    pub rack: Rack,
    pub history: &'a History,
}

impl Knowledge<'_> {
    pub fn table(&self) -> &Table {
        self.history.table()
    }

    /// The chance of winning by ending the round here, if the opposing racks that fit the turned tiles
    /// are as likely as their weights.
    pub fn ending_chance(&self, weight: impl Fn(Rack) -> f64) -> f64 {
        let (table, mut winning, mut total) = (self.table(), 0.0, 0.0);
        table.each_fitting_rack(self.seat, |theirs| {
            let weight = weight(theirs);
            total += weight;
            winning += if table.lead(self.seat, self.rack, theirs) > 0 { weight } else { 0.0 };
        });
        winning / total
    }

    /// Exactly 0 or 1 when the tiles decide it.
    pub fn ending_chance_from_tiles(&self) -> f64 {
        self.ending_chance(|_| 1.0)
    }
}
