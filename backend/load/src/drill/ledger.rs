use std::collections::HashMap;

use sneaky_rules::Action;
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnId {
    pub game: Uuid,
    pub round: u32,
    pub turn: u32,
}

pub struct SentMove {
    pub action: Action,
    pub times_sent: u32,
    pub times_acknowledged: u32,
}

/// Every move that the players have made, by their own account.
pub type Ledger = HashMap<TurnId, SentMove>;
