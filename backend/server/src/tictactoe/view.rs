use std::collections::HashMap;

use serde::Serialize;
use sneaky_rules::tictactoe::{CELLS, GridState, Mark, Role};
use utoipa::ToSchema;

use super::store::{self, StoredBoard};
use crate::accounts::{User, users_by_id};
use crate::db::Connection;
use crate::ids::{BoardId, UserId};

/// A board as one viewer sees it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Board)]
pub struct BoardView {
    pub id: BoardId,
    /// Grows along the wall, and survives a reset.
    pub place: i64,
    /// Row by row.
    #[schema(value_type = Vec<Option<Mark>>)]
    cells: [Option<Mark>; CELLS],
    state: GridState,
    #[schema(required)]
    winner: Option<Mark>,
    #[schema(value_type = Option<Vec<u32>>, required)]
    winning_line: Option<[usize; 3]>,
    #[schema(required)]
    player_x: Option<User>,
    #[schema(required)]
    player_o: Option<User>,
    role: Role,
    has_moves: bool,
    /// For a viewer who is not signed in, it says whether they could move after signing in.
    can_move: bool,
    can_reset: bool,
    can_delete: bool,
}

/// All boards, and who sits at them.
#[derive(PartialEq)]
pub struct WallState {
    boards: Vec<StoredBoard>,
    seated: HashMap<UserId, User>,
}

impl WallState {
    pub async fn load(connection: &mut Connection) -> sqlx::Result<Self> {
        let boards = store::boards(connection).await?;
        let seated = users_by_id(connection, &boards.iter().flat_map(seated_at).collect::<Vec<_>>()).await?;
        Ok(Self { boards, seated })
    }

    pub fn seats(&self, user: UserId) -> bool {
        self.seated.contains_key(&user)
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.boards.iter().flat_map(seated_at)
    }

    pub fn views(&self, viewer: Option<UserId>) -> impl Iterator<Item = BoardView> {
        self.boards.iter().map(move |board| BoardView::new(board, &self.seated, self.boards.len(), viewer))
    }

    /// The boards that look different from before. `None` if one has come or gone, which can change them all.
    pub fn changed_views(
        &self,
        before: &Self,
        viewer: Option<UserId>,
    ) -> Option<impl Iterator<Item = BoardView>> {
        let has_same_places =
            before.boards.iter().map(|board| board.place).eq(self.boards.iter().map(|board| board.place));
        let changed = self.boards.iter().zip(&before.boards).filter(|(now, then)| {
            now != then || seated_at(now).any(|user| self.seated.get(&user) != before.seated.get(&user))
        });
        has_same_places.then(|| {
            changed.map(move |(board, _)| BoardView::new(board, &self.seated, self.boards.len(), viewer))
        })
    }
}

fn seated_at(board: &StoredBoard) -> impl Iterator<Item = UserId> + use<> {
    board.table.x.into_iter().chain(board.table.o)
}

impl BoardView {
    pub async fn load(
        connection: &mut Connection,
        board: &StoredBoard,
        board_count: usize,
        viewer: UserId,
    ) -> sqlx::Result<Self> {
        let seated = users_by_id(connection, &seated_at(board).collect::<Vec<_>>()).await?;
        Ok(Self::new(board, &seated, board_count, Some(viewer)))
    }

    fn new(
        &StoredBoard { id, place, table }: &StoredBoard,
        seated: &HashMap<UserId, User>,
        board_count: usize,
        viewer: Option<UserId>,
    ) -> Self {
        let user = |id: Option<UserId>| seated.get(&id?).cloned();
        Self {
            id,
            place,
            cells: table.grid.0,
            state: table.grid.state(),
            winner: table.grid.winner(),
            winning_line: table.grid.winning_line(),
            player_x: user(table.x),
            player_o: user(table.o),
            role: table.role(viewer),
            has_moves: table.grid.has_moves(),
            can_move: table.check_turn(viewer, None).is_ok(),
            can_reset: table.check_reset(viewer).is_ok(),
            can_delete: table.check_delete(viewer, board_count).is_ok(),
        }
    }
}
