use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sneaky_computer::Level;
use sqlx::PgExecutor;
use utoipa::ToSchema;
use uuid::uuid;

use super::fields::Username;
use crate::db::{Pool, Tx};
use crate::error::{Error, General, Result};
use crate::ids::UserId;
use crate::language::Language;

/// What anyone may know of a user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "public_user")]
pub struct User {
    pub id: UserId,
    pub username: String,
    /// Anyone can choose any, so show it only beside the username.
    #[schema(required)]
    pub display_name: Option<String>,
    pub guest: bool,
    pub computer: bool,
    /// The account is gone, and these names are placeholders.
    pub deleted: bool,
    #[serde(serialize_with = "sneaky_rules::wire::time::required")]
    pub created_at: DateTime<Utc>,
    pub rating: Rating,
    /// A program plays for this account. Say so wherever you show its name.
    pub bot: bool,
}

/// Glicko-2, in whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[sqlx(type_name = "rating")]
pub struct Rating {
    pub value: i32,
    pub deviation: i32,
    /// The deviation is over 110.
    pub provisional: bool,
}

/// A user as they see themselves.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Me {
    #[serde(flatten)]
    pub user: User,
    #[schema(required)]
    pub email: Option<String>,
    /// Only such an address gets mail.
    pub email_verified: bool,
    /// False for a guest, and for an account that signs in only through OpenID.
    pub has_password: bool,
    /// Waiting to be paired.
    pub in_queue: bool,
    pub invites_from: InvitesFrom,
    /// The language of this user's mail.
    pub language: Language,
    /// One of those who run the site.
    pub host: bool,
    /// A host has stopped this user from writing to others.
    pub silenced: bool,
}

/// Who may invite a user by name. `opponents` are those who have played them.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum InvitesFrom {
    Anyone,
    Registered,
    Opponents,
}

/// The user that the computer plays as.
pub const fn computer_id(level: Level) -> UserId {
    UserId(match level {
        Level::Easy => uuid!("00000000-0000-4000-8000-000000000001"),
        Level::Medium => uuid!("00000000-0000-4000-8000-000000000002"),
        Level::Hard => uuid!("00000000-0000-4000-8000-000000000003"),
    })
}

impl User {
    pub fn computer_level(&self) -> Option<Level> {
        [Level::Easy, Level::Medium, Level::Hard].into_iter().find(|&level| computer_id(level) == self.id)
    }

    pub fn is_registered(&self) -> bool {
        !self.guest && !self.computer
    }

    pub fn can_be_rated(&self) -> bool {
        self.is_registered() && !self.bot
    }
}

/// Matches in any case, without the spaces around the name.
pub async fn find_user(pool: &Pool, name: &str) -> Result<User> {
    let name = Username::parse(name)
        .map_err(|error| General::NotFound.because(format!("No user has that name. {error}")))?;
    let user = sqlx::query_scalar!(
        r#"SELECT public_part(users) AS "user!: User" FROM users WHERE username_lower = $1 AND deleted_at IS NULL"#,
        name.as_str().to_ascii_lowercase(),
    );
    user.fetch_optional(pool)
        .await?
        .ok_or_else(|| General::NotFound.because(format!("No user is named {}.", name.as_str())))
}

/// A person other than the caller, whom the caller wants to `verb`. A refusal blames `field`.
pub async fn find_other_person(
    pool: &Pool,
    caller: UserId,
    name: &str,
    field: &str,
    verb: &str,
) -> Result<User> {
    let user = find_user(pool, name).await.map_err(|error| error.in_field(field))?;
    match user.computer_level() {
        Some(_) => Err(Error::invalid(field, format!("You cannot {verb} the computer."))),
        None if user.id == caller => Err(Error::invalid(field, format!("You cannot {verb} yourself."))),
        None => Ok(user),
    }
}

pub async fn user_by_id(executor: impl PgExecutor<'_>, id: UserId) -> sqlx::Result<User> {
    users_by_id(executor, &[id]).await?.remove(&id).ok_or(sqlx::Error::RowNotFound)
}

pub async fn users_by_id(
    executor: impl PgExecutor<'_>,
    ids: &[UserId],
) -> sqlx::Result<HashMap<UserId, User>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let users = sqlx::query_scalar!(
        r#"SELECT public_part(users) AS "user!: User" FROM users WHERE id = ANY($1)"#,
        ids as _
    );
    Ok(users.fetch_all(executor).await?.into_iter().map(|user| (user.id, user)).collect())
}

pub async fn either_blocks(executor: impl PgExecutor<'_>, one: UserId, other: UserId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(r#"SELECT either_blocks($1, $2) AS "blocked!""#, one as _, other as _)
        .fetch_one(executor)
        .await
}

/// Waits for these users' rows, always in the order of their ids, so that two callers cannot deadlock.
/// False if one of them is banned or deleted. The computer plays many games at once, and is not locked.
pub async fn lock_users(tx: &mut Tx, ids: &[UserId]) -> sqlx::Result<bool> {
    let lock = sqlx::query_scalar!(
        r#"SELECT banned_at IS NULL AND deleted_at IS NULL AS "is_present!"
           FROM users WHERE id = ANY($1) AND NOT computer ORDER BY id FOR NO KEY UPDATE"#,
        ids as _,
    );
    Ok(!lock.fetch_all(&mut **tx).await?.contains(&false))
}

/// Locks those of these users whom nobody else has locked, and gives those who are not banned or deleted.
pub async fn lock_free_users(tx: &mut Tx, ids: &[UserId]) -> sqlx::Result<Vec<UserId>> {
    let lock = sqlx::query_scalar!(
        "SELECT id FROM users WHERE id = ANY($1) AND banned_at IS NULL AND deleted_at IS NULL FOR NO KEY UPDATE SKIP LOCKED",
        ids as _,
    );
    lock.fetch_all(&mut **tx).await
}
