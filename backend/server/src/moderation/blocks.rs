use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, put};
use sqlx::PgPool;
use uuid::Uuid;

use super::Refusal;
use crate::accounts::{Identity, User, find_other_person, find_user, notify_users};
use crate::http::{ApiResult, Body, NoFields, Page, PageQuery};

/// The users whom the caller blocks
#[utoipa::path(tag = "players", params(PageQuery), responses((status = 200, body = inline(Page<User>))))]
#[get("/blocks")]
pub async fn list_blocks(
    pool: Data<PgPool>,
    caller: Identity,
    query: Query<PageQuery>,
) -> ApiResult<Json<Page<User>>> {
    let window = query.window()?;
    let users = blocked_users(&pool, caller.user_id(), window.cursor, window.rows_to_fetch()).await?;
    Ok(Json(window.page(users, |user| user.id)))
}

/// Block a user
///
/// There is then no chat, invite or pairing between the two. A game in play goes on.
#[utoipa::path(tag = "players", params(("username",)), responses((status = 204)))]
#[put("/blocks/{username}")]
pub async fn block(
    pool: Data<PgPool>,
    caller: Identity,
    username: Path<String>,
    _: Body<NoFields>,
) -> ApiResult<HttpResponse> {
    let user = find_other_person(&pool, caller.user_id(), &username, "username", "block").await?;
    set_blocked(&pool, caller.user_id(), user.id, true).await
}

/// Lift a block
#[utoipa::path(tag = "players", params(("username",)), responses((status = 204)))]
#[delete("/blocks/{username}")]
pub async fn unblock(
    pool: Data<PgPool>,
    caller: Identity,
    username: Path<String>,
) -> ApiResult<HttpResponse> {
    set_blocked(&pool, caller.user_id(), find_user(&pool, &username).await?.id, false).await
}

async fn set_blocked(pool: &PgPool, user: Uuid, other: Uuid, blocked: bool) -> ApiResult<HttpResponse> {
    let mut tx = pool.begin().await?;
    let change = if blocked {
        sqlx::query!(
            "INSERT INTO blocks (user_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            user,
            other
        )
    } else {
        sqlx::query!("DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2", user, other)
    };
    change.execute(&mut *tx).await?;
    // A block hides the invites that were already sent.
    notify_users([user, other]).send(&mut *tx).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

pub async fn check_not_blocked(pool: &PgPool, one: Uuid, other: Uuid) -> ApiResult<()> {
    let blocked = sqlx::query_scalar!(r#"SELECT either_blocks($1, $2) AS "blocked!""#, one, other);
    if blocked.fetch_one(pool).await? { Err(Refusal::Blocked.into()) } else { Ok(()) }
}

pub async fn blocked_users(
    pool: &PgPool,
    user: Uuid,
    after: Option<Uuid>,
    limit: i64,
) -> sqlx::Result<Vec<User>> {
    let users = sqlx::query_scalar!(
        r#"SELECT public_part(users) AS "user!: User" FROM blocks JOIN users ON users.id = blocked_id
           WHERE user_id = $1 AND blocked_id > $2 ORDER BY blocked_id LIMIT $3"#,
        user,
        after.unwrap_or_default(),
        limit,
    );
    users.fetch_all(pool).await
}
