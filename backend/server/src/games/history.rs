use sneaky_rules::GameStatus;
use strum::VariantNames;
use uuid::Uuid;

use super::{GameRecord, load};
use crate::db::Pool;
use crate::error::{Error, Result};
use crate::ids::{GameId, UserId};

/// Statuses to list, by their stored names.
pub struct StatusFilter(Vec<&'static str>);

impl StatusFilter {
    pub fn unfinished() -> Self {
        Self([GameStatus::Pending, GameStatus::Active, GameStatus::BetweenRounds].map(Into::into).to_vec())
    }

    pub fn any() -> Self {
        Self(GameStatus::VARIANTS.to_vec())
    }

    /// Names joined by commas, or none for all.
    pub fn parse(text: Option<&str>) -> Result<Self> {
        let Some(text) = text else { return Ok(Self::any()) };
        let names = text.split(',').map(|name| name.trim().parse::<GameStatus>().map(Into::into));
        let mut names = names.collect::<Result<Vec<&str>, _>>().map_err(|_| {
            let allowed = GameStatus::VARIANTS.join(", ");
            Error::invalid("status", format!("status must be one of {allowed}, or several joined by commas."))
        })?;
        names.sort_unstable();
        names.dedup();
        Ok(Self(names))
    }
}

/// The games of [`game_ids_of`].
pub async fn games_of(
    pool: &Pool,
    player: UserId,
    viewer: Option<UserId>,
    statuses: &StatusFilter,
    before: Option<GameId>,
    limit: i64,
) -> sqlx::Result<Vec<GameRecord>> {
    load::games(pool, &game_ids_of(pool, player, viewer, statuses, before, limit).await?).await
}

/// Newest first. It reads one short run of an index for each seat and status, so its cost does not
/// grow with the player's history. An unlisted game is there only for its own players.
pub async fn game_ids_of(
    pool: &Pool,
    player: UserId,
    viewer: Option<UserId>,
    statuses: &StatusFilter,
    before: Option<GameId>,
    limit: i64,
) -> sqlx::Result<Vec<GameId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: GameId" FROM unnest($2::text[]) AS wanted (status), latest_games($1, status, $3, $5, $4) AS id
           ORDER BY id DESC LIMIT $4"#,
        player as _,
        &statuses.0 as _,
        before.map_or(Uuid::max(), Uuid::from),
        limit,
        viewer as _,
    );
    ids.fetch_all(pool).await
}
