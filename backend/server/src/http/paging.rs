use std::str::FromStr;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};

const DEFAULT_LIMIT: u8 = 100;
const MAX_LIMIT: u8 = 200;
/// As long as an email address can be.
const MAX_SEARCH_CHARACTERS: usize = 254;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page; `null` on the last.
    #[schema(required)]
    pub next_cursor: Option<String>,
}

impl<T: Serialize> Page<T> {
    /// For pages of whole games or rounds, which the sockets' serialiser writes faster than actix's `Json`.
    pub fn long_answer(&self) -> Result<HttpResponse> {
        let body = sonic_rs::to_vec(self).map_err(Error::internal)?;
        Ok(HttpResponse::Ok().content_type(ContentType::json()).body(body))
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The `nextCursor` of the previous page.
    pub cursor: Option<String>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 100)]
    pub limit: Option<String>,
}

/// A checked request for the items after `cursor`.
pub struct Window<C> {
    pub cursor: Option<C>,
    limit: u8,
}

impl PageQuery {
    pub fn window<C: FromStr>(&self) -> Result<Window<C>> {
        let limit = given(&self.limit).map_or(Some(DEFAULT_LIMIT), |limit| limit.parse().ok());
        let limit = limit.filter(|limit| (1..=MAX_LIMIT).contains(limit)).ok_or_else(|| {
            Error::invalid("limit", format!("limit must be a whole number from 1 to {MAX_LIMIT}."))
        })?;
        let cursor = given(&self.cursor).map(str::parse).transpose().map_err(|_| {
            Error::invalid(
                "cursor",
                "cursor must be the nextCursor of an earlier page of this list, or be left out.",
            )
        })?;
        Ok(Window { cursor, limit })
    }
}

/// A query value without its stray spaces. An empty one counts as left out.
pub fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

pub fn check_search(text: &str) -> Result<()> {
    if text.chars().count() > MAX_SEARCH_CHARACTERS {
        return Err(Error::invalid(
            "search",
            format!("search may be at most {MAX_SEARCH_CHARACTERS} characters."),
        ));
    }
    Ok(())
}

impl Window<u32> {
    /// For a list whose cursor is the number of items passed.
    pub fn numbered_page<T>(&self, mut items: Vec<T>) -> Page<T> {
        let has_more = items.len() > usize::from(self.limit);
        items.truncate(self.limit.into());
        let passed = self.cursor.unwrap_or(0).saturating_add(self.limit.into());
        Page { items, next_cursor: has_more.then(|| passed.to_string()) }
    }
}

impl<C: ToString> Window<C> {
    /// One more than a page, which shows whether another follows.
    pub fn rows_to_fetch(&self) -> i64 {
        i64::from(self.limit) + 1
    }

    pub fn page<T>(&self, rows: impl IntoIterator<Item = T>, cursor_of: impl Fn(&T) -> C) -> Page<T> {
        let mut rows = rows.into_iter();
        let items: Vec<T> = rows.by_ref().take(self.limit.into()).collect();
        let next_cursor = rows.next().and(items.last()).map(|last| cursor_of(last).to_string());
        Page { items, next_cursor }
    }
}
