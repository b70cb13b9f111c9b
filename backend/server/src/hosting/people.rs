use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, patch, post};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Desk, Measure};
use crate::accounts::{Accounts, Caller, ToHost, User, find_user};
use crate::db::Pool;
use crate::error::{Error, General, Result};
use crate::feature::Routes;
use crate::games::Games;
use crate::host_log::HostAction;
use crate::http::{Body, NoFields, Page, PageQuery, check_search, given};
use crate::ids::UserId;
use crate::shares::revoke_share;

/// The address that links to this site begin with.
pub struct LinkBase(pub String);

pub fn routes(config: &mut Routes) {
    config.service(find_members).service(get_member).service(change_member).service(make_reset_link);
    config.service(clear_share);
}

/// A user as a host sees them.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Member {
    user: User,
    #[schema(required)]
    email: Option<String>,
    email_verified: bool,
    host: bool,
    banned: bool,
    silenced: bool,
    off_leaderboard: bool,
    online: bool,
    total_games: i32,
    /// About them.
    open_reports: i64,
}

/// The newest first.
async fn members(
    pool: &Pool,
    only: Option<UserId>,
    search: Option<&str>,
    before: Option<UserId>,
    limit: i64,
) -> sqlx::Result<Vec<Member>> {
    let members = sqlx::query_as!(
        Member,
        r#"SELECT public_part(users) AS "user!: User", email, email_verified, role = 'host' AS "host!",
               banned_at IS NOT NULL AS "banned!", silenced, off_leaderboard, is_online(id) AS "online!", total_games,
               (SELECT count(*) FROM reports WHERE reported_id = users.id AND closed_at IS NULL) AS "open_reports!"
           FROM users WHERE id BETWEEN $1 AND $2 AND id IS DISTINCT FROM $3 AND NOT computer AND deleted_at IS NULL
             AND ($4::text IS NULL OR strpos(lower(concat_ws(' ', username, display_name, email)), lower($4)) > 0)
           ORDER BY id DESC LIMIT $5"#,
        only.map_or(uuid::Uuid::nil(), Into::into),
        only.or(before).map_or(uuid::Uuid::max(), Into::into),
        before as _,
        search,
        limit,
    );
    members.fetch_all(pool).await
}

async fn member(pool: &Pool, user: &User) -> Result<Json<Member>> {
    let found = members(pool, Some(user.id), None, None, 1).await?.pop();
    found.map(Json).ok_or_else(|| Error::invalid("username", "The computer is not a member."))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MembersQuery {
    /// Part of a username, a display name or an email address, in any case.
    #[param(max_length = 254)]
    search: Option<String>,
    /// The `nextCursor` of the previous page.
    cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    limit: Option<String>,
}

/// Accounts and guests, the banned ones too, the newest first
#[utoipa::path(tag = "host", params(MembersQuery), responses((status = 200, body = inline(Page<Member>))))]
#[get("/host/users")]
async fn find_members(
    pool: Data<Pool>,
    _host: Caller<ToHost>,
    Query(MembersQuery { search, cursor, limit }): Query<MembersQuery>,
) -> Result<Json<Page<Member>>> {
    let (window, search) = (PageQuery { cursor, limit }.window()?, given(&search));
    search.map(check_search).transpose()?;
    if search.is_some_and(|text| text.contains(char::is_control)) {
        return Err(Error::invalid("search", "search cannot hold control characters."));
    }
    Ok(Json(
        window.page(members(&pool, None, search, window.cursor, window.rows_to_fetch()).await?, |member| {
            member.user.id
        }),
    ))
}

/// One user, as a host sees them
#[utoipa::path(tag = "host", params(("username",)), responses((status = 200, body = Member)))]
#[get("/host/users/{username}")]
async fn get_member(pool: Data<Pool>, _host: Caller<ToHost>, username: Path<String>) -> Result<Json<Member>> {
    member(&pool, &find_user(&pool, &username).await?).await
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Measures {
    /// A ban signs them out, resigns their games, closes the reports about them, and hides their display name and shares.
    banned: Option<bool>,
    /// They can still play, but cannot chat, choose a display name, write in a share or organise a tournament.
    silenced: Option<bool>,
    off_leaderboard: Option<bool>,
    clear_display_name: Option<bool>,
    /// Gives them a neutral one. They can still sign in with their email address.
    clear_username: Option<bool>,
}

/// Ban or silence a user, clear their names, or take them off the leaderboard
///
/// 403 `userIsHost`.
#[utoipa::path(tag = "host", params(("username",)), request_body = Measures, responses((status = 200, body = Member)))]
#[patch("/host/users/{username}")]
async fn change_member(
    games: Data<Games>,
    host: Caller<ToHost>,
    username: Path<String>,
    Body(asked): Body<Measures>,
) -> Result<Json<Member>> {
    let measures = [
        asked.banned.map(Measure::Banned),
        asked.silenced.map(Measure::Silenced),
        asked.off_leaderboard.map(Measure::OffLeaderboard),
        (asked.clear_display_name == Some(true)).then_some(Measure::ClearDisplayName),
        (asked.clear_username == Some(true)).then_some(Measure::ClearUsername),
    ];
    let (user, mut desk) = (find_user(&games.pool, &username).await?, Desk::of(&games, &host).await?);
    for measure in measures.into_iter().flatten() {
        desk.take(measure, &user).await?;
    }
    desk.commit().await?;
    member(&games.pool, &user).await
}

#[derive(Serialize, ToSchema)]
struct ResetLink {
    url: String,
    /// What follows `#token=` in it.
    token: String,
}

/// Make a link with which a user can choose a new password
///
/// It works once, for a day, and ends any that a host made before. 403 `userIsHost`.
#[utoipa::path(tag = "host", params(("username",)), responses((status = 201, body = ResetLink)))]
#[post("/host/users/{username}/reset-link")]
async fn make_reset_link(
    games: Data<Games>,
    accounts: Data<Accounts>,
    base: Data<LinkBase>,
    host: Caller<ToHost>,
    username: Path<String>,
    _: Body<NoFields>,
) -> Result<HttpResponse> {
    let (user, mut desk) = (find_user(&games.pool, &username).await?, Desk::of(&games, &host).await?);
    let token = desk.make_reset_token(&accounts, &user).await?;
    desk.commit().await?;
    Ok(HttpResponse::Created()
        .json(ResetLink { url: format!("{}/reset-password#token={token}", base.get_ref().0), token }))
}

/// Revoke anyone's share, with its notes, for good
#[utoipa::path(tag = "host", params(("code",)), responses((status = 204)))]
#[delete("/host/shares/{code}")]
async fn clear_share(games: Data<Games>, host: Caller<ToHost>, code: Path<String>) -> Result<HttpResponse> {
    let mut desk = Desk::of(&games, &host).await?;
    let share = sqlx::query!(
        "SELECT id, created_by_user_id AS owner, title, revoked_at FROM replay_shares WHERE code = $1",
        code.trim().to_ascii_lowercase().replace(char::is_control, " "),
    );
    let unknown = || General::NotFound.because("No replay is shared under that code.");
    let share = share.fetch_optional(&mut *desk.tx).await?.ok_or_else(unknown)?;
    if share.revoked_at.is_none() {
        revoke_share(&mut *desk.tx, share.owner, Some(share.id)).await?;
        desk.record(HostAction::ClearShare, Some(share.owner), share.title.as_deref()).await?;
    }
    desk.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
