use sneaky_rules::{Charm, Color, Seat};

use super::TurningPoint;
use crate::FinishedRound;
use crate::fast::{Event, Play, Point, Table, position, role_of};

/// The move after which the final leader was never caught. With level scores, it is the ending.
pub fn find(round: &FinishedRound) -> Option<TurningPoint> {
    let ahead = leader(round, round.history.table());
    let is_candidate = |(before, event): &(Table, Event)| match ahead {
        Some(_) => leader(round, before) != ahead,
        None => event.play == Play::End,
    };
    let (before, event) = round.history.steps().filter(is_candidate).last()?;
    let (turn, mover) = (before.turn, name(round, before.mover));
    let score = score(round, &before.after(event), ahead.unwrap_or(before.mover));
    let deed = deed(round, before.mover, event.play, ahead == Some(before.mover));
    let sentence = match ahead {
        None => format!("On turn {turn}, {mover} {deed} at {score}, and a tie goes against whoever ends it."),
        Some(seat) if seat == before.mover => {
            format!("On turn {turn}, {mover} {deed} and went ahead for good, {score}.")
        }
        Some(seat) => format!(
            "On turn {turn}, {mover} {deed}, which put {} ahead for good, {score}.",
            name(round, seat)
        ),
    };
    Some(TurningPoint { turn_number: turn, player: before.mover, sentence })
}

fn leader(round: &FinishedRound, table: &Table) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| table.lead(seat, round.racks[seat], round.racks[seat.opponent()]) > 0)
}

/// With a true minus sign, as the web app writes scores.
fn score(round: &FinishedRound, table: &Table, first: Seat) -> String {
    let points = |seat: Seat| table.points(seat, round.racks[seat], round.racks[seat.opponent()]);
    format!("{} to {}", points(first), points(first.opponent())).replace('-', "−")
}

/// A move is told by the point that it was for. With a charm on both, one that helps its player is told
/// by what it took, and one that hurts by what it gave up.
fn deed(round: &FinishedRound, mover: Seat, play: Play, helped: bool) -> String {
    let charm_at = |point| {
        let (own, theirs) = (round.racks[mover], round.racks[mover.opponent()]);
        Charm::all()
            .find(|&charm| own.charm(role_of(charm, mover.color(round.player1_color)), theirs) == point)
    };
    let place = |point: Point| {
        let at = position(mover, point);
        charm_at(point).map_or(at.to_string(), |charm| format!("the {} at {at}", charm_name(charm)))
    };
    let arrives = |from, to| charm_at(to).is_some() && (helped || charm_at(from).is_none());
    match play {
        Play::Cast(to) => format!("cast a stone on {}", place(to)),
        Play::Transfer { from, to } if arrives(from, to) => format!("moved a stone to {}", place(to)),
        Play::Transfer { from, .. } => format!("moved a stone off {}", place(from)),
        Play::Recover(from) => format!("took a stone back from {}", place(from)),
        Play::Swap { give, take } if arrives(give, take) => format!("swapped onto {}", place(take)),
        Play::Swap { give, .. } => format!("swapped away {}", place(give)),
        Play::Reveal(_) => "revealed a void".to_owned(),
        Play::End if round.timed_out => "ran out of time".to_owned(),
        Play::End => "ended the round".to_owned(),
    }
}

fn charm_name(charm: Charm) -> &'static str {
    match charm {
        Charm::BlueSun => "blue sun",
        Charm::BrownSun => "brown sun",
        Charm::Flower => "flower",
        Charm::Moon => "moon",
        Charm::Thorn => "thorn",
    }
}

fn name(round: &FinishedRound, seat: Seat) -> &'static str {
    match seat.color(round.player1_color) {
        Color::Blue => "Blue",
        Color::Brown => "Brown",
    }
}
