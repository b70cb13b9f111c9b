use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, put};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::Refusal;
use crate::accounts::{
    Caller, ToManage, ToRead, User, either_blocks, find_other_person, find_user, lock_users, notify_users,
};
use crate::db::Pool;
use crate::error::Result;
use crate::http::{Body, NoFields, Page, PageQuery};
use crate::ids::UserId;
use crate::live::{Notice, Notices};

/// The users whom the caller blocks
#[utoipa::path(tag = "players", params(PageQuery), responses((status = 200, body = inline(Page<User>))))]
#[get("/blocks")]
pub async fn list_blocks(
    pool: Data<Pool>,
    caller: Caller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<User>>> {
    let window = query.window()?;
    let users = blocked_users(&pool, caller.user_id(), window.cursor, window.rows_to_fetch()).await?;
    Ok(Json(window.page(users, |user| user.id)))
}

/// Block a user
///
/// There is then no chat, invite or following between the two, and the queue keeps them apart. A game
/// in play goes on, and a tournament may still pair them.
#[utoipa::path(tag = "players", params(("username",)), responses((status = 204)))]
#[put("/blocks/{username}")]
pub async fn block(
    pool: Data<Pool>,
    caller: Caller<ToManage>,
    username: Path<String>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let user = find_other_person(&pool, caller.user_id(), &username, "username", "block").await?;
    set_blocked(&pool, caller.user_id(), user.id, true).await
}

/// Lift a block
#[utoipa::path(tag = "players", params(("username",)), responses((status = 204)))]
#[delete("/blocks/{username}")]
pub async fn unblock(
    pool: Data<Pool>,
    caller: Caller<ToManage>,
    username: Path<String>,
) -> Result<HttpResponse> {
    set_blocked(&pool, caller.user_id(), find_user(&pool, &username).await?.id, false).await
}

async fn set_blocked(pool: &Pool, user: UserId, other: UserId, blocked: bool) -> Result<HttpResponse> {
    let mut tx = pool.begin().await?;
    // Pairing and following hold these locks while they look for a block.
    lock_users(&mut tx, &[user, other]).await?;
    let change = if blocked {
        sqlx::query!(
            "INSERT INTO blocks (user_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            user as _,
            other as _
        )
    } else {
        sqlx::query!("DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2", user as _, other as _)
    };
    if change.execute(&mut *tx).await?.rows_affected() == 0 {
        return Ok(HttpResponse::NoContent().finish());
    }
    // A block hides the invites that were already sent.
    notify_users([user, other]).send(&mut *tx).await?;
    // It also takes the rematch out of their finished games.
    Notices::about(Notice::USER_CHANGED, [user]).send(&mut *tx).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

pub async fn check_not_blocked(executor: impl PgExecutor<'_>, one: UserId, other: UserId) -> Result<()> {
    if either_blocks(executor, one, other).await? { Err(Refusal::Blocked.into()) } else { Ok(()) }
}

pub async fn blocked_users(
    pool: &Pool,
    user: UserId,
    after: Option<UserId>,
    limit: i64,
) -> sqlx::Result<Vec<User>> {
    let users = sqlx::query_scalar!(
        r#"SELECT public_part(users) AS "user!: User" FROM blocks JOIN users ON users.id = blocked_id
           WHERE user_id = $1 AND blocked_id > $2 ORDER BY blocked_id LIMIT $3"#,
        user as _,
        after.map_or(Uuid::nil(), Uuid::from),
        limit,
    );
    users.fetch_all(pool).await
}
