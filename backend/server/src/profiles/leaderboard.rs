use std::fmt::{self, Display};
use std::str::FromStr;

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::{MaybeCaller, ToRead, User};
use crate::db::Pool;
use crate::error::Result;
use crate::http::{Page, PageQuery};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Leader {
    /// The place in this list, from 1.
    rank: u32,
    /// Not ranked yet: the rating is provisional, or rests on too few opponents.
    provisional: bool,
    user: User,
    total_games: i32,
    total_game_wins: i32,
    #[serde(skip)]
    exact_rating: f64,
}

/// Where a page ended. The next is found by the index, so it costs the same however far down it is.
struct Cursor {
    passed: u32,
    /// The last player's place in the index. A cursor of release 0.1.0 has none.
    last: Option<(bool, f64, Uuid)>,
}

impl Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.passed)?;
        self.last
            .map_or(Ok(()), |(provisional, rating, id)| write!(f, "_{provisional}_{rating}_{}", id.simple()))
    }
}

impl FromStr for Cursor {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (passed, last) = match text.split('_').collect::<Vec<_>>()[..] {
            [passed, provisional, rating, id] => {
                (passed, Some((provisional.parse()?, rating.parse()?, id.parse()?)))
            }
            _ => (text, None),
        };
        Ok(Self { passed: passed.parse()?, last })
    }
}

/// The ranked players, best first, and then all others who have had a rated game
#[utoipa::path(tag = "players", params(PageQuery), security((), ("bearer" = [])), responses((status = 200, body = inline(Page<Leader>))))]
#[get("/leaderboard")]
pub async fn list_leaders(
    pool: Data<Pool>,
    _caller: MaybeCaller<ToRead>,
    query: Query<PageQuery>,
) -> Result<Json<Page<Leader>>> {
    let window = query.window::<Cursor>()?;
    let &Cursor { passed, last } = window.cursor.as_ref().unwrap_or(&Cursor { passed: 0, last: None });
    let (provisional, rating, id) = last.unwrap_or((false, f64::INFINITY, Uuid::nil()));
    let rows = sqlx::query!(
        r#"SELECT public_part(users) AS "user!: User", total_games, total_game_wins, elo,
               (has_proven_opponents AND NOT rating_is_provisional) IS FALSE AS "provisional!"
           FROM users WHERE rated_opponents > 0 AND banned_at IS NULL AND deleted_at IS NULL AND NOT off_leaderboard
             AND ((has_proven_opponents AND NOT rating_is_provisional) IS FALSE, -elo, id) > ($1, $2, $3)
           ORDER BY 5, -elo, id OFFSET $4 LIMIT $5"#,
        provisional,
        -rating,
        id,
        i64::from(if last.is_some() { 0 } else { passed }),
        window.rows_to_fetch(),
    );
    let leaders = rows.fetch_all(&**pool).await?.into_iter().zip(1..).map(|(row, place)| Leader {
        rank: passed.saturating_add(place),
        provisional: row.provisional,
        user: row.user,
        total_games: row.total_games,
        total_game_wins: row.total_game_wins,
        exact_rating: row.elo,
    });
    Ok(Json(window.page(leaders, |leader| Cursor {
        passed: leader.rank,
        last: Some((leader.provisional, leader.exact_rating, leader.user.id.0)),
    })))
}
