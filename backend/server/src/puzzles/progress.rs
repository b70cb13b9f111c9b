use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use sneaky_computer::puzzles::Puzzle;
use utoipa::ToSchema;

use crate::accounts::lock_users;
use crate::db::Pool;
use crate::ids::UserId;

/// The first puzzles take turns as the day's. The rest are offered after it.
const DAILY_PUZZLES: i32 = 365;

pub fn puzzle_of(day: NaiveDate) -> i32 {
    day.num_days_from_ce().rem_euclid(DAILY_PUZZLES) + 1
}

/// The puzzles that a user has solved.
#[derive(Serialize, ToSchema)]
#[schema(as = SolvedPuzzles)]
pub struct Solved {
    numbers: Vec<i32>,
    /// The days on which they solved that day's, in order.
    days: Vec<NaiveDate>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleProgress {
    /// Days in a row on which the day's puzzle was solved, up to today or yesterday.
    streak: usize,
    best_streak: usize,
    /// How many puzzles in all.
    solved: usize,
    solved_today: bool,
    /// A puzzle that is still to solve, and is never the day's.
    #[schema(required)]
    next: Option<i32>,
}

impl Solved {
    pub async fn by(pool: &Pool, user: Option<UserId>) -> sqlx::Result<Self> {
        let solved = sqlx::query_as!(
            Self,
            r#"SELECT ARRAY(SELECT puzzle::int FROM solved_puzzles WHERE user_id = $1 ORDER BY 1) AS "numbers!",
                   ARRAY(SELECT day FROM puzzle_days WHERE user_id = $1 ORDER BY 1) AS "days!""#,
            user as _,
        );
        solved.fetch_one(pool).await
    }

    pub async fn add(pool: &Pool, user: UserId, number: i32, today: NaiveDate) -> sqlx::Result<()> {
        let mut tx = pool.begin().await?;
        if lock_users(&mut tx, &[user]).await? {
            let add = sqlx::query!(
                "WITH daily AS (INSERT INTO puzzle_days (user_id, day) SELECT $1, $3 WHERE $4 ON CONFLICT DO NOTHING)
                 INSERT INTO solved_puzzles (user_id, puzzle) VALUES ($1, $2::int) ON CONFLICT DO NOTHING",
                user as _,
                number,
                today,
                number == puzzle_of(today),
            );
            add.execute(&mut *tx).await?;
        }
        tx.commit().await
    }

    /// The day's puzzle counts only if it was solved on the day, since the streak needs that.
    pub fn has(&self, number: i32, today: NaiveDate) -> bool {
        if number == puzzle_of(today) { self.days.contains(&today) } else { self.numbers.contains(&number) }
    }

    /// The first further puzzle after this one that is unsolved, going round to the start.
    pub fn next_after(&self, number: i32) -> Option<i32> {
        let further = (DAILY_PUZZLES + 1..).take(Puzzle::count().saturating_sub(DAILY_PUZZLES as usize));
        let unsolved = further.filter(|other| *other != number && self.numbers.binary_search(other).is_err());
        unsolved.min_by_key(|&other| other < number)
    }

    pub fn progress(&self, today: NaiveDate) -> PuzzleProgress {
        let streaks = self.days.chunk_by(|day, next| day.succ_opt() == Some(*next));
        let is_alive = self.days.last().is_some_and(|&last| (today - last).num_days() <= 1);
        PuzzleProgress {
            streak: streaks.clone().next_back().filter(|_| is_alive).map_or(0, <[_]>::len),
            best_streak: streaks.map(<[_]>::len).max().unwrap_or(0),
            solved: self.numbers.len(),
            solved_today: self.days.contains(&today),
            next: self.next_after(0),
        }
    }
}
