use actix_web::web::{Data, Json, Query};
use actix_web::{HttpResponse, get, patch, post};
use serde::Deserialize;
use utoipa::ToSchema;

use super::list::{self, Notification, Which};
use super::settings::{self, Changes, NotificationSettings};
use super::sweep::Sweep;
use super::{push, unsubscribe, viewing};
use crate::accounts::{Caller, ToManage, ToPlay, ToRead};
use crate::db::Pool;
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::http::{Body, Page, PageQuery};
use crate::ids::NotificationId;

const MAX_IDS: usize = 200;

pub fn routes(config: &mut Routes) {
    config.service(list_notifications).service(read_notifications);
    config.service(get_notification_settings).service(change_notification_settings);
    config.service(viewing::start_viewing).service(viewing::stop_viewing);
    config.service(unsubscribe::unsubscribe).service(unsubscribe::open_unsubscribe_page);
    push::routes(config);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NotificationsRead {
    /// By default all.
    #[schema(max_items = 200)]
    ids: Option<Vec<NotificationId>>,
}

/// The caller's notifications, newest first
///
/// A turn, an invite or an offer leaves the list when it no longer waits, and a result after 30 days.
#[utoipa::path(tag = "notifications", params(PageQuery), responses((status = 200, body = inline(Page<Notification>))))]
#[get("/notifications")]
async fn list_notifications(
    pool: Data<Pool>,
    sweep: Data<Sweep>,
    caller: Caller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Notification>>> {
    let window = query.window()?;
    sweep.catch_up_for(caller.user_id()).await?;
    let rows =
        list::newest(&pool, caller.user_id(), Which::Before(window.cursor), window.rows_to_fetch()).await?;
    Ok(Json(window.page(rows, |notification| notification.place)))
}

/// Mark notifications as read
///
/// One that is read is not pushed or mailed.
#[utoipa::path(tag = "notifications", request_body = Option<NotificationsRead>, responses((status = 204)))]
#[post("/notifications/read")]
async fn read_notifications(
    pool: Data<Pool>,
    sweep: Data<Sweep>,
    caller: Caller<ToPlay>,
    Body(NotificationsRead { ids }): Body<NotificationsRead>,
) -> Result<HttpResponse> {
    match &ids {
        Some(ids) if ids.len() > MAX_IDS => {
            return Err(Error::invalid("ids", format!("Give at most {MAX_IDS} ids, or none to mark all.")));
        }
        Some(_) => {}
        None => sweep.catch_up_for(caller.user_id()).await?,
    }
    list::mark_read(&pool, caller.user_id(), ids.as_deref(), None).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// How the caller wants to be told
#[utoipa::path(tag = "notifications", responses((status = 200, body = NotificationSettings)))]
#[get("/notifications/settings")]
async fn get_notification_settings(
    pool: Data<Pool>,
    caller: Caller<ToRead>,
) -> Result<Json<NotificationSettings>> {
    Ok(Json(settings::of_user(&pool, caller.user_id()).await?))
}

/// Change how the caller wants to be told
#[utoipa::path(tag = "notifications", request_body = Changes, responses((status = 200, body = NotificationSettings)))]
#[patch("/notifications/settings")]
async fn change_notification_settings(
    pool: Data<Pool>,
    caller: Caller<ToManage>,
    Body(changes): Body<Changes>,
) -> Result<Json<NotificationSettings>> {
    settings::change(&pool, caller.user_id(), changes).await?;
    Ok(Json(settings::of_user(&pool, caller.user_id()).await?))
}
