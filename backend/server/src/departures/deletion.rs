use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse, delete};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{Departures, record_departure};
use crate::accounts::{Accounts, Identity};
use crate::http::{ApiResult, Body, ClientAddress};
use crate::live::{Notice, Notices};
use crate::shares;

pub fn routes(config: &mut ServiceConfig) {
    config.service(delete_account);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Deletion {
    /// Needed unless the caller is a guest.
    password: Option<String>,
}

/// Delete the caller's account, for good
///
/// Running games are resigned. Opponents keep the games, under a name that is nobody's. 403 `wrongPassword`.
#[utoipa::path(tag = "accounts", request_body = Option<Deletion>, responses((status = 204)))]
#[delete("/me")]
async fn delete_account(
    departures: Data<Departures>,
    accounts: Data<Accounts>,
    request: HttpRequest,
    caller: Identity,
    Body(deletion): Body<Deletion>,
) -> ApiResult<HttpResponse> {
    accounts.confirm_password(&caller, deletion.password, "password", ClientAddress::of(&request)).await?;
    departures.erase(caller.user_id()).await?;
    // The account is gone either way, and the sweep finishes what this cannot.
    departures.settle(caller.user_id()).await.ok();
    Ok(HttpResponse::NoContent().cookie(accounts.removal_cookie()).finish())
}

impl Departures {
    async fn erase(&self, user: Uuid) -> sqlx::Result<()> {
        let now = self.games.clock.now();
        let mut tx = self.games.pool.begin().await?;
        sqlx::query!(
            "WITH said AS (DELETE FROM messages WHERE user_id = $1),
                  blocked AS (DELETE FROM blocks WHERE user_id = $1 OR blocked_id = $1),
                  reported AS (UPDATE reports SET reporter_id = NULL WHERE reporter_id = $1)
             UPDATE users SET username = $2, display_name = 'Deleted player', email = NULL, email_lower = NULL,
                 password_hash = NULL, created_at = $3, deleted_at = $3
             WHERE id = $1",
            user,
            format!("Deleted_{:012x}", rand::random::<u64>() >> 16),
            now,
        )
        .execute(&mut *tx)
        .await?;
        shares::revoke(&mut *tx, user, None).await?;
        record_departure(&mut tx, user, now).await?;
        Notices::about(Notice::USER_CHANGED, [user]).send(&mut *tx).await?;
        tx.commit().await
    }
}
