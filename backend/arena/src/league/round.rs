//! One round of training, and what each of the learner's moves in it turned out to be worth.

use rand::RngExt;
use sneaky_computer::Dice;
use sneaky_computer::fast::{Event, History, Knowledge, Play, Rack, Stakes, Table};
use sneaky_computer::network::{Choice, Options, Policy, Secrets, Sight, Stance};
use sneaky_rules::{PerSeat, Seat};

use super::batch::Batch;
use super::pairing::{Mind, Players};
use crate::scripts::random_play;

/// How far a move is judged by what came of it, and not by the critic's word on the next position.
const LAMBDA: f32 = 0.85;

/// An onlooker keeps few positions of each round, since they are much alike.
const POSITIONS_WATCHED: f64 = 0.25;

pub struct Position {
    pub sight: Sight,
    pub secrets: Secrets,
    /// `None` for an onlooker.
    pub decision: Option<Decision>,
}

pub struct Decision {
    mover: Seat,
    pub options: Options,
    pub choice: Choice,
    chance_of_ending: f32,
    /// The mover's chance of winning by any other move: first the critic's guess, and then in hindsight.
    pub playing_on: f32,
}

pub fn play(stakes: Stakes, players: &Players, batch: &mut Batch, dice: &mut Dice) {
    let racks = PerSeat::from_fn(|_| Rack::shuffled(&stakes, dice));
    let history = &mut History::new(Table::new(stakes, Seat::BOTH[dice.random_range(0..2)]));
    let mut positions = Vec::new();
    let winner = loop {
        let Table { mover, turn, .. } = *history.table();
        let knowledge = |seat| Knowledge { seat, rack: racks[seat], history };
        let secrets = |seat: Seat| Secrets::new(knowledge(seat), racks[seat.opponent()], players.rival);
        for seat in Seat::BOTH {
            if players.onlooker.is_some() && dice.random_bool(POSITIONS_WATCHED) {
                let sight = Sight::new(knowledge(seat), Stance::Onlooker);
                positions.push(Position { sight, secrets: secrets(seat), decision: None });
            }
        }
        let (known, player) = (knowledge(mover), &players.seats[mover]);
        let stand_in = player.stand_in.as_ref().filter(|(_, until)| turn < *until);
        let play = match *stand_in.map_or(&player.mind, |(mind, _)| mind) {
            Mind::Random => random_play(known, dice),
            Mind::Style(style) => style.play(known, dice),
            Mind::Network { network, stance, is_learning: false } => network.play(known, stance, dice),
            Mind::Network { network, stance, is_learning: true } => {
                let sight = Sight::new(known, stance);
                Options::of(known.table(), &sight).map_or(Play::End, |options| {
                    let (judged, secrets) = (network.judge(&sight), secrets(mover));
                    let policy = Policy::new(&judged, &options);
                    let (choice, chance_of_ending) = (policy.draw(dice), policy.chance(Play::End));
                    let playing_on = network.playing_on_chance(&judged, &secrets);
                    let decision = Some(Decision { mover, options, choice, chance_of_ending, playing_on });
                    positions.push(Position { sight, secrets, decision });
                    choice.play()
                })
            }
        };
        if play == Play::End {
            break if secrets(mover).ending_wins { mover } else { mover.opponent() };
        }
        history.push(Event::against(play, racks[mover.opponent()]));
    };
    look_back(&mut positions, winner);
    batch.add_round(positions, winner == Seat::Player1, history.table().turn);
}

/// Works the result back through the moves. Where the learner might have ended the round, both outcomes
/// count by their chances, whichever was drawn. That takes much of the luck out.
fn look_back(positions: &mut [Position], winner: Seat) {
    let for_seat = |seat: Seat, chance: f32| if seat == Seat::Player1 { chance } else { 1.0 - chance };
    let mut player1_wins = f32::from(winner == Seat::Player1);
    for Position { secrets, decision, .. } in positions.iter_mut().rev() {
        let Some(decision) = decision else { continue };
        let guess = decision.playing_on;
        if decision.choice.play() != Play::End {
            decision.playing_on = for_seat(decision.mover, player1_wins);
        }
        let playing_on = guess + LAMBDA * (decision.playing_on - guess);
        let either = playing_on + decision.chance_of_ending * (f32::from(secrets.ending_wins) - playing_on);
        player1_wins = for_seat(decision.mover, either);
    }
}
