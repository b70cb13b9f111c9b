use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use sneaky_computer::Level;
use sqlx::{PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::{Uuid, uuid};

use super::fields::Username;
use crate::db::{Lock, Tx};
use crate::http::{ApiError, ApiResult, General};

/// What anyone may know of a user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "public_user")]
pub struct User {
    pub id: Uuid,
    pub username: String,
    /// Anyone can choose any, so show it only beside the username.
    #[schema(required)]
    pub display_name: Option<String>,
    pub guest: bool,
    pub computer: bool,
    /// The account is gone, and these names are placeholders.
    pub deleted: bool,
    #[serde(serialize_with = "sneaky_rules::wire::time::whole")]
    pub created_at: DateTime<Utc>,
    pub rating: Rating,
}

/// Glicko-2, in whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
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
    /// Waiting to be paired.
    pub in_queue: bool,
}

/// The user that the computer plays as.
pub const fn computer_id(level: Level) -> Uuid {
    match level {
        Level::Easy => uuid!("00000000-0000-4000-8000-000000000001"),
        Level::Medium => uuid!("00000000-0000-4000-8000-000000000002"),
        Level::Hard => uuid!("00000000-0000-4000-8000-000000000003"),
    }
}

impl User {
    pub fn computer_level(&self) -> Option<Level> {
        [Level::Easy, Level::Medium, Level::Hard].into_iter().find(|&level| computer_id(level) == self.id)
    }

    pub fn is_registered(&self) -> bool {
        !self.guest && !self.computer
    }
}

/// Matches in any case, without the spaces around the name.
pub async fn find_user(pool: &PgPool, name: &str) -> ApiResult<User> {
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
    pool: &PgPool,
    caller: Uuid,
    name: &str,
    field: &str,
    verb: &str,
) -> ApiResult<User> {
    let user = find_user(pool, name).await.map_err(|error| error.in_field(field))?;
    match user.computer_level() {
        Some(_) => Err(ApiError::invalid(field, format!("You cannot {verb} the computer."))),
        None if user.id == caller => Err(ApiError::invalid(field, format!("You cannot {verb} yourself."))),
        None => Ok(user),
    }
}

pub async fn users_by_id(executor: impl PgExecutor<'_>, ids: &[Uuid]) -> sqlx::Result<HashMap<Uuid, User>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let users = sqlx::query_scalar!(
        r#"SELECT public_part(users) AS "user!: User" FROM users WHERE id = ANY($1)"#,
        ids
    );
    Ok(users.fetch_all(executor).await?.into_iter().map(|user| (user.id, user)).collect())
}

/// In id order, and never while the queue is changing, since the queue takes its users in any order.
pub async fn lock_users(tx: &mut Tx, ids: &[Uuid]) -> sqlx::Result<()> {
    Lock::Queue.share(tx).await?;
    let lock = sqlx::query!("SELECT FROM users WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", ids);
    lock.execute(&mut **tx).await.map(drop)
}
