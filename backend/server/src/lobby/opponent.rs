use serde::Deserialize;
use sneaky_computer::Level;
use sneaky_rules::wire::tagged::{FieldError, none_left, required};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase", try_from = "OpponentFields")]
pub enum Opponent {
    Link,
    Username { username: String },
    Computer { level: Level },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum OpponentKind {
    Link,
    Username,
    Computer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an opponent object")]
struct OpponentFields {
    r#type: OpponentKind,
    username: Option<String>,
    level: Option<Level>,
}

impl TryFrom<OpponentFields> for Opponent {
    type Error = FieldError;

    fn try_from(mut given: OpponentFields) -> Result<Self, FieldError> {
        let opponent = match given.r#type {
            OpponentKind::Link => Self::Link,
            OpponentKind::Username => Self::Username { username: required(&mut given.username, "username")? },
            OpponentKind::Computer => Self::Computer { level: required(&mut given.level, "level")? },
        };
        none_left(&[("username", given.username.is_some()), ("level", given.level.is_some())])?;
        Ok(opponent)
    }
}
