use chrono::TimeDelta;
use sneaky_rules::*;

pub use sneaky_rules::Seat::{Player1, Player2};

/// A letter a tile: `B`lue sun, brow`N` sun, `F`lower, `M`oon, `T`horn, `.` for a void.
pub fn rack(letters: &str) -> SealedRack {
    let tile = |letter| match letter {
        'B' => Tile::BlueSun,
        'N' => Tile::BrownSun,
        'F' => Tile::Flower,
        'M' => Tile::Moon,
        'T' => Tile::Thorn,
        _ => Tile::Void,
    };
    SealedRack::new(&letters.chars().map(tile).collect::<Vec<_>>(), [7; 16]).unwrap()
}

/// The blue sun is on A1, the brown sun on B2 and the flower on C3.
pub fn diagonal_racks() -> Racks {
    PerSeat::new(rack("BNF.."), rack("BNF.."))
}

pub fn line(index: u8) -> Line {
    Line::new(index).unwrap()
}

pub fn point(name: &str) -> Position {
    BoardSize::MAX.points().find(|point| point.to_string() == name).unwrap()
}

pub fn stone(owner: Seat, number: u8) -> StoneId {
    StoneId::new(owner, StoneNumber::new(number).unwrap())
}

/// `cast A1`, `transfer A1 B2`, `recover A1`, `reveal 3`, `swap A1 B2` or `end`.
pub fn action(text: &str) -> ActionRequest {
    let stone_id = None;
    match text.split(' ').collect::<Vec<_>>()[..] {
        ["cast", at] => ActionRequest::Cast { stone_id, position: point(at) },
        ["transfer", from, to] => {
            ActionRequest::Transfer { stone_id, from_position: point(from), to_position: point(to) }
        }
        ["recover", from] => ActionRequest::Recover { stone_id, from_position: point(from) },
        ["reveal", index] => ActionRequest::Reveal {
            stone_id,
            target_player: None,
            sight_line_index: line(index.parse().unwrap()),
        },
        ["swap", own, other] => ActionRequest::Swap {
            stone_id,
            swap_index: None,
            own_stone_id: None,
            opponent_stone_id: None,
            own_stone_position: point(own),
            opponent_stone_position: point(other),
        },
        ["end"] => ActionRequest::EndRound,
        _ => panic!("unknown action {text}"),
    }
}

pub fn at(seconds: f64) -> Timestamp {
    Timestamp::UNIX_EPOCH + TimeDelta::milliseconds((seconds * 1000.0).round() as i64)
}

pub const UNTIMED: Settings = Settings {
    win_condition: WinCondition::OpenEnded,
    time_control: None,
    days_per_move: None,
    first_move_seconds: None,
    is_binding: false,
    variant: Variant::STANDARD,
    extra_points: ExtraPoints::STANDARD,
};

pub fn first_to(wins: u8) -> Settings {
    Settings { win_condition: WinCondition::from_target(TargetWins::new(wins)), ..UNTIMED }
}

/// A game on the diagonal racks, and the time at which its next command comes.
pub struct Sitting {
    pub game: Game,
    pub now: Timestamp,
}

impl Sitting {
    pub fn new(settings: Settings) -> Self {
        Self::with_player1_as(Color::Blue, settings)
    }

    pub fn with_player1_as(color: Color, settings: Settings) -> Self {
        Self { game: Game::started(settings, color, at(0.0), diagonal_racks()), now: at(0.0) }
    }

    pub fn at(&mut self, seconds: f64) -> &mut Self {
        self.now = at(seconds);
        self
    }

    /// Whether the command changed the game.
    pub fn apply(&mut self, command: Command) -> Result<bool, Refusal> {
        let step = self.game.apply(command, self.now, diagonal_racks)?;
        self.game = step.map_or(self.game, |step| step.game);
        Ok(step.is_some())
    }

    pub fn by(&mut self, seat: Seat, command: PlayerCommand) -> Result<bool, Refusal> {
        self.apply(Command::Player(seat, command))
    }

    pub fn request(&mut self, request: ActionRequest) -> Result<bool, Refusal> {
        self.by(self.round().to_move(), PlayerCommand::play(request))
    }

    /// Plays actions, joined by commas, for each player in turn.
    pub fn play(&mut self, actions: &str) -> &mut Self {
        for text in actions.split(", ") {
            assert_eq!(self.request(action(text)), Ok(true), "{text}");
        }
        self
    }

    pub fn both_ready(&mut self) -> &mut Self {
        for seat in Seat::BOTH {
            assert_eq!(self.by(seat, PlayerCommand::Ready { round: None }), Ok(true));
        }
        self
    }

    pub fn round(&self) -> &Round {
        self.game.round().unwrap()
    }

    pub fn result(&self) -> (GameStatus, Option<EndReason>, Option<Winner>) {
        let view = self.game.view(None);
        (view.status, view.end_reason, view.winner)
    }

    /// A row for each of the lines A to E, with `1` and `2` for the players' stones.
    pub fn diagram(&self) -> String {
        let cell = |cell: &Option<CastStone>| {
            cell.map_or('.', |stone| if stone.player == Player1 { '1' } else { '2' })
        };
        self.round()
            .view(None)
            .board_state
            .lattice
            .iter()
            .map(|row| row.iter().map(cell).collect::<String>())
            .collect::<Vec<_>>()
            .join(" ")
    }
}
