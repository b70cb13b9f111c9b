use std::sync::LazyLock;

use sneaky_arena::{Bout, Contestant, Match};
use sneaky_computer::{Analysis, FinishedRound, Level, Scene, analyse_turns, choose};
use sneaky_rules::*;

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

const TILE_SET: [Tile; 5] = [Tile::BlueSun, Tile::BrownSun, Tile::Flower, Tile::Void, Tile::Void];

pub static ALL_RACKS: LazyLock<Vec<SealedRack>> = LazyLock::new(|| {
    let tiles = |code: usize| [0, 1, 2, 3, 4].map(|line| TILE_SET[code >> (2 * line) & 3]);
    (0..1 << 10).filter_map(|code| SealedRack::new(&tiles(code), [7; 16])).collect()
});

pub fn tiles(rack: SealedRack) -> PerLine<Tile> {
    rack.expose_for_storage().0
}

pub fn player(name: &str) -> Contestant {
    name.parse().unwrap()
}

pub fn bouts(first: Contestant, second: Contestant, rounds: u32) -> impl Iterator<Item = Bout> {
    let played = Match { variant: Variant::STANDARD, rounds, seed: 11 };
    (0..rounds).map(move |number| played.bout(&first, &second, number).unwrap())
}

pub fn every_size_and_pool() -> impl Iterator<Item = Variant> {
    let pools = |board_size| {
        [TilePool::Standard, TilePool::Random].map(|tile_pool| Variant {
            board_size,
            tile_pool,
            ..Variant::STANDARD
        })
    };
    BoardSize::all().flat_map(pools)
}

pub fn analyse(round: &FinishedRound) -> Analysis {
    Analysis::new(round, analyse_turns(round))
}

/// The line of `seat` that a point lies on.
pub fn line_of(seat: Seat, at: Position) -> usize {
    if seat == Seat::Player1 { at.left_index } else { at.right_index }.index()
}

/// A round in play, with its log.
#[derive(Clone)]
pub struct Sitting {
    pub round: Round,
    pub moves: Vec<Move>,
}

impl Sitting {
    pub fn new(player1_color: Color, racks: Racks) -> Self {
        Self {
            round: Round::new(1, player1_color, Default::default(), racks, Timestamp::UNIX_EPOCH),
            moves: Vec::new(),
        }
    }

    /// Player 1 is blue. The blue sun is on A1, the brown sun on B2 and the flower on C3.
    pub fn diagonal(script: &str) -> Self {
        let rack = SealedRack::new(&TILE_SET, [7; 16]).unwrap();
        let mut sitting = Self::new(Color::Blue, PerSeat::new(rack, rack));
        script.split_terminator(", ").for_each(|text| sitting.play(action(text)));
        sitting
    }

    pub fn of(scene: Scene) -> Self {
        let mut sitting = Self::new(scene.player1_color, scene.racks);
        scene.actions.into_iter().for_each(|action| sitting.play(action));
        sitting
    }

    pub fn after(&self, request: ActionRequest) -> Self {
        let mut later = self.clone();
        later.play(request);
        later
    }

    pub fn legal_actions(&self) -> Vec<ActionRequest> {
        self.round.board.legal_actions(self.round.to_move(), BoardSize::STANDARD)
    }

    /// The position before each move that the bout's first player made, and that move.
    pub fn decisions(bout: &Bout) -> Vec<(Self, Action)> {
        let mut sitting = Self::new(bout.round.player1_color, bout.round.racks);
        let mut decisions = Vec::new();
        for played in &bout.moves {
            if played.player == bout.seat {
                decisions.push((sitting.clone(), played.action));
            }
            sitting.play(played.action.into());
        }
        decisions
    }

    pub fn play(&mut self, request: ActionRequest) {
        let played = Move {
            turn_number: self.round.turn,
            player: self.round.to_move(),
            action: self.round.board.check(self.round.to_move(), request).unwrap(),
            timed_out: false,
            time_remaining: None,
            timestamp: Timestamp::UNIX_EPOCH,
            lag: Default::default(),
        };
        self.moves.push(played);
        self.round = self.round.after(played);
    }

    pub fn choice(&self, level: Level, seed: u64) -> ActionRequest {
        let seat = self.round.to_move();
        choose(
            level,
            Variant::STANDARD,
            self.round.player1_color,
            &self.round.view(Some(seat)),
            &self.moves,
            seed,
        )
    }

    /// The opposing racks that the mover cannot tell from the true one.
    pub fn fitting_racks(&self) -> impl Iterator<Item = SealedRack> {
        let other = self.round.to_move().opponent();
        let (turned, truth) = (self.round.revealed()[other], tiles(self.round.racks[other]));
        let fits =
            move |rack: &SealedRack| (0..5).all(|line| !turned[line] || tiles(*rack)[line] == truth[line]);
        ALL_RACKS.iter().copied().filter(fits)
    }

    /// The score if the mover ended the round and the opponent held this rack.
    pub fn ending_against(&self, rack: SealedRack) -> Scoring {
        let (mut round, mover) = (self.round, self.round.to_move());
        round.racks[mover.opponent()] = rack;
        round.end = Some(RoundEnd { at: Timestamp::UNIX_EPOCH, by: Some(mover) });
        round.scoring().unwrap()
    }

    pub fn finished(&self) -> Option<FinishedRound> {
        FinishedRound::new(Settings::default(), self.round.player1_color, &self.round.view(None), &self.moves)
    }

    pub fn analysis(&self) -> Analysis {
        analyse(&self.finished().unwrap())
    }
}

/// `cast A1`, `transfer A1 B2`, `recover A1`, `reveal 3` (an index), `swap A1 B2` or `end`.
pub fn action(text: &str) -> ActionRequest {
    let point = |name: &str| BoardSize::STANDARD.points().find(|point| point.to_string() == name).unwrap();
    let json = match text.split(' ').collect::<Vec<_>>()[..] {
        ["cast", at] => serde_json::json!({ "type": "cast", "position": point(at) }),
        ["transfer", from, to] => {
            serde_json::json!({ "type": "transfer", "fromPosition": point(from), "toPosition": point(to) })
        }
        ["recover", from] => serde_json::json!({ "type": "recover", "fromPosition": point(from) }),
        ["reveal", line] => {
            serde_json::json!({ "type": "reveal", "sightLineIndex": line.parse::<u8>().unwrap() })
        }
        ["swap", own, other] => serde_json::json!({
            "type": "swap", "ownStonePosition": point(own), "opponentStonePosition": point(other),
        }),
        ["end"] => serde_json::json!({ "type": "endRound" }),
        _ => panic!("unknown action {text}"),
    };
    serde_json::from_value(json).unwrap()
}
