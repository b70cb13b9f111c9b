use std::collections::HashMap;

use bytestring::ByteString;
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::ApiResult;
use crate::live::{Feed, to_frame};

pub struct WatchersFeed(pub PgPool);

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum WatchersFrame {
    #[serde(rename_all = "camelCase")]
    Watchers {
        game_id: Uuid,
        /// Those who follow the game and do not play in it.
        count: i64,
    },
}

impl Feed for WatchersFeed {
    const KIND: &'static str = "watchers";
    type State = WatchersFrame;

    async fn load(&self, game_id: Uuid) -> ApiResult<WatchersFrame> {
        Ok(WatchersFrame::Watchers { game_id, count: counts(&self.0, &[game_id]).await?.into_values().sum() })
    }

    fn frame(&self, state: &WatchersFrame, _: Option<Uuid>) -> ApiResult<ByteString> {
        to_frame(state)
    }
}

/// Over all nodes. A game that nobody watches is left out.
pub async fn counts(pool: &PgPool, games: &[Uuid]) -> sqlx::Result<HashMap<Uuid, i64>> {
    let rows = sqlx::query!(
        r#"SELECT game_id, sum(count) AS "count!" FROM watchers WHERE game_id = ANY($1) GROUP BY game_id"#,
        games
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(|row| (row.game_id, row.count)).collect())
}
