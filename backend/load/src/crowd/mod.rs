//! Many pairs of players on sockets. It shares the cores with what it measures, so a move costs it
//! one write, two reads and no parsing.

mod follower;
mod pace;
mod pair;
mod run;
mod script;
mod seating;
mod state;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

pub use pace::Pace;
use pair::Pair;
use run::Run;
pub use run::Samples;
pub use script::{MOVES_PER_ROUND, Script, mover};
pub use seating::Plan;

const STALL_LIMIT: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_millis(250);
const REPORT_EVERY: Duration = Duration::from_secs(2);

/// Dropping it closes the sockets.
pub struct Crowd {
    run: Rc<Run>,
    pairs: Vec<Rc<Pair>>,
    /// A client ends only by failing.
    clients: JoinSet<Result<()>>,
    plan: Plan,
}

impl Crowd {
    /// Waits, unless a client fails.
    pub async fn sit_until(&mut self, end: Instant) -> Result<()> {
        tokio::select! {
            biased;
            Some(ended) = self.clients.join_next() => ended?,
            () = sleep_until(end) => Ok(()),
        }
    }

    /// Starts play, and waits until the games are spread over the stages of a round.
    pub async fn warm_up(&mut self, at_least: Duration) -> Result<()> {
        self.run.started.send_replace(true);
        self.pairs.iter().for_each(|pair| pair.sent_at.set(Instant::now()));
        self.play("warming up", at_least, Pair::is_warm).await
    }

    pub async fn measure(&mut self, window: Duration) -> Result<Samples> {
        self.run.samples.replace(Some(Samples::default()));
        self.play("measuring", window, |_| true).await?;
        Ok(self.run.samples.take().unwrap_or_default())
    }

    /// Waits for the moves in flight, so that a game which stalled late still fails the run.
    pub async fn stop(&mut self) -> Result<()> {
        self.run.is_over.set(true);
        self.play("stopping", Duration::ZERO, Pair::is_at_rest).await
    }

    async fn play(&mut self, phase: &str, at_least: Duration, is_done: impl Fn(&Pair) -> bool) -> Result<()> {
        let began = Instant::now();
        let (mut reported_at, mut reported_moves) = (began, self.run.moves.get());
        while began.elapsed() < at_least || !self.pairs.iter().all(|pair| is_done(pair)) {
            let left = at_least.checked_sub(began.elapsed()).unwrap_or(LOOK_EVERY);
            self.sit_until(Instant::now() + left.min(LOOK_EVERY)).await?;
            self.check_for_stalls()?;
            if reported_at.elapsed() >= REPORT_EVERY {
                let rate =
                    (self.run.moves.get() - reported_moves) as f64 / reported_at.elapsed().as_secs_f64();
                eprintln!("{phase}, {} s: {rate:.0} moves/s", began.elapsed().as_secs());
                (reported_at, reported_moves) = (Instant::now(), self.run.moves.get());
            }
        }
        Ok(())
    }

    fn check_for_stalls(&self) -> Result<()> {
        let (now, limit) = (Instant::now(), STALL_LIMIT + self.plan.think);
        match self.pairs.iter().find(|pair| now - pair.sent_at.get() > limit && !pair.is_at_rest()) {
            Some(pair) => {
                let (game, stage) = (pair.table.game, pair.stage.get());
                bail!("game {game} stalled at {stage}: a client has waited {STALL_LIMIT:?} for a state")
            }
            None => Ok(()),
        }
    }
}
