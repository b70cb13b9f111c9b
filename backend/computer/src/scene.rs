use rand::RngExt;
use sneaky_rules::{ActionRequest, Charm, Color, PerSeat, Racks, SealedRack, Seat, Tile};

use crate::fast::{Knowledge, Rack, request, role_of};

/// A position as the first round of a game: the deal, and the actions that lead there.
pub struct Scene {
    pub player1_color: Color,
    pub racks: Racks,
    /// For each player in turn, from blue.
    pub actions: Vec<ActionRequest>,
}

impl Scene {
    /// The knowing player becomes player 1, and whoever opened becomes blue. `None` if the racks are
    /// not those of the table.
    pub fn new(known: Knowledge, theirs: Rack, salts: &mut impl RngExt) -> Option<Self> {
        let seat = |was: Seat| if was == known.seat { Seat::Player1 } else { Seat::Player2 };
        let opens = known.history.until(0).table().mover == known.seat;
        let player1_color = if opens { Color::Blue } else { Color::Brown };
        let mut seal = |rack: Rack, color: Color| {
            let charm_on = |line| Charm::all().find(|&charm| rack.line(role_of(charm, color)) == line);
            let tiles =
                (0..known.table().stakes.lines).map(|line| charm_on(line).map_or(Tile::Void, Charm::tile));
            SealedRack::new(&tiles.collect::<Vec<_>>(), salts.random())
        };
        Some(Self {
            player1_color,
            racks: PerSeat::new(seal(known.rack, player1_color)?, seal(theirs, player1_color.other())?),
            actions: known
                .history
                .steps()
                .map(|(table, event)| request(seat(table.mover), event.play))
                .collect(),
        })
    }
}
