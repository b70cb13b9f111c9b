use bytestring::ByteString;
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::ApiResult;
use crate::live::{Feed, to_frame};

pub struct PresenceFeed(pub PgPool);

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PresenceFrame {
    #[serde(rename_all = "camelCase")]
    Presence { user_id: Uuid, online: bool },
}

impl Feed for PresenceFeed {
    const KIND: &'static str = "presence";
    type State = PresenceFrame;

    async fn load(&self, user_id: Uuid) -> ApiResult<PresenceFrame> {
        let online = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM presence WHERE user_id = $1) AS "online!""#,
            user_id
        );
        Ok(PresenceFrame::Presence { user_id, online: online.fetch_one(&self.0).await? })
    }

    fn frame(&self, state: &PresenceFrame, _: Option<Uuid>) -> ApiResult<ByteString> {
        to_frame(state)
    }
}
