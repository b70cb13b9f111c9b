use std::process::ExitCode;

use clap::{Parser, Subcommand};
use sneaky_load::bench::{
    TargetWithDatabase, commit, computer, departure, endings, history, lag, leaderboard, load, lobby, memory,
    slow, tournament, wall,
};
use sneaky_load::run_tool;

/// Plays games on a server over real sockets, and prints one line of JSON
///
/// Start the server with --no-rate-limits, on a database that you can throw away.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    other: Option<OtherBenchmark>,
    #[command(flatten)]
    load: load::Options,
}

#[derive(Subcommand)]
enum OtherBenchmark {
    /// Time a bare one-row commit, the least that a durable move can take
    Commit(commit::Options),
    /// Time the hard computer's answers in many games at once
    Computer(computer::Options),
    /// Export and delete an account of 5,000 games, beside 200 games in play
    Departure(TargetWithDatabase),
    /// End 500 rated games at once, with 3,000 sockets on the public lists and 200 other games in play
    Endings(TargetWithDatabase),
    /// Fill a small and a large database with finished games, and time a move, my games and a replay on each
    History(history::Options),
    /// See what a slow line costs a player's clock
    Lag(lag::Options),
    /// Time the first and the last page of a leaderboard of 100,000
    Leaderboard(TargetWithDatabase),
    /// Have a crowd join the queue at once, while many follow the lobby and 200 games are in play
    Lobby(lobby::Options),
    /// See whether the server's memory returns to its level when games end
    Memory(memory::Options),
    /// See what slow games cost an idle server while they wait
    Slow(slow::Options),
    /// Time the stages of a large Swiss, and 200 games beside a large arena with many viewers
    Tournament(tournament::Options),
    /// Play on 60 boards of the wall with 1,000 watchers, beside 200 games
    Wall(wall::Options),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.other {
        None => run_tool(load::run(cli.load)),
        Some(OtherBenchmark::Commit(options)) => run_tool(commit::run(options)),
        Some(OtherBenchmark::Computer(options)) => run_tool(computer::run(options)),
        Some(OtherBenchmark::Departure(options)) => run_tool(departure::run(options)),
        Some(OtherBenchmark::Endings(options)) => run_tool(endings::run(options)),
        Some(OtherBenchmark::History(options)) => run_tool(history::run(options)),
        Some(OtherBenchmark::Lag(options)) => run_tool(lag::run(options)),
        Some(OtherBenchmark::Leaderboard(options)) => run_tool(leaderboard::run(options)),
        Some(OtherBenchmark::Lobby(options)) => run_tool(lobby::run(options)),
        Some(OtherBenchmark::Memory(options)) => run_tool(memory::run(options)),
        Some(OtherBenchmark::Slow(options)) => run_tool(slow::run(options)),
        Some(OtherBenchmark::Tournament(options)) => run_tool(tournament::run(options)),
        Some(OtherBenchmark::Wall(options)) => run_tool(wall::run(options)),
    }
}
