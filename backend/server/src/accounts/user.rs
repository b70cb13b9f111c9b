use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::{PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use super::fields::Username;
use crate::http::{ApiResult, General};

/// What anyone may know of a user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct User {
    pub id: Uuid,
    pub username: String,
    /// Anyone can choose any, so show it only beside the username.
    #[schema(required)]
    pub display_name: Option<String>,
    pub guest: bool,
    pub created_at: DateTime<Utc>,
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

/// Matches in any case, without the spaces around the name.
pub async fn find_user(pool: &PgPool, name: &str) -> ApiResult<User> {
    let name = Username::parse(name)
        .map_err(|error| General::NotFound.because(format!("No user has that name. {error}")))?;
    let user = sqlx::query_as!(
        User,
        "SELECT id, username, display_name, guest, created_at FROM users WHERE username_lower = $1",
        name.as_str().to_ascii_lowercase(),
    );
    user.fetch_optional(pool)
        .await?
        .ok_or_else(|| General::NotFound.because(format!("No user is named {}.", name.as_str())))
}

pub async fn users_by_id(executor: impl PgExecutor<'_>, ids: &[Uuid]) -> sqlx::Result<HashMap<Uuid, User>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let users = sqlx::query_as!(
        User,
        "SELECT id, username, display_name, guest, created_at FROM users WHERE id = ANY($1)",
        ids
    );
    Ok(users.fetch_all(executor).await?.into_iter().map(|user| (user.id, user)).collect())
}
