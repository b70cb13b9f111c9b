//! Tools that use a server as its clients do: benchmarks, and a drill that plays through faults.

pub mod bench;
mod client;
mod crowd;
pub mod drill;
mod host;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use tokio::task::LocalSet;

/// Runs a tool on one thread, and prints its report as a line of JSON or its failure as a line of text.
pub fn run_tool(tool: impl Future<Output = Result<impl Serialize>>) -> ExitCode {
    let run = || -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let report = LocalSet::new().block_on(&runtime, tool)?;
        Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&report)?)?)
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
