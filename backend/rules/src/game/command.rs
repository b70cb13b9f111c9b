use chrono::TimeDelta;

use crate::{ActionRequest, Claim, Game, Illegal, Move, OffBoard, Seat};

/// Everything that can happen to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The second player has sat down.
    Start,
    DeclineInvite,
    CancelInvite,
    Player(Seat, PlayerCommand),
    /// Ends a game in play with no winner, by the word of someone who is not playing it.
    CallOff,
    /// The claim is what [`Game::claim_against`] gave for this player's opponent.
    Claim(Seat, Option<Claim>),
    /// Acts on the running deadline, if it has passed.
    FireDeadline,
    /// The same, when the player who waits has not come either. A binding game with no move then has no winner.
    FireUnattended,
    /// Moves the running deadline on by time in which no move could be made.
    GiveBack(TimeDelta),
}

/// A round or turn, where given, must be the current one. That makes a resend safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerCommand {
    /// `round_trip` is as the server measured it for the socket that the move came by, or else zero.
    Move {
        action: ActionRequest,
        round: Option<u32>,
        turn: Option<u32>,
        round_trip: TimeDelta,
    },
    Ready {
        round: Option<u32>,
    },
    Decline {
        round: Option<u32>,
    },
    Resign,
    Abort,
    Rematch,
    /// Withdraws one's own offer, or declines the other's.
    CallOffRematch,
}

impl PlayerCommand {
    /// A move on whichever turn is current.
    pub const fn play(action: ActionRequest) -> Self {
        Self::Move { action, round: None, turn: None, round_trip: TimeDelta::zero() }
    }
}

/// A game after a command, and the log entry that says how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub game: Game,
    pub entry: LogEntry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogEntry {
    Move(Move),
    Event(Event),
}

/// A change that is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Event {
    Start,
    InviteDeclined,
    InviteCancelled,
    InviteExpired,
    Ready(Seat),
    Decline(Seat),
    Resign(Seat),
    Abort(Seat),
    Rematch(Seat),
    RematchCalledOff(Seat),
    Claim(Seat),
    NoShow(Seat),
    NobodyCame,
    CalledOff,
    TimedOut(Seat),
    ReadyTimeout,
    TimeGivenBack(TimeDelta),
}

impl Event {
    pub fn player(self) -> Option<Seat> {
        match self {
            Event::Ready(seat)
            | Event::Decline(seat)
            | Event::Resign(seat)
            | Event::Abort(seat)
            | Event::Rematch(seat)
            | Event::RematchCalledOff(seat)
            | Event::Claim(seat)
            | Event::NoShow(seat)
            | Event::TimedOut(seat) => Some(seat),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    OffBoard(#[from] OffBoard),
    #[error(transparent)]
    Conflict(#[from] Conflict),
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// Why a command does not fit the state that the game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Conflict {
    #[error("That was meant for another turn. The game is at round {round}, turn {turn}.")]
    StaleTurn { round: u32, turn: u32 },
    #[error("No round is in play.")]
    RoundNotActive,
    #[error("It is your opponent's turn.")]
    NotYourTurn,
    #[error("The round is still in play.")]
    NotBetweenRounds,
    #[error("The game has not started. To withdraw it, cancel its invite.")]
    GameNotStarted,
    #[error("The game is no longer waiting for a player.")]
    GameNotPending,
    #[error("The game is over.")]
    GameOver,
    #[error("A rematch can be asked for once the game is over.")]
    GameNotOver,
    #[error(
        "You can abort only before your first move, before any tile is revealed, and not in a tournament. Resign instead."
    )]
    CannotAbort,
    #[error("You cannot claim this game now. Its claimAt says from when you can, if at all.")]
    CannotClaim,
    #[error("The rematch has already started.")]
    RematchStarted,
    #[error("Time has run out.")]
    DeadlinePassed,
}
