//! A search for wins that are certain, even against an opponent who sees both racks.

use sneaky_rules::Seat;

use crate::fast::{Event, Knowledge, Play, Point, Rack, Table};

/// How a play goes wrong: tiles that fit all that was known, and the opponent's answer.
#[derive(Clone, Copy, Debug)]
pub struct Refutation {
    pub rack: Rack,
    pub reply: Play,
}

#[derive(Clone, Copy)]
pub struct Proof {
    solver: Seat,
    own: Rack,
}

impl Proof {
    pub fn new(known: Knowledge) -> Self {
        Self { solver: known.seat, own: known.rack }
    }

    /// The solver's least lead, and an opposing rack that gives it.
    pub fn worst_case(self, table: &Table) -> (i32, Rack) {
        let mut worst = (i32::MAX, Rack::EMPTY);
        table.each_fitting_rack(self.solver, |theirs| {
            let lead = table.lead(self.solver, self.own, theirs);
            if lead < worst.0 {
                worst = (lead, theirs);
            }
        });
        worst
    }

    /// On the solver's turn, a play that wins with at most this many moves before ending the round.
    pub fn winning_play(self, table: &Table, moves: u8) -> Option<Play> {
        if self.worst_case(table).0 > 0 {
            return Some(Play::End);
        }
        let later = moves.checked_sub(1)?;
        table.plays().into_iter().find(|&play| self.refutation(table, play, later).is_none())
    }

    /// `None` if the play makes the win certain, with at most `later` more moves before ending the round.
    pub fn refutation(self, table: &Table, play: Play, later: u8) -> Option<Refutation> {
        let refute = |after: Table| {
            let (lead, rack) = self.worst_case(&after);
            // A tie goes against whoever ends the round.
            if lead < i32::from(play == Play::End) {
                return Some(Refutation { rack, reply: Play::End });
            }
            let escapes = |&reply: &Play| {
                self.winning_play(&after.after(Event::against(reply, self.own)), later).is_none()
            };
            let replies = if play == Play::End { Vec::new() } else { self.replies(&after) };
            replies.into_iter().find(escapes).map(|reply| Refutation { rack, reply })
        };
        let Play::Reveal(_) = play else { return refute(table.after(Event { play, shown: None })) };
        let mut outcomes: Vec<_> =
            table.fitting_racks(self.solver).iter().map(|&rack| Event::against(play, rack)).collect();
        outcomes.sort_by_key(|event| event.shown);
        outcomes.dedup();
        outcomes.into_iter().find_map(|event| refute(table.after(event)))
    }

    /// The opponent's plays other than ending. Those that take a point which could matter come first.
    pub fn replies(self, table: &Table) -> Vec<Play> {
        let open = table.sides[self.solver].open;
        let could_matter = |point: Point| {
            self.own.role_on(point.their_line()).is_some_and(|role| open[role] >> point.own_line() & 1 == 1)
        };
        let mut replies = table.plays();
        replies.retain(|&reply| reply != Play::End);
        replies.sort_by_key(|reply| {
            (!reply.target().is_some_and(could_matter), reply.source().is_some_and(could_matter))
        });
        replies
    }
}
