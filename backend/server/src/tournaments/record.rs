//! A tournament's own row.

use chrono::NaiveDateTime;
use serde::Serialize;
use sneaky_rules::Timestamp;
use sneaky_tournaments::{Format, Participation};
use sqlx::PgExecutor;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::plan::{Plan, Start};
use crate::accounts::User;
use crate::db::{Moment, Tx, convert, parse, parse_optional};
use crate::error::{Error, General, Result};
use crate::ids::{TournamentId, UserId, new_id};

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase", ascii_case_insensitive)]
#[schema(as = TournamentStatus)]
pub enum Status {
    Scheduled,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub version: i64,
    pub organiser: User,
    pub organiser_has_gone: bool,
    pub organiser_is_silenced: bool,
    pub plan: Plan,
    pub planned_for: NaiveDateTime,
    pub status: Status,
    pub stage: u32,
    pub stage_count: Option<u32>,
    pub starts_at: Timestamp,
    /// The start, the end of a break, or an arena's close.
    pub due_at: Option<Timestamp>,
    /// The outages that `due_at` already allows for.
    pub downtime_ms: i64,
    pub reminded: bool,
    pub ended_at: Option<Timestamp>,
    pub next_id: Option<TournamentId>,
    pub created_at: Timestamp,
    pub entrant_count: usize,
    pub winner: Option<User>,
    /// Of the viewer that it was loaded for.
    pub you: Option<Participation>,
}

impl Tournament {
    pub fn takes_newcomers(&self) -> bool {
        match (self.status, self.plan.format) {
            (Status::Scheduled, _) | (Status::Running, Format::Arena) => true,
            (Status::Running, Format::Swiss) => 2 * self.stage <= self.stage_count.unwrap_or(0),
            _ => false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.entrant_count >= self.plan.format.most_entrants()
    }

    pub async fn load(
        executor: impl PgExecutor<'_>,
        id: TournamentId,
        viewer: Option<UserId>,
    ) -> Result<Self> {
        Self::load_all(executor, &[id], viewer).await?.pop().ok_or_else(no_such_tournament)
    }

    /// In the order of the ids.
    pub async fn load_all(
        executor: impl PgExecutor<'_>,
        ids: &[TournamentId],
        viewer: Option<UserId>,
    ) -> sqlx::Result<Vec<Self>> {
        let rows = sqlx::query!(
            r#"SELECT t.id, version, shown_plan(t) AS "plan!: Json<Plan>", planned_for, status, stage, stage_count, starts_at, due_at,
                   downtime_ms, reminded, ended_at, next_id, t.created_at,
                   public_part(users) AS "organiser!: User", has_gone(users) AS "organiser_has_gone!", silenced,
                   (SELECT count(*) FROM field WHERE tournament_id = t.id) AS "entrant_count!",
                   (SELECT person FROM field WHERE tournament_id = t.id AND place = 1) AS "winner: User",
                   (SELECT participation FROM entrants WHERE (tournament_id, user_id) = (t.id, $2)) AS you
               FROM tournaments t JOIN users ON users.id = organiser_id WHERE t.id = ANY($1) ORDER BY array_position($1, t.id)"#,
            ids as _,
            viewer as _,
        );
        let tournaments = rows.fetch_all(executor).await?.into_iter().map(|row| {
            Ok(Self {
                id: row.id,
                version: row.version,
                organiser: row.organiser,
                organiser_has_gone: row.organiser_has_gone,
                organiser_is_silenced: row.silenced,
                plan: row.plan.0,
                planned_for: row.planned_for,
                status: parse(&row.status)?,
                stage: convert(row.stage)?,
                stage_count: row.stage_count.map(convert).transpose()?,
                starts_at: row.starts_at,
                due_at: row.due_at,
                downtime_ms: row.downtime_ms,
                reminded: row.reminded,
                ended_at: row.ended_at,
                next_id: row.next_id,
                created_at: row.created_at,
                entrant_count: convert(row.entrant_count)?,
                winner: row.winner,
                you: parse_optional(row.you.as_deref())?,
            })
        });
        tournaments.collect()
    }

    pub async fn replace_plan(&mut self, tx: &mut Tx, plan: &Plan, start: Start) -> sqlx::Result<()> {
        (self.starts_at, self.due_at) = (start.at, Some(start.at));
        let replace = sqlx::query!(
            "UPDATE tournaments SET plan = $2, planned_for = $3 WHERE id = $1",
            self.id as _,
            Json(plan) as _,
            start.local
        );
        replace.execute(&mut **tx).await.map(drop)
    }

    /// All but its plan.
    pub async fn save(&self, tx: &mut Tx) -> sqlx::Result<()> {
        let save = sqlx::query!(
            "UPDATE tournaments SET version = version + 1, status = $2, stage = $3::int, stage_count = $4::int,
                 starts_at = $5, due_at = $6, downtime_ms = $7, reminded = $8, ended_at = $9, next_id = $10
             WHERE id = $1",
            self.id as _,
            <&str>::from(self.status),
            self.stage.cast_signed(),
            self.stage_count.map(u32::cast_signed),
            self.starts_at,
            self.due_at,
            self.downtime_ms,
            self.reminded,
            self.ended_at,
            self.next_id as _,
        );
        save.execute(&mut **tx).await.map(drop)
    }
}

pub async fn insert(
    tx: &mut Tx,
    organiser: UserId,
    plan: &Plan,
    start: Start,
    moment: Moment,
) -> sqlx::Result<TournamentId> {
    let insert = sqlx::query_scalar!(
        "INSERT INTO tournaments (id, organiser_id, plan, planned_for, starts_at, due_at, downtime_ms, created_at)
         VALUES ($1, $2, $3, $4, $5, $5, $6, $7) RETURNING id",
        new_id::<TournamentId>() as _,
        organiser as _,
        Json(plan) as _,
        start.local,
        start.at,
        moment.downtime_ms,
        moment.now,
    );
    insert.fetch_one(&mut **tx).await
}

pub fn no_such_tournament() -> Error {
    General::NotFound.because("There is no tournament with that id.")
}
