use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    BoardState, Clocks, ExtraPoints, Line, Move, PerLine, PerSeat, Round, Scoring, Seal, Seat, Settings,
    Tile, TilePool, Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum RoundStatus {
    Active,
    Completed,
}

/// A round as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Round)]
pub struct RoundView {
    pub round_number: u32,
    pub status: RoundStatus,
    pub first_player: Seat,
    pub current_turn_player: Seat,
    /// The turn about to be played, from 1.
    pub turn_number: u32,
    #[schema(value_type = String, format = DateTime)]
    #[serde(serialize_with = "crate::wire::time::required")]
    pub turn_started_at: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    #[serde(serialize_with = "crate::wire::time::required")]
    pub started_at: Timestamp,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    pub ended_at: Option<Timestamp>,
    #[schema(required)]
    pub ended_by: Option<Seat>,
    #[schema(required)]
    pub time_remaining: Option<Clocks>,
    pub board_state: BoardState,
    /// The tiles that each rack holds, in a fixed order.
    #[schema(value_type = Vec<Tile>)]
    pub tiles: PerLine<Tile>,
    /// Set if the pool is random.
    #[schema(required)]
    pub extra_points: Option<ExtraPoints>,
    /// One entry a line; `null` where this viewer may not know the tile.
    #[schema(value_type = Vec<Option<Tile>>)]
    pub player1_sight_tiles: PerLine<Option<Tile>>,
    #[schema(value_type = Vec<Option<Tile>>)]
    pub player2_sight_tiles: PerLine<Option<Tile>>,
    /// Which of each player's tiles a reveal action has turned.
    #[schema(value_type = PerSeat<Vec<bool>>, inline)]
    pub revealed_sight_tiles: PerSeat<PerLine<bool>>,
    #[schema(inline)]
    pub seals: PerSeat<Seal>,
    #[schema(required)]
    pub last_move: Option<Move>,
    #[schema(required)]
    pub scoring: Option<Scoring>,
}

impl RoundView {
    pub fn sight_tiles(&self, owner: Seat) -> PerLine<Option<Tile>> {
        match owner {
            Seat::Player1 => self.player1_sight_tiles,
            Seat::Player2 => self.player2_sight_tiles,
        }
    }
}

impl Round {
    pub fn status(&self) -> RoundStatus {
        if self.end.is_some() { RoundStatus::Completed } else { RoundStatus::Active }
    }

    pub fn revealed(&self) -> PerSeat<PerLine<bool>> {
        PerSeat::from_fn(|owner| self.variant.board_size.per_line(|line| self.board.is_revealed(owner, line)))
    }

    /// `viewer` is `None` for anyone who is not playing.
    pub fn view(&self, viewer: Option<Seat>) -> RoundView {
        self.view_with(viewer, self.end.is_some())
    }

    /// The round before each of its `moves`, and lastly as it stands. A completed round shows both
    /// racks throughout.
    pub fn replay<'a>(&'a self, settings: Settings, moves: &'a [Move], viewer: Option<Seat>) -> Replay<'a> {
        let dealt = Round::new(self.number, self.player1_color, settings, self.racks, self.started_at);
        Replay { latest: self, past: Some(dealt), moves, viewer }
    }

    /// The one place where tiles leave a rack.
    fn view_with(&self, viewer: Option<Seat>, racks_public: bool) -> RoundView {
        let (revealed, size) = (self.revealed(), self.variant.board_size);
        let tiles = |owner: Seat| {
            let sees_all = racks_public || viewer == Some(owner);
            size.per_line(|line: Line| {
                (sees_all || revealed[owner][line.index()]).then(|| self.racks[owner].tile(line))
            })
        };
        RoundView {
            round_number: self.number,
            status: self.status(),
            first_player: self.first_player(),
            current_turn_player: self.to_move(),
            turn_number: self.turn,
            turn_started_at: self.turn_started_at,
            started_at: self.started_at,
            ended_at: self.end.map(|end| end.at),
            ended_by: self.end.and_then(|end| end.by),
            time_remaining: self.clocks,
            board_state: BoardState::new(&self.board, size),
            tiles: self.racks.player1.pool(),
            extra_points: (self.variant.tile_pool == TilePool::Random).then_some(self.extra_points),
            player1_sight_tiles: tiles(Seat::Player1),
            player2_sight_tiles: tiles(Seat::Player2),
            revealed_sight_tiles: revealed,
            seals: PerSeat::from_fn(|owner| self.racks[owner].public_seal(racks_public)),
            last_move: self.last_move,
            scoring: self.scoring(),
        }
    }
}

pub struct Replay<'a> {
    latest: &'a Round,
    past: Option<Round>,
    moves: &'a [Move],
    viewer: Option<Seat>,
}

impl Iterator for Replay<'_> {
    type Item = RoundView;

    fn next(&mut self) -> Option<RoundView> {
        let past = self.past.take()?;
        match self.moves.split_first() {
            Some((played, rest)) if past.turn < self.latest.turn => {
                (self.past, self.moves) = (Some(past.after(*played)), rest);
                Some(past.view_with(self.viewer, self.latest.end.is_some()))
            }
            _ => Some(self.latest.view(self.viewer)),
        }
    }
}
