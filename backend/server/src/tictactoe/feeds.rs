//! The wall on a socket: whole after every change, or board by board.

use std::time::Duration;

use bytestring::ByteString;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::view::{BoardView, WallState};
use crate::db::Pool;
use crate::error::Result;
use crate::ids::UserId;
use crate::live::{Address, Feed, Part, to_frame};

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum WallFrame {
    Tictactoe {
        boards: Vec<BoardView>,
    },
    Boards {
        boards: Vec<BoardView>,
    },
    /// It replaces the board that has the same `place`.
    Board {
        board: Box<BoardView>,
    },
}

pub struct WallFeed(pub Pool);

impl Feed for WallFeed {
    const KIND: &'static str = "tictactoe";
    const ADDRESS: Address = Address::Single;
    /// A full wall is over 40 KiB.
    const REST_PER_SUBSCRIBER: Duration = Duration::from_micros(500);
    type Id = Uuid;
    type State = WallState;

    async fn load(&self, _: Uuid) -> Result<WallState> {
        Ok(WallState::load(&mut self.0.acquire().await?).await?)
    }

    fn frame(&self, wall: &WallState, viewer: Option<UserId>) -> Result<ByteString> {
        to_frame(&WallFrame::Tictactoe { boards: wall.views(viewer).collect() })
    }

    fn is_personal(wall: &WallState, viewer: UserId) -> bool {
        wall.seats(viewer)
    }

    fn users(wall: &WallState) -> impl Iterator<Item = UserId> {
        wall.users()
    }
}

pub struct BoardsFeed(pub Pool);

impl Feed for BoardsFeed {
    const KIND: &'static str = "boards";
    const ADDRESS: Address = Address::Single;
    const REST_PER_SUBSCRIBER: Duration = Duration::from_micros(25);
    type Id = Uuid;
    type State = WallState;

    async fn load(&self, _: Uuid) -> Result<WallState> {
        Ok(WallState::load(&mut self.0.acquire().await?).await?)
    }

    fn frame(&self, wall: &WallState, viewer: Option<UserId>) -> Result<ByteString> {
        to_frame(&WallFrame::Boards { boards: wall.views(viewer).collect() })
    }

    fn changed_parts(
        before: &WallState,
        after: &WallState,
        viewer: Option<UserId>,
    ) -> Option<Vec<(Part, ByteString)>> {
        let part =
            |board: BoardView| Some((board.place, to_frame(&WallFrame::Board { board: board.into() }).ok()?));
        after.changed_views(before, viewer)?.map(part).collect()
    }

    fn is_personal(wall: &WallState, viewer: UserId) -> bool {
        wall.seats(viewer)
    }

    fn users(wall: &WallState) -> impl Iterator<Item = UserId> {
        wall.users()
    }
}
