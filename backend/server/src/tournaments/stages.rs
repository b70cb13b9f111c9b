//! A tournament's course: the start, each stage, the breaks and the finish.

use std::sync::Arc;

use chrono::TimeDelta;
use sneaky_rules::Color;
use sneaky_tournaments::{Format, Next, Pairing, Seed};

use super::contest::Contest;
use super::locked::count_results;
use super::record::Status;
use super::{Locked, trophies};
use crate::db::convert;
use crate::error::{Error, Result};
use crate::games::{NewGame, Origin, Terms};

impl Locked<'_> {
    /// Does all that is due.
    pub(super) async fn advance(&mut self) -> Result<()> {
        match self.tournament.status {
            Status::Scheduled if self.tournament.organiser_has_gone => self.end(Status::Cancelled),
            Status::Scheduled if self.is_due() => self.begin().await?,
            _ => {}
        }
        while self.tournament.status == Status::Running && self.take_step().await? {}
        Ok(())
    }

    pub(super) fn end(&mut self, status: Status) {
        let this = &mut self.tournament;
        (this.status, this.ended_at, this.due_at) = (status, Some(self.moment.now), None);
    }

    fn is_due(&self) -> bool {
        self.tournament.due_at.is_some_and(|due| due <= self.moment.now)
    }

    async fn begin(&mut self) -> Result<()> {
        let most = self.tournament.plan.format.most_entrants() as i64;
        let seed = sqlx::query_file_scalar!("src/tournaments/seed.sql", self.tournament.id as _, most);
        let entrants: usize = convert(seed.fetch_one(&mut *self.tx).await?)?;
        if entrants < 2 {
            self.end(Status::Cancelled);
            return self.schedule_next().await;
        }
        let this = &mut self.tournament;
        this.status = Status::Running;
        this.stage_count = this.plan.stages.or(this.plan.format.stages(entrants));
        this.due_at = this.plan.length().map(|length| self.moment.now + length);
        self.schedule_next().await
    }

    /// True if there may be more to do at once.
    async fn take_step(&mut self) -> Result<bool> {
        let (id, is_arena, is_due) =
            (self.tournament.id, self.tournament.plan.format == Format::Arena, self.is_due());
        if is_arena && is_due {
            return self.finish().await.map(|()| false);
        }
        if !is_arena && !is_due && self.tournament.due_at.is_some() {
            return Ok(false);
        }
        let contest = Arc::new(Contest::load(&mut self.tx, &self.tournament).await?);
        // A game that has ended since the lock was taken may have had a no-show, who must not be paired.
        if count_results(&mut self.tx, id, false).await? {
            return Ok(true);
        }
        let (present, shared) =
            (if is_arena { self.ready_seeds().await? } else { Vec::new() }, contest.clone());
        let next = tokio::task::spawn_blocking(move || shared.field.next(&present))
            .await
            .map_err(Error::internal)?;
        let rest = TimeDelta::seconds(self.tournament.plan.break_seconds.into());
        match next {
            Next::Wait => {}
            Next::Finish => self.finish().await?,
            Next::Pair(pairings) if is_arena => self.start_stage(&contest, &pairings).await?,
            Next::Pair(_) if !is_due && !rest.is_zero() && contest.last_stage_had_games() => {
                self.tournament.due_at = Some(self.moment.now + rest);
            }
            Next::Pair(pairings) => {
                self.tournament.due_at = None;
                self.start_stage(&contest, &pairings).await?;
                return Ok(pairings.iter().all(|pairing| pairing.outcome.is_some()));
            }
        }
        Ok(false)
    }

    async fn ready_seeds(&mut self) -> sqlx::Result<Vec<Seed>> {
        let seeds = sqlx::query_scalar!(r#"SELECT ready_seeds($1) AS "seeds!""#, self.tournament.id as _);
        seeds.fetch_one(&mut *self.tx).await?.into_iter().map(|seed| convert(seed - 1)).collect()
    }

    async fn start_stage(&mut self, contest: &Contest, pairings: &[Pairing]) -> Result<()> {
        let (this, user) = (&mut self.tournament, |seed: Seed| Arc::new(contest.users[seed].clone()));
        let terms = Terms {
            rated: this.plan.rated,
            unlisted: this.plan.unlisted,
            tournament_id: Some(this.id),
            ..Terms::default()
        };
        let (settings, player1_color, origin) = (this.plan.settings(), Color::Blue, Origin::Tournament);
        let games = pairings.iter().filter(|pairing| pairing.outcome.is_none()).filter_map(|pairing| {
            Some((
                NewGame { player1: user(pairing.player1), player1_color, settings, terms, origin },
                user(pairing.player2?),
            ))
        });
        let mut started =
            self.tournaments.games.start_all(&mut self.tx, games.collect(), self.moment).await?.into_iter();
        let game_ids: Vec<_> = pairings
            .iter()
            .map(|pairing| pairing.outcome.is_none().then(|| started.next()).flatten().map(|game| game.id))
            .collect();
        let insert = sqlx::query!(
            "INSERT INTO pairings (tournament_id, number, stage, seed1, seed2, game_id, is_counted, winner)
             SELECT $1, $2 + place, stage, index1 + 1, index2 + 1, game_id, game_id IS NULL, winner
             FROM unnest($3::int[], $4::int[], $5::int[], $6::uuid[], $7::text[]) WITH ORDINALITY AS new (stage, index1, index2, game_id, winner, place)",
            this.id as _,
            contest.games.len() as i64,
            &pairings.iter().map(|pairing| pairing.stage.cast_signed()).collect::<Vec<_>>(),
            &pairings.iter().map(|pairing| pairing.player1 as i32).collect::<Vec<_>>(),
            &pairings.iter().map(|pairing| Some(pairing.player2? as i32)).collect::<Vec<_>>() as _,
            &game_ids as _,
            &pairings.iter().map(|pairing| pairing.outcome?.winner.map(<&str>::from)).collect::<Vec<_>>() as _,
        );
        insert.execute(&mut *self.tx).await?;
        this.stage = pairings.last().map_or(this.stage, |last| last.stage);
        Ok(())
    }

    async fn finish(&mut self) -> Result<()> {
        count_results(&mut self.tx, self.tournament.id, true).await?;
        let contest = Contest::load(&mut self.tx, &self.tournament).await?;
        trophies::award(&mut self.tx, &self.tournament, &contest.field).await?;
        self.end(Status::Finished);
        self.schedule_next().await
    }
}
