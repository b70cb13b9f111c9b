use actix_web::patch;
use actix_web::web::{Data, Json};
use serde::{Deserialize, Serialize};
use serde_with::rust::double_option;
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::Desk;
use crate::accounts::{Caller, ToHost};
use crate::error::Result;
use crate::games::Games;
use crate::host_log::HostAction;
use crate::http::Body;
use crate::text::TextField;

const NAME: TextField = TextField { name: "name", noun: "The site's name", max_chars: 40, multiline: false };
const NOTICE: TextField = TextField { name: "notice", noun: "A notice", max_chars: 500, multiline: true };

#[derive(Serialize, ToSchema)]
pub struct SiteText {
    /// `null` until a host gives it one.
    #[schema(required)]
    pub name: Option<String>,
    /// For the home screen. A members-only site shows it only to members.
    #[schema(required)]
    pub notice: Option<String>,
}

pub async fn site_text(executor: impl PgExecutor<'_>) -> sqlx::Result<SiteText> {
    sqlx::query_as!(SiteText, "SELECT name, notice FROM site").fetch_one(executor).await
}

/// What is left out stays as it is. `null` or a blank removes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SiteChanges {
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, max_length = 40)]
    name: Option<Option<String>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>, max_length = 500)]
    notice: Option<Option<String>>,
}

/// Change the site's name, or the notice on its home screen
#[utoipa::path(tag = "host", request_body = SiteChanges, responses((status = 200, body = SiteText)))]
#[patch("/host/site")]
pub async fn change_site(
    games: Data<Games>,
    host: Caller<ToHost>,
    Body(changes): Body<SiteChanges>,
) -> Result<Json<SiteText>> {
    let mut desk = Desk::of(&games, &host).await?;
    let mut text = sqlx::query_as!(SiteText, "SELECT name, notice FROM site FOR UPDATE")
        .fetch_one(&mut *desk.tx)
        .await?;
    let parts = [
        (NAME, changes.name, &mut text.name, HostAction::RenameSite),
        (NOTICE, changes.notice, &mut text.notice, HostAction::SetNotice),
    ];
    for (field, typed, stored, action) in parts {
        let new = typed.map(|typed| field.parse_optional(typed.as_deref())).transpose()?;
        if let Some(new) = new.filter(|new| new != stored) {
            desk.record(action, None, new.as_deref()).await?;
            *stored = new;
        }
    }
    sqlx::query!("UPDATE site SET name = $1, notice = $2", text.name, text.notice)
        .execute(&mut *desk.tx)
        .await?;
    desk.commit().await?;
    Ok(Json(text))
}
