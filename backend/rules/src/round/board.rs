use crate::setup::STONES;
use crate::{Action, Line, PerSeat, Position, Seat, StoneId, StoneNumber, SwapSlot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Reserve,
    Cast(Position),
    /// Sacrificed to reveal the opponent's tile on this line.
    Revealing(Line),
    /// Sacrificed for a swap.
    Swapped(SwapSlot),
}

/// The public part of a round. Each stone has exactly one place, so none can be lost or doubled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(PerSeat<[Place; STONES]>);

impl Board {
    pub fn stones(&self, owner: Seat) -> impl Iterator<Item = (StoneId, Place)> + Clone {
        StoneNumber::all().map(move |number| StoneId::new(owner, number)).zip(self.0[owner])
    }

    pub fn place_of(&self, stone: StoneId) -> Place {
        self.0[stone.owner()][stone.number().index()]
    }

    pub fn stone_at(&self, position: Position) -> Option<StoneId> {
        self.stone_in(Place::Cast(position))
    }

    pub fn reserve(&self, owner: Seat) -> impl Iterator<Item = StoneId> {
        self.stones(owner).filter(|(_, place)| *place == Place::Reserve).map(|(stone, _)| stone)
    }

    pub fn cast_stones(&self, owner: Seat) -> impl Iterator<Item = (StoneId, Position)> + Clone {
        self.stones(owner).filter_map(|(stone, place)| match place {
            Place::Cast(position) => Some((stone, position)),
            _ => None,
        })
    }

    /// Whether a reveal action has turned this tile of `owner`'s rack.
    pub fn is_revealed(&self, owner: Seat, line: Line) -> bool {
        self.0[owner.opponent()].contains(&Place::Revealing(line))
    }

    pub fn any_revealed(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| Line::all().any(|line| self.is_revealed(seat, line)))
    }

    pub fn is_slot_free(&self, slot: SwapSlot) -> bool {
        self.stone_in(Place::Swapped(slot)).is_none()
    }

    /// Carries out an action that [`Board::check`] gave for this board.
    pub fn play(&mut self, action: Action) {
        match action {
            Action::Cast { stone_id, position }
            | Action::Transfer { stone_id, to_position: position, .. } => {
                self.put(stone_id, Place::Cast(position));
            }
            Action::Recover { stone_id, .. } => self.put(stone_id, Place::Reserve),
            Action::Reveal { stone_id, sight_line_index, .. } => {
                self.put(stone_id, Place::Revealing(sight_line_index))
            }
            Action::Swap {
                stone_id,
                swap_index,
                own_stone_id,
                opponent_stone_id,
                own_stone_position,
                opponent_stone_position,
            } => {
                self.put(stone_id, Place::Swapped(swap_index));
                self.put(own_stone_id, Place::Cast(opponent_stone_position));
                self.put(opponent_stone_id, Place::Cast(own_stone_position));
            }
            Action::EndRound => {}
        }
    }

    pub(crate) fn put(&mut self, stone: StoneId, place: Place) {
        self.0[stone.owner()][stone.number().index()] = place;
    }

    fn stone_in(&self, wanted: Place) -> Option<StoneId> {
        let mut stones = self.stones(Seat::Player1).chain(self.stones(Seat::Player2));
        stones.find(|(_, place)| *place == wanted).map(|(stone, _)| stone)
    }
}
