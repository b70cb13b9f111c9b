//! Between the rules crate's types and the fast ones.

use sneaky_rules::{
    Action, ActionRequest, Charm, Color, Line, Move, PerLine, Position, RoundView, Seat, Tile, Variant,
};

use super::{
    Event, FLOWER, History, MOON, OTHER_SUN, OWN_SUN, Play, Point, Rack, Role, Stakes, THORN, Table,
};

impl History {
    /// Looks only at the tiles that these moves turned, whatever else the view shows.
    pub fn of(variant: Variant, player1_color: Color, view: &RoundView, moves: &[Move]) -> Self {
        let stakes = Stakes::new(variant, view.extra_points.unwrap_or_default(), &view.tiles);
        let mut history = Self::new(Table::new(stakes, view.first_player));
        for played in moves {
            let shown = match played.action {
                Action::Reveal { target_player, sight_line_index, .. } => {
                    let tile = view.sight_tiles(target_player)[sight_line_index.index()];
                    tile.and_then(|tile| role_of_tile(tile, played.player.color(player1_color)))
                }
                _ => None,
            };
            history.push(Event { play: play_of(played.player, played.action.into()), shown });
        }
        history
    }
}

impl Rack {
    pub fn of(tiles: &[Tile], owner: Color) -> Self {
        let mut rack = Self::EMPTY;
        for (line, &tile) in (0..).zip(tiles) {
            if let Some(role) = role_of_tile(tile, owner) {
                rack.0[role] = line;
            }
        }
        rack
    }

    /// `None` if the view hides any of this player's tiles.
    pub fn in_view(view: &RoundView, owner: Seat, player1_color: Color) -> Option<Self> {
        let tiles: PerLine<Tile> = view.sight_tiles(owner).into_iter().collect::<Option<_>>()?;
        Some(Self::of(&tiles, owner.color(player1_color)))
    }
}

pub const fn role_of(charm: Charm, player: Color) -> Role {
    match (charm, player) {
        (Charm::BlueSun, Color::Blue) | (Charm::BrownSun, Color::Brown) => OWN_SUN,
        (Charm::BlueSun, Color::Brown) | (Charm::BrownSun, Color::Blue) => OTHER_SUN,
        (Charm::Flower, _) => FLOWER,
        (Charm::Moon, _) => MOON,
        (Charm::Thorn, _) => THORN,
    }
}

fn role_of_tile(tile: Tile, player: Color) -> Option<Role> {
    Charm::all().find(|charm| charm.tile() == tile).map(|charm| role_of(charm, player))
}

pub fn position(seat: Seat, point: Point) -> Position {
    let point = if seat == Seat::Player1 { point } else { point.flipped() };
    Position::new(line(point.own_line()), line(point.their_line()))
}

pub fn request(mover: Seat, play: Play) -> ActionRequest {
    let at = |point| position(mover, point);
    match play {
        Play::Cast(point) => ActionRequest::Cast { stone_id: None, position: at(point) },
        Play::Transfer { from, to } => {
            ActionRequest::Transfer { stone_id: None, from_position: at(from), to_position: at(to) }
        }
        Play::Recover(point) => ActionRequest::Recover { stone_id: None, from_position: at(point) },
        Play::Reveal(index) => ActionRequest::Reveal {
            stone_id: None,
            target_player: Some(mover.opponent()),
            sight_line_index: line(index.into()),
        },
        Play::Swap { give, take } => ActionRequest::Swap {
            stone_id: None,
            swap_index: None,
            own_stone_id: None,
            opponent_stone_id: None,
            own_stone_position: at(give),
            opponent_stone_position: at(take),
        },
        Play::End => ActionRequest::EndRound,
    }
}

pub fn play_of(mover: Seat, action: ActionRequest) -> Play {
    let at = |position: Position| {
        let point = Point::new(position.left_index.index(), position.right_index.index());
        if mover == Seat::Player1 { point } else { point.flipped() }
    };
    match action {
        ActionRequest::Cast { position, .. } => Play::Cast(at(position)),
        ActionRequest::Transfer { from_position, to_position, .. } => {
            Play::Transfer { from: at(from_position), to: at(to_position) }
        }
        ActionRequest::Recover { from_position, .. } => Play::Recover(at(from_position)),
        ActionRequest::Reveal { sight_line_index, .. } => Play::Reveal(sight_line_index.get()),
        ActionRequest::Swap { own_stone_position, opponent_stone_position, .. } => {
            Play::Swap { give: at(own_stone_position), take: at(opponent_stone_position) }
        }
        ActionRequest::EndRound => Play::End,
    }
}

fn line(index: usize) -> Line {
    // Points never leave the lattice, so the fallback is never taken.
    Line::new(index as u8).unwrap_or(Line::MAX)
}
