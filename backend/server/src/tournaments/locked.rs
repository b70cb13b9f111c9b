//! The right to change a tournament. Its row is locked before any game or user is.

use actix_web::web::Json;
use chrono::TimeDelta;

use super::record::{Status, Tournament, no_such_tournament};
use super::view::TournamentView;
use super::{Refusal, Tournaments};
use crate::accounts::Identity;
use crate::db::{Moment, Tx};
use crate::error::Result;
use crate::ids::{TournamentId, UserId};
use crate::notifications::remind_of_tournament;

pub const REMIND_BEFORE: TimeDelta = TimeDelta::minutes(15);

/// Dropping it changes nothing.
pub struct Locked<'a> {
    pub tournaments: &'a Tournaments,
    pub tx: Tx,
    pub moment: Moment,
    /// [`Self::commit`] saves it.
    pub tournament: Tournament,
    was_scheduled: bool,
}

impl Tournaments {
    pub(super) async fn lock(&self, id: TournamentId, viewer: UserId) -> Result<Locked<'_>> {
        let mut tx = self.games.begin().await?;
        let lock = sqlx::query!("SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE", id as _);
        lock.fetch_optional(&mut *tx).await?.ok_or_else(no_such_tournament)?;
        self.catch_up(tx, id, Some(viewer)).await
    }

    /// `None` if someone else has it.
    pub(super) async fn try_lock(&self, id: TournamentId) -> Result<Option<Locked<'_>>> {
        let mut tx = self.games.begin().await?;
        let lock =
            sqlx::query!("SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED", id as _);
        match lock.fetch_optional(&mut *tx).await? {
            Some(_) => self.catch_up(tx, id, None).await.map(Some),
            None => Ok(None),
        }
    }

    async fn catch_up(&self, mut tx: Tx, id: TournamentId, viewer: Option<UserId>) -> Result<Locked<'_>> {
        count_results(&mut tx, id, false).await?;
        let (mut tournament, moment) =
            (Tournament::load(&mut *tx, id, viewer).await?, self.games.uptime.moment().await?);
        tournament.give_back_outages(moment);
        Ok(Locked {
            tournaments: self,
            tx,
            moment,
            was_scheduled: tournament.status == Status::Scheduled,
            tournament,
        })
    }
}

impl Tournament {
    /// A start is an appointment, so only an outage near it or over it moves it.
    fn give_back_outages(&mut self, Moment { now, downtime_ms }: Moment) {
        let owed = TimeDelta::milliseconds((downtime_ms - self.downtime_ms).max(0));
        self.downtime_ms = self.downtime_ms.max(downtime_ms);
        if self.status == Status::Scheduled {
            self.starts_at = (self.starts_at + owed).min(now + REMIND_BEFORE).max(self.starts_at);
            self.due_at = Some(self.starts_at);
        } else {
            self.due_at = self.due_at.map(|due| due + owed);
        }
    }
}

impl Locked<'_> {
    pub async fn commit(mut self) -> Result<()> {
        let (this, now) = (&mut self.tournament, self.moment.now);
        // Reminders follow the entrants up to the start, and go when it is over.
        if self.was_scheduled || this.ended_at.is_some() {
            this.reminded = this.ended_at.is_none() && this.starts_at - now <= REMIND_BEFORE;
            let entered = sqlx::query_scalar!(
                r#"SELECT user_id AS "user!: UserId" FROM field WHERE tournament_id = $1 AND participation = 'entered' AND $2"#,
                this.id as _,
                this.reminded,
            );
            let entered = entered.fetch_all(&mut *self.tx).await?;
            remind_of_tournament(&mut self.tx, this.id, &entered, now).await?;
        }
        this.save(&mut self.tx).await?;
        Ok(self.tx.commit().await?)
    }
}

/// Copies the results of the games that are over, and withdraws their no-shows. At an arena's close, a game
/// in play counts for whoever leads. True if anyone was withdrawn.
pub async fn count_results(tx: &mut Tx, id: TournamentId, is_closing: bool) -> sqlx::Result<bool> {
    let count = sqlx::query_file!("src/tournaments/count_results.sql", id as _, is_closing);
    Ok(count.execute(&mut **tx).await?.rows_affected() > 0)
}

impl Locked<'_> {
    pub(super) fn check_unfinished(&self) -> Result<(), Refusal> {
        self.tournament.ended_at.map_or(Ok(()), |_| Err(Refusal::TournamentOver))
    }

    /// Commits, and gives the tournament as the caller now sees it.
    pub(super) async fn answer(self, caller: &Identity) -> Result<Json<TournamentView>> {
        let (tournaments, id) = (self.tournaments, self.tournament.id);
        self.commit().await?;
        tournaments.view(id, Some(caller.user_id())).await
    }

    /// For a repeat, of which nothing is recorded.
    pub(super) async fn answer_unchanged(self, caller: &Identity) -> Result<Json<TournamentView>> {
        let (tournaments, id) = (self.tournaments, self.tournament.id);
        drop(self);
        tournaments.view(id, Some(caller.user_id())).await
    }
}
