//! The record of what hosts have done. Each entry is written in the commit that does it.

use serde::Serialize;
use sneaky_rules::Timestamp;
use utoipa::ToSchema;

use crate::db::Tx;
use crate::ids::UserId;

#[derive(Clone, Copy, Serialize, ToSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum HostAction {
    AddUser,
    GrantHost,
    RevokeHost,
    Ban,
    Unban,
    Silence,
    Unsilence,
    TakeOffLeaderboard,
    PutOnLeaderboard,
    ClearDisplayName,
    ClearUsername,
    ClearShare,
    ResetPassword,
    MakeResetLink,
    CloseReport,
    RenameSite,
    SetNotice,
    MakeJoinLink,
    RevokeJoinLink,
    CreateTournament,
    EditTournament,
    StartTournament,
    CancelTournament,
    RemoveEntrant,
}

pub struct Deed<'a> {
    /// `None` for the command line.
    pub host: Option<UserId>,
    pub action: HostAction,
    /// Whom it was done to.
    pub user: Option<UserId>,
    /// Never a secret.
    pub detail: Option<&'a str>,
}

impl Deed<'_> {
    pub async fn record(self, tx: &mut Tx, now: Timestamp) -> sqlx::Result<()> {
        let insert = sqlx::query!(
            "INSERT INTO host_log (host_id, action, user_id, detail, done_at) VALUES ($1, $2, $3, $4, $5)",
            self.host as _,
            <&str>::from(self.action),
            self.user as _,
            self.detail,
            now,
        );
        insert.execute(&mut **tx).await.map(drop)
    }
}
