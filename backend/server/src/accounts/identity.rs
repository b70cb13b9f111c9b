//! Who is asking, and what they may do.

use sneaky_rules::Timestamp;

use super::{Me, Refusal, User};
use crate::error::Result;
use crate::ids::UserId;
use crate::live::Viewer;

pub struct Identity {
    pub viewer: Viewer,
    pub me: Me,
    pub rights: Rights,
    pub(super) expires_at: Option<Timestamp>,
}

impl Identity {
    pub fn user_id(&self) -> UserId {
        self.viewer.user_id
    }

    pub fn user(&self) -> &User {
        &self.me.user
    }

    /// `deed` completes "A guest cannot".
    pub fn check_registered(&self, deed: &'static str) -> Result<()> {
        if self.user().guest { Err(Refusal::AccountNeeded(deed).into()) } else { Ok(()) }
    }

    /// Before a write that others will read.
    pub fn check_may_speak(&self) -> Result<()> {
        if self.me.silenced { Err(Refusal::Silenced.into()) } else { Ok(()) }
    }

    pub fn is_host(&self) -> bool {
        self.rights.require(Scope::Manage, Role::Host).is_ok()
    }
}

/// How the caller proved who they are.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Credential {
    /// A session's token, which a browser sent by itself.
    #[strum(to_string = "session")]
    Cookie,
    /// A session's token, in the `Authorization` header.
    #[strum(to_string = "token")]
    Bearer,
    /// A personal token, in that header.
    #[strum(to_string = "personal token")]
    Personal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// See what the user can see.
    Read,
    /// Start games, play them and talk in them.
    Play,
    /// Change, export or delete the account, and act in its name outside games.
    Manage,
}

/// Each may do all that those before it may.
#[derive(Clone, Copy, PartialEq, PartialOrd, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Role {
    Player,
    Host,
}

#[derive(Clone, Copy)]
pub struct Rights {
    credential: Credential,
    scopes: &'static [Scope],
    role: Role,
}

impl Rights {
    /// A session has every scope.
    pub(super) fn of_session(credential: Credential, role: Role) -> Self {
        Self { credential, scopes: &[Scope::Read, Scope::Play, Scope::Manage], role }
    }

    /// Whoever plays sees the game, so playing includes reading. A program never has a host's rights.
    pub(super) fn of_personal_token(may_play: bool) -> Self {
        let scopes: &[_] = if may_play { &[Scope::Read, Scope::Play] } else { &[Scope::Read] };
        Self { credential: Credential::Personal, scopes, role: Role::Player }
    }

    pub fn may_play(self) -> bool {
        self.scopes.contains(&Scope::Play)
    }

    pub fn require(self, scope: Scope, role: Role) -> Result<()> {
        if self.scopes.contains(&scope) && self.role >= role {
            Ok(())
        } else {
            Err(Refusal::NotAllowed(self.credential).into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_needs_both_its_scope_and_its_role() {
        let player = Rights::of_session(Credential::Bearer, Role::Player);
        let reading_host = Rights { scopes: &[Scope::Read], role: Role::Host, ..player };
        assert!(player.require(Scope::Manage, Role::Player).is_ok());
        assert!(reading_host.require(Scope::Read, Role::Player).is_ok());
        assert_eq!(player.require(Scope::Read, Role::Host).unwrap_err().code, "notAllowed");
        assert_eq!(reading_host.require(Scope::Play, Role::Player).unwrap_err().code, "notAllowed");
    }
}
