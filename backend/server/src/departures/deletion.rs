use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse, delete};
use serde::Deserialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use super::Departures;
use super::settling::{SettleDeparture, record_departure};
use crate::accounts::{Accounts, Caller, ToManage};
use crate::client_address::ClientAddress;
use crate::error::Result;
use crate::feature::Routes;
use crate::http::Body;
use crate::ids::UserId;

pub fn routes(config: &mut Routes) {
    config.service(delete_account);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Deletion {
    /// Needed if the account has one.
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
    caller: Caller<ToManage>,
    Body(deletion): Body<Deletion>,
) -> Result<HttpResponse> {
    accounts.confirm_password(&caller, deletion.password, "password", ClientAddress::of(&request)).await?;
    departures.erase(caller.user_id()).await?;
    // The account is gone either way, and the job finishes what this cannot.
    departures.into_inner().settle(SettleDeparture { user: caller.user_id() }).await.ok();
    Ok(HttpResponse::NoContent().cookie(accounts.removal_cookie(&request)).finish())
}

impl Departures {
    async fn erase(&self, user: UserId) -> sqlx::Result<()> {
        let now = self.games.clock.now();
        let mut tx = self.games.pool.begin().await?;
        sqlx::query!(
            "UPDATE users SET username = $2, display_name = 'Deleted player', email = NULL, email_lower = NULL,
                 email_verified = false, password_hash = NULL, created_at = $3, deleted_at = $3
             WHERE id = $1",
            user as _,
            format!("Deleted_{:012x}", rand::random::<u64>() >> 16),
            now,
        )
        .execute(&mut *tx)
        .await?;
        for statement in self.holdings.iter().filter_map(|holding| holding.statement_for_deletion()) {
            sqlx::query(AssertSqlSafe(statement)).bind(user).execute(&mut *tx).await?;
        }
        record_departure(&mut tx, user).await?;
        tx.commit().await
    }
}
