use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::{Result, ensure};

/// One broken check can repeat thousands of times.
const SHOWN_PER_CHECK: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Check {
    #[strum(to_string = "moves are stored exactly once")]
    ExactlyOnce,
    #[strum(to_string = "the log gives the stored state")]
    Replay,
    #[strum(to_string = "no game is stuck")]
    NotStuck,
    #[strum(to_string = "clients have the last state")]
    LastState,
    #[strum(to_string = "a sound request is not refused")]
    NoWrongRefusal,
    #[strum(to_string = "an outage gets a quick 503")]
    Quick503,
    #[strum(to_string = "clocks get an outage back")]
    TimeGivenBack,
    #[strum(to_string = "sockets close only for a restart, with 1012")]
    CleanClose,
    #[strum(to_string = "play resumes within 15 s of the database")]
    Resumes,
    #[strum(to_string = "a node's trouble stays its own")]
    TroubleStaysPut,
    #[strum(to_string = "no stage starts twice, and no result is lost")]
    Tournaments,
    #[strum(to_string = "nginx hides a restart")]
    ProxyHidesRestart,
    #[strum(to_string = "nginx logs no invite code")]
    NoCodeInLog,
}

/// The drill goes on after a check fails, to show all that is wrong.
#[derive(Default)]
pub struct Findings(RefCell<BTreeMap<Check, u32>>);

impl Findings {
    pub fn fail(&self, check: Check, detail: impl Display) {
        let mut failures = self.0.borrow_mut();
        let count = failures.entry(check).or_default();
        *count += 1;
        if *count <= SHOWN_PER_CHECK {
            eprintln!("FAILED \"{check}\": {detail:#}");
        }
    }

    pub fn note<T>(&self, check: Check, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|error| self.fail(check, error)).ok()
    }

    pub fn verdict(&self) -> Result<()> {
        let failed: Vec<_> =
            self.0.borrow().iter().map(|(check, count)| format!("\"{check}\" ({count})")).collect();
        ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
        Ok(())
    }
}
