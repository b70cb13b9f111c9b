//! One type for each kind of id, so that a user's id does not fit where a game's is wanted.
//!
//! `sqlx.toml` says which columns hold which. A query takes one as `id as _`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent)]
        pub struct $name(pub Uuid);

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl From<$name> for Uuid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, uuid::Error> {
                text.parse().map(Self)
            }
        }
    )+};
}

ids!(
    UserId,
    SessionId,
    GameId,
    RoundId,
    MessageId,
    ShareId,
    BoardId,
    ChallengeId,
    NotificationId,
    TournamentId
);

/// A new id. It sorts after all that were made before it.
pub fn new_id<Id: From<Uuid>>() -> Id {
    Uuid::now_v7().into()
}

/// The lowest id that [`new_id`] could have made within this time.
pub fn first_id_within(time: std::time::Duration) -> Uuid {
    let millis = (chrono::Utc::now() - time).timestamp_millis().unsigned_abs();
    uuid::Builder::from_unix_timestamp_millis(millis, &[0; 10]).into_uuid()
}
