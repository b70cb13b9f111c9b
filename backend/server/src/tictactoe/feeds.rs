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

pub struct WallFeed<const BY_BOARD: bool>(pub Pool);

impl<const BY_BOARD: bool> Feed for WallFeed<BY_BOARD> {
    const KIND: &'static str = if BY_BOARD { "boards" } else { "tictactoe" };
    const ADDRESS: Address = Address::Single;
    /// A full wall is over 40 KiB.
    const REST_PER_SUBSCRIBER: Duration = Duration::from_micros(if BY_BOARD { 40 } else { 500 });
    type Id = Uuid;
    type State = WallState;

    async fn load(&self, _: Uuid) -> Result<WallState> {
        Ok(WallState::load(&mut self.0.acquire().await?).await?)
    }

    fn frame(&self, wall: &WallState, viewer: Option<UserId>) -> Result<ByteString> {
        let boards = wall.views(viewer).collect();
        to_frame(&if BY_BOARD { WallFrame::Boards { boards } } else { WallFrame::Tictactoe { boards } })
    }

    fn changed_parts(
        before: &WallState,
        after: &WallState,
        viewer: Option<UserId>,
    ) -> Option<Vec<(Part, ByteString)>> {
        let part =
            |board: BoardView| Some((board.place, to_frame(&WallFrame::Board { board: board.into() }).ok()?));
        after.changed_views(before, viewer).filter(|_| BY_BOARD)?.map(part).collect()
    }

    fn is_personal(wall: &WallState, viewer: UserId) -> bool {
        wall.seats(viewer)
    }

    fn users(wall: &WallState) -> impl Iterator<Item = UserId> {
        wall.users()
    }
}
