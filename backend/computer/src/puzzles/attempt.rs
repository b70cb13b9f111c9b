use rand::SeedableRng;
use serde::Serialize;
use sneaky_rules::{ActionRequest, Seat};
use utoipa::ToSchema;

use super::{Proof, Puzzle, Refutation};
use crate::fast::{Event, Knowledge, Play, play_of, request};
use crate::{Dice, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum AttemptStatus {
    /// The win is still certain, and it is the solver's turn.
    Playing,
    Solved,
    /// The last action let the win slip.
    Failed,
}

/// A puzzle being played, by player 1. The same actions always get the same replies.
pub struct Attempt {
    /// The puzzle as it now stands. After a failure its hidden tiles are those that show the fault.
    position: Puzzle,
    pub status: AttemptStatus,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { position: puzzle, status: AttemptStatus::Playing }
    }

    /// The action must be legal, and the status `Playing`.
    pub fn play(&mut self, action: ActionRequest) {
        let (proof, play) = (Proof::new(self.knowledge()), play_of(Seat::Player1, action));
        let Puzzle { moves, own, theirs, history } = &mut self.position;
        *moves = moves.saturating_sub(1);
        let refutation = proof.refutation(history.table(), play, *moves);
        *theirs = refutation.map_or(*theirs, |refutation| refutation.rack);
        history.push(Event::against(play, *theirs));
        let reply = match refutation {
            _ if play == Play::End => Play::End,
            Some(Refutation { reply, .. }) => reply,
            None => {
                let lead_after =
                    |&reply: &Play| proof.worst_case(&history.table().after(Event::against(reply, *own))).0;
                proof.replies(history.table()).into_iter().min_by_key(lead_after).unwrap_or(Play::End)
            }
        };
        if play != Play::End {
            history.push(Event::against(reply, *own));
        }
        self.status = match (refutation, reply) {
            (Some(_), _) => AttemptStatus::Failed,
            (None, Play::End) => AttemptStatus::Solved,
            (None, _) => AttemptStatus::Playing,
        };
    }

    /// How many moves the solver still needs before ending the round.
    pub fn moves_left(&self) -> u8 {
        let is_won = Proof::new(self.knowledge()).worst_case(self.position.history.table()).0 > 0;
        if is_won { 0 } else { self.position.moves }
    }

    pub fn hint(&self) -> Option<ActionRequest> {
        let (proof, table) = (Proof::new(self.knowledge()), self.position.history.table());
        let play = (self.status == AttemptStatus::Playing)
            .then(|| proof.winning_play(table, self.position.moves))??;
        Some(request(Seat::Player1, play))
    }

    pub fn scene(&self) -> Option<Scene> {
        // A fixed salt will do: the win is certain whatever the hidden tiles are, so they need not stay secret.
        Scene::new(self.knowledge(), self.position.theirs, &mut Dice::seed_from_u64(0))
    }

    fn knowledge(&self) -> Knowledge<'_> {
        Knowledge { seat: Seat::Player1, ..self.position.knowledge() }
    }
}
