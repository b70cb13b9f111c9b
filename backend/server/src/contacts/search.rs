use actix_web::get;
use actix_web::web::{Data, Json, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Contact;
use crate::accounts::{MaybeCaller, ToRead, User};
use crate::db::Pool;
use crate::error::{Error, Result};
use crate::http::{Page, PageQuery, check_search};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SearchQuery {
    /// The beginning of a username, in any case.
    #[param(max_length = 254)]
    search: String,
    /// The `nextCursor` of the previous page.
    cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    limit: Option<String>,
}

/// Find people by the beginning of their username
#[utoipa::path(tag = "players", params(SearchQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Contact>))))]
#[get("/users")]
pub async fn search_users(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    Query(query): Query<SearchQuery>,
) -> Result<Json<Page<Contact>>> {
    let window = PageQuery { cursor: query.cursor, limit: query.limit }.window::<u32>()?;
    check_search(query.search.trim())?;
    let prefix = query.search.trim().trim_start_matches('@').to_ascii_lowercase();
    if prefix.is_empty() {
        return Err(Error::invalid("search", "search must be the beginning of a username."));
    }
    if !prefix.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Ok(Json(window.numbered_page(Vec::new())));
    }
    // `~` sorts after every character of a username.
    let found = sqlx::query_as!(
        Contact,
        r#"SELECT public_part(users) AS "user!: User", is_online(id) AS "online!" FROM users
           WHERE username_lower COLLATE "C" BETWEEN $1 AND $1 || '~' AND NOT computer AND banned_at IS NULL AND deleted_at IS NULL
           ORDER BY username_lower COLLATE "C" OFFSET $2 LIMIT $3"#,
        prefix,
        i64::from(window.cursor.unwrap_or(0)),
        window.rows_to_fetch(),
    );
    Ok(Json(window.numbered_page(found.fetch_all(&**pool).await?)))
}
