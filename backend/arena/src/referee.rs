use anyhow::{Context, bail};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use sneaky_computer::fast::{History, Knowledge, Rack, request};
use sneaky_computer::{Dice, FinishedRound};
use sneaky_rules::{
    Color, Command, Game, LogEntry, Move, PerSeat, PlayerCommand, Round, Seat, Settings, Timestamp, Variant,
    deal,
};

use crate::{Contestant, Tally, Thinking};

/// Rounds that the rules crate deals and judges. The same seed plays the same rounds.
#[derive(Clone, Copy)]
pub struct Match {
    pub variant: Variant,
    pub rounds: u32,
    pub seed: u64,
}

/// One finished round between two contestants.
pub struct Bout {
    pub round: Round,
    pub moves: Vec<Move>,
    /// Where the first-named contestant sat.
    pub seat: Seat,
    /// The first-named contestant's.
    pub thinking: Thinking,
}

impl Match {
    /// The first contestant's results and thinking time.
    pub fn play(self, first: &Contestant, second: &Contestant) -> anyhow::Result<(Tally, Thinking)> {
        let (mut tally, mut thinking) = (Tally::default(), Thinking::default());
        for number in 0..self.rounds {
            let bout = self.bout(first, second, number)?;
            tally.record(bout.first_won());
            thinking.add(bout.thinking);
        }
        Ok((tally, thinking))
    }

    /// Any four in a row cover each seat in each colour.
    pub fn bout(self, first: &Contestant, second: &Contestant, number: u32) -> anyhow::Result<Bout> {
        let Self { variant, seed, .. } = self;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(number.into());
        let seat = Seat::BOTH[number as usize % 2];
        let player1_color = [Color::Blue, Color::Brown][number as usize / 2 % 2];
        let (characters, dice) = (PerSeat::from_fn(|_| rng.random()), &mut Dice::from_rng(&mut rng));
        let settings = Settings { variant, ..Settings::default() };
        let (now, racks) = (Timestamp::UNIX_EPOCH, deal(variant, &mut rng));
        let mut game = Game::started(settings, player1_color, now, racks);
        let round = Round::new(1, player1_color, settings, racks, now);
        let mut bout = Bout { round, moves: Vec::new(), seat, thinking: Thinking::default() };
        while bout.round.end.is_none() {
            let mover = bout.round.to_move();
            let (player, view) = (if mover == seat { first } else { second }, bout.round.view(Some(mover)));
            let rack =
                Rack::in_view(&view, mover, player1_color).context("a player cannot see their rack")?;
            let mut act = || {
                let history = &History::of(variant, player1_color, &view, &bout.moves);
                request(mover, player.play(Knowledge { seat: mover, rack, history }, characters[mover], dice))
            };
            let action = if mover == seat { bout.thinking.time(act) } else { act() };
            let step = game.apply(Command::Player(mover, PlayerCommand::play(action)), now, || racks);
            let step = step.with_context(|| format!("the rules refused a move by {player}"))?;
            match step.map(|step| (step.entry, step.game.round().copied(), step.game)) {
                Some((LogEntry::Move(played), Some(round), after)) => {
                    bout.moves.push(played);
                    (game, bout.round) = (after, round);
                }
                _ => bail!("a move by {player} did not advance the round"),
            }
        }
        Ok(bout)
    }
}

impl Bout {
    pub fn first_won(&self) -> bool {
        self.round.scoring().is_some_and(|scoring| scoring.winner == self.seat)
    }

    pub fn finished(&self) -> anyhow::Result<FinishedRound> {
        let Self { round, moves, .. } = self;
        FinishedRound::new(
            Settings { variant: round.variant, ..Settings::default() },
            round.player1_color,
            &round.view(None),
            moves,
        )
        .context("the round is not over")
    }
}
