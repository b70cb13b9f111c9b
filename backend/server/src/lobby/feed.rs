//! The lobby is read again on a beat while anyone follows it, so a crowd that comes and goes costs
//! its viewers no more frames than one visitor does.

use std::sync::Arc;
use std::time::Duration;

use bytestring::ByteString;
use serde::Serialize;
use sneaky_rules::{Settings, TimeControl, Variant, WinCondition};
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::challenges::{Challenge, Order, challenges};
use crate::accounts::User;
use crate::db::Pool;
use crate::error::Result;
use crate::ids::UserId;
use crate::live::{Address, Feed, Topics, to_frame};

pub const REFRESH_EVERY: Duration = Duration::from_millis(700);
const CHALLENGES_SHOWN: i64 = 30;
const PLAYERS_SHOWN: i64 = 12;
const FORMATS_SHOWN: i64 = 12;

pub struct LobbyFeed(pub Pool);

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LobbyFrame {
    #[serde(rename_all = "camelCase")]
    Lobby {
        /// Up to 30, those of the queue first. They are the same for every viewer, whoever they block.
        challenges: Vec<Challenge>,
        /// Guests and accounts that have a socket open.
        players_online: i64,
        /// Up to 12 of those accounts.
        players: Vec<User>,
        /// How many are in the queue for each of its 12 most wanted formats.
        waiting: Vec<WaitingFor>,
    },
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WaitingFor {
    game_settings: Variant,
    #[schema(required)]
    time_control: Option<TimeControl>,
    win_condition: WinCondition,
    count: i64,
}

impl Feed for LobbyFeed {
    const KIND: &'static str = "lobby";
    const ADDRESS: Address = Address::Single;
    const IS_PACED: bool = true;
    type Id = Uuid;
    type State = LobbyFrame;

    async fn load(&self, _: Uuid) -> Result<LobbyFrame> {
        let online = sqlx::query!(
            r#"SELECT (SELECT count(DISTINCT user_id) FROM presence) AS "count!", ARRAY(
                   SELECT public_part(users) FROM users WHERE id IN (SELECT user_id FROM presence) AND NOT guest
                   ORDER BY id LIMIT $1
               ) AS "players!: Vec<User>""#,
            PLAYERS_SHOWN,
        );
        let online = online.fetch_one(&self.0).await?;
        let formats = sqlx::query!(
            r#"SELECT settings AS "settings: Json<Settings>", count(*) AS "count!" FROM matchmaking_queue
               WHERE status = 'waiting' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT $1"#,
            FORMATS_SHOWN,
        );
        let waiting = formats.fetch_all(&self.0).await?.into_iter().map(|row| WaitingFor {
            game_settings: row.settings.variant,
            time_control: row.settings.time_control,
            win_condition: row.settings.win_condition,
            count: row.count,
        });
        Ok(LobbyFrame::Lobby {
            waiting: waiting.collect(),
            challenges: challenges(&self.0, None, Order::LiveFirst, CHALLENGES_SHOWN).await?,
            players_online: online.count,
            players: online.players,
        })
    }

    fn frame(&self, state: &LobbyFrame, _: Option<UserId>) -> Result<ByteString> {
        to_frame(state)
    }
}

pub async fn refresh(lobby: Arc<Topics<LobbyFeed>>) -> Result<()> {
    let hold = lobby.hold(Uuid::nil()).await;
    if hold.cached().is_some() {
        hold.reload().await?;
    }
    Ok(())
}
