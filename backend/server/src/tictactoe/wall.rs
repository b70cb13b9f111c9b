//! Changes to the wall. Each holds one lock that all nodes share, which is plenty for sixty boards
//! played by hand, and leaves no races to reason about.

use std::sync::Arc;

use sneaky_rules::tictactoe::{Cell, MAX_BOARDS, Mark, Refusal};

use super::store::{self, StoredBoard};
use super::view::BoardView;
use super::{WALL_ID, WallFeed};
use crate::db::{AdvisoryLock, Locked, Pool, Uptime};
use crate::error::{Error, General, Result};
use crate::ids::{BoardId, UserId};
use crate::live::{Feed, Notices};

const LOCK_KEY: i64 = 2;

pub struct Wall {
    pub(super) pool: Pool,
    lock: AdvisoryLock,
}

impl Wall {
    pub fn new(pool: Pool, uptime: Arc<Uptime>) -> Self {
        Self { lock: AdvisoryLock::new(LOCK_KEY, pool.clone(), uptime), pool }
    }

    pub(super) async fn add(&self, user: UserId) -> Result<BoardView> {
        let (mut locked, boards) = self.lock().await?;
        if boards.len() >= MAX_BOARDS {
            return Err(Refusal::WallFull.into());
        }
        let board = store::add(&mut locked.tx, locked.moment).await?;
        commit_and_view(locked, &board, boards.len() + 1, user).await
    }

    pub(super) async fn play(
        &self,
        id: BoardId,
        user: UserId,
        cell: Cell,
        mark: Option<Mark>,
    ) -> Result<BoardView> {
        let (mut locked, boards) = self.lock().await?;
        let mut board = find(&boards, id)?;
        board.table = board.table.play(user, cell, mark)?;
        store::replace(&mut locked.tx, &board, locked.moment).await?;
        commit_and_view(locked, &board, boards.len(), user).await
    }

    pub(super) async fn reset(&self, id: BoardId, user: UserId) -> Result<BoardView> {
        let (mut locked, boards) = self.lock().await?;
        let board = find(&boards, id)?;
        board.table.check_reset(Some(user))?;
        let fresh = board.reset();
        store::replace(&mut locked.tx, &fresh, locked.moment).await?;
        commit_and_view(locked, &fresh, boards.len(), user).await
    }

    pub(super) async fn delete(&self, id: BoardId, user: UserId) -> Result<()> {
        let (mut locked, boards) = self.lock().await?;
        find(&boards, id)?.table.check_delete(Some(user), boards.len())?;
        store::remove(&mut locked.tx, id).await?;
        Ok(commit(locked).await?)
    }

    pub(super) async fn lock(&self) -> Result<(Locked<'_>, Vec<StoredBoard>)> {
        let mut locked = self.lock.take().await?;
        let boards = store::boards(&mut locked.tx).await?;
        Ok((locked, boards))
    }
}

pub(super) async fn commit(mut locked: Locked<'_>) -> sqlx::Result<()> {
    let mut notices = Notices::about(WallFeed::<false>::KIND, [WALL_ID]);
    notices.add(WallFeed::<true>::KIND, WALL_ID, "");
    notices.send(&mut *locked.tx).await?;
    locked.tx.commit().await
}

async fn commit_and_view(
    mut locked: Locked<'_>,
    board: &StoredBoard,
    board_count: usize,
    viewer: UserId,
) -> Result<BoardView> {
    let view = BoardView::load(&mut locked.tx, board, board_count, viewer).await?;
    commit(locked).await?;
    Ok(view)
}

fn find(boards: &[StoredBoard], id: BoardId) -> Result<StoredBoard> {
    boards.iter().copied().find(|board| board.id == id).ok_or_else(no_such_board)
}

fn no_such_board() -> Error {
    General::NotFound.because("There is no such board. It may have been reset or deleted.")
}
