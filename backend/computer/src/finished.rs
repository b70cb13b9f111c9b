use rand::{CryptoRng, SeedableRng};
use sneaky_rules::{Action, Color, Move, PerLine, PerSeat, RoundView, Seat, Settings, Tile};

use crate::fast::{Event, History, Knowledge, Play, Rack, Stakes, Table, play_of};
use crate::{Belief, Dice, Scene};

/// A round that is over, so that both racks are known.
pub struct FinishedRound {
    pub player1_color: Color,
    pub racks: PerSeat<Rack>,
    pub history: History,
    /// A clock ran out, and so the last move was not its player's.
    pub timed_out: bool,
}

impl FinishedRound {
    /// `None` if the view still hides a rack.
    pub fn new(settings: Settings, player1_color: Color, view: &RoundView, moves: &[Move]) -> Option<Self> {
        let rack = |seat| view.sight_tiles(seat).into_iter().collect::<Option<_>>();
        let tiles = PerSeat::new(rack(Seat::Player1)?, rack(Seat::Player2)?);
        let actions: Vec<_> = moves.iter().map(|played| played.action).collect();
        let timed_out = moves.last().is_some_and(|last| last.timed_out);
        Some(Self::dealt(settings, player1_color, view.first_player, tiles, &actions, timed_out))
    }

    pub fn dealt(
        settings: Settings,
        player1_color: Color,
        opener: Seat,
        tiles: PerSeat<PerLine<Tile>>,
        actions: &[Action],
        timed_out: bool,
    ) -> Self {
        let racks = PerSeat::from_fn(|seat| Rack::of(&tiles[seat], seat.color(player1_color)));
        let stakes = Stakes::new(settings.variant, settings.extra_points, &tiles.player1);
        let mut history = History::new(Table::new(stakes, opener));
        for &action in actions {
            let mover = history.table().mover;
            history.push(Event::against(play_of(mover, action.into()), racks[mover.opponent()]));
        }
        Self { player1_color, racks, history, timed_out }
    }

    pub fn was_ended(&self) -> bool {
        self.history.events().last().is_some_and(|last| last.play == Play::End)
    }

    /// What this player knew at an earlier moment, which `history` is the record of.
    pub fn knowledge<'a>(&self, seat: Seat, history: &'a History) -> Knowledge<'a> {
        Knowledge { seat, rack: self.racks[seat], history }
    }

    /// The position after this many moves, as the mover knew it. The opposing tiles that had not been
    /// turned are dealt afresh, by what their owner's play suggested, so that reading it still pays.
    pub fn restage(&self, moves: usize, rng: &mut impl CryptoRng) -> Option<Scene> {
        let history = &self.history.until(moves);
        let known = self.knowledge(history.table().mover, history);
        let theirs = Belief::new(known).draw(&mut Dice::from_rng(rng))?;
        Scene::new(known, theirs, rng)
    }
}
