use std::process::ExitCode;

use clap::Parser;
use sneaky_load::{drill, run_tool};

fn main() -> ExitCode {
    run_tool(drill::run(drill::Options::parse()))
}
