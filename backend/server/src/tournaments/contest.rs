//! A tournament's entrants and pairings.

use sneaky_rules::PerSeat;
use sneaky_tournaments::{Field, Format, Outcome, Pairing, Participation, Seed};

use super::record::Tournament;
use crate::accounts::User;
use crate::db::{Connection, Pool, convert, parse, parse_optional};
use crate::error::Result;
use crate::ids::{GameId, TournamentId};

#[derive(PartialEq)]
pub struct Contest {
    pub field: Field,
    /// By seed. Before the start, as they would be seeded now.
    pub users: Vec<User>,
    /// The seeds of those who have one.
    pub trophies: Vec<Seed>,
    /// For each of the field's pairings.
    pub games: Vec<PairedGame>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct PairedGame {
    pub id: Option<GameId>,
    /// So far, if it is still in play.
    pub round_wins: PerSeat<u32>,
}

impl Contest {
    pub fn last_stage_had_games(&self) -> bool {
        let mut pairings = self.field.pairings.iter().zip(&self.games);
        pairings.any(|(pairing, game)| pairing.stage == self.field.stage() && game.id.is_some())
    }

    pub async fn read(pool: &Pool, id: TournamentId) -> Result<(Tournament, Self)> {
        let mut connection = pool.acquire().await?;
        let tournament = Tournament::load(&mut connection, id, None).await?;
        let contest = Self::load(&mut connection, &tournament).await?;
        Ok((tournament, contest))
    }

    /// A game's result counts from its own commit on, even before the director has copied it.
    pub async fn load(connection: &mut Connection, tournament: &Tournament) -> sqlx::Result<Self> {
        let pairings = sqlx::query!(
            r#"SELECT stage, seed1, seed2, game_id, is_counted OR g.completed_at IS NOT NULL AS "is_over!",
                   coalesce(g.winner::text, p.winner) AS winner,
                   coalesce(g.player1_round_wins, rounds1) AS "rounds1!", coalesce(g.player2_round_wins, rounds2) AS "rounds2!"
               FROM pairings p LEFT JOIN LATERAL (SELECT * FROM games WHERE id = game_id AND NOT is_counted OFFSET 0) g ON true
               WHERE p.tournament_id = $1 ORDER BY number"#,
            tournament.id as _,
        );
        let pairings = pairings.fetch_all(&mut *connection).await?.into_iter().map(|row| {
            let rounds = PerSeat::new(convert(row.rounds1)?, convert(row.rounds2)?);
            let outcome = Outcome { winner: parse_optional(row.winner.as_deref())?, rounds };
            let pairing = Pairing {
                stage: convert(row.stage)?,
                player1: convert(row.seed1 - 1)?,
                player2: row.seed2.map(|seed| convert(seed - 1)).transpose()?,
                outcome: row.is_over.then_some(outcome),
            };
            Ok((pairing, PairedGame { id: row.game_id, round_wins: rounds }))
        });
        let (pairings, games) = pairings.collect::<sqlx::Result<_>>()?;
        // After the pairings, so that every seed in them is here, even with no lock.
        let entrants = sqlx::query!(
            r#"SELECT person AS "user!: User", participation AS "participation!", place FROM field
               WHERE tournament_id = $1 ORDER BY seed, elo DESC, joined_at, user_id"#,
            tournament.id as _,
        );
        let entrants = entrants.fetch_all(connection).await?;
        let trophies = (0..entrants.len()).filter(|&seed| entrants[seed].place.is_some()).collect();
        let entrants =
            entrants.into_iter().map(|row| Ok((row.user, parse::<Participation>(&row.participation)?)));
        let (users, entrants) = entrants.collect::<sqlx::Result<_>>()?;
        let format = tournament.plan.format;
        let is_league = format == Format::RoundRobin && tournament.plan.days_per_move.is_some();
        Ok(Self {
            field: Field { format, stages: tournament.stage_count, is_league, entrants, pairings },
            users,
            trophies,
            games,
        })
    }
}
