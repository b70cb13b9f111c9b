use std::sync::Arc;
use std::time::Duration;

use bytestring::ByteString;
use uuid::Uuid;

use crate::error::Result;
use crate::ids::UserId;

/// A kind of state that sockets can follow.
pub trait Feed: Send + Sync + Sized + 'static {
    const KIND: &'static str;
    const ADDRESS: Address;
    /// Catching up thousands of topics must leave connections for requests.
    const RELOADS_AT_ONCE: usize = 3;
    /// The state is loaded again only when its feature says so. A new subscriber gets the one that the
    /// others have, so that a crowd costs no loads and causes no frames.
    const IS_PACED: bool = false;
    /// After a reload, the next one waits this long for each subscriber. A large audience then gets
    /// fewer frames, and does not hold up the rest of the site.
    const REST_PER_SUBSCRIBER: Duration = Duration::ZERO;
    type Id: Copy + Send + From<Uuid> + Into<Uuid>;
    type State: PartialEq + Send + Sync;

    fn load(&self, id: Self::Id) -> impl Future<Output = Result<Self::State>> + Send;

    fn frame(&self, state: &Self::State, viewer: Option<UserId>) -> Result<ByteString>;

    /// A frame for each part that differs, if the feed can send those instead of the whole state.
    fn changed_parts(
        _before: &Self::State,
        _after: &Self::State,
        _viewer: Option<UserId>,
    ) -> Option<Vec<(Part, ByteString)>> {
        None
    }

    /// Whether this user's frame differs from the one that everybody else shares.
    fn is_personal(_state: &Self::State, _viewer: UserId) -> bool {
        false
    }

    /// The users whose name or rating the state shows. It is loaded again when one of them changes.
    fn users(_state: &Self::State) -> impl Iterator<Item = UserId> {
        std::iter::empty()
    }

    /// One of this user's sockets has stopped following the state.
    fn left_by(&self, _state: &Self::State, _viewer: UserId) {}

    /// The topic has left this node's memory.
    fn forget(&self, _id: Self::Id) {}

    /// What a notice's detail means for the state.
    fn react(_state: &Arc<Self::State>, _detail: &str) -> Reaction<Arc<Self::State>> {
        if Self::IS_PACED { Reaction::AlreadyKnown } else { Reaction::Reload }
    }
}

/// Tells the parts of one state apart.
pub type Part = i64;

/// How a client names one of a feed's topics.
#[derive(Clone, Copy)]
pub enum Address {
    /// `kind:ID`.
    ById,
    /// `kind:ID`, and only for a user who is signed in.
    ByIdForUsers,
    /// `kind` alone, which means the caller's own.
    Own,
    /// `kind` alone, since there is only one. Its id is nil.
    Single,
}

pub enum Reaction<S> {
    AlreadyKnown,
    Become(S),
    Reload,
}
