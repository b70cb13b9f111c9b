use std::process::ExitCode;

use clap::{Parser, Subcommand, value_parser};
use sneaky_computer::arena::{
    Band, Contestant, Foul, calibrate, play_match, search_counters, watch_openings,
};

/// Measures the computer opponent and the analysis in seeded rounds.
///
/// Players: easy, medium, hard; the baselines random, greedy, revealer, reader; the held-out
/// bluffer, blocker, early-ender; beginner; family (a new style each round) and style-NUMBER.
#[derive(Parser)]
#[command(name = "sneaky-arena", version)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// Rounds behind each figure.
    #[arg(long, global = true, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// The same seed plays the same rounds.
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Play one player against each opponent, with seats and colours alternating.
    Match {
        player: Contestant,
        #[arg(default_values = ["random", "greedy", "revealer", "reader"])]
        opponents: Vec<Contestant>,
    },
    /// Search parameterised styles for a player's best counter, then measure it on new rounds.
    Counter {
        player: Contestant,
        /// How many styles enter the search.
        #[arg(long, default_value_t = 200, value_parser = value_parser!(u16).range(1..))]
        styles: u16,
        /// Rounds for each style before the first cut.
        #[arg(long, default_value_t = 12, value_parser = value_parser!(u16).range(1..))]
        first_rounds: u16,
    },
    /// Count which of its own lines a player's first three stones go on.
    Opening {
        player: Contestant,
        #[arg(default_value = "family")]
        opponent: Contestant,
    },
    /// Compare the analysis's chances of winning with the outcomes, in rounds among these players.
    Calibrate {
        #[arg(default_values = [
            "random", "greedy", "revealer", "reader", "bluffer", "blocker", "early-ender", "family",
            "beginner", "easy", "medium", "hard",
        ])]
        mix: Vec<Contestant>,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(foul) => {
            eprintln!("error: {foul}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { task, rounds, seed }: Arguments) -> Result<(), Foul> {
    match task {
        Task::Match { player, opponents } => {
            opponents.into_iter().try_for_each(|opponent| report_match(player, opponent, rounds, seed))
        }
        Task::Counter { player, styles, first_rounds } => {
            let finalists = search_counters(player, styles.into(), first_rounds.into(), seed)?;
            for counter in &finalists {
                let (style, tally) = (Contestant::Style(counter.number), counter.conceded);
                println!("in the search, {player} v {style}: {tally} of {} rounds", tally.rounds);
                println!("  {}", counter.parameters());
            }
            let best = finalists.first().map(|counter| Contestant::Style(counter.number));
            best.map_or(Ok(()), |best| report_match(player, best, rounds, seed))
        }
        Task::Opening { player, opponent } => {
            println!("stone  rounds  own sun  flower  other sun   voids");
            for (number, lines) in (1..).zip(watch_openings(player, opponent, rounds, seed)?) {
                let [sun, flower, other, voids] = lines.map(|tally| tally.rate() * 100.0);
                let seen = lines[0].rounds;
                println!("{number:>5} {seen:>7} {sun:>7.1}% {flower:>6.1}% {other:>9.1}% {voids:>6.1}%");
            }
            Ok(())
        }
        Task::Calibrate { mix } => {
            let calibration = calibrate(&mix, rounds, seed)?;
            report_bands("From the tiles and the opponent's play", &calibration.with_reading);
            report_bands("From the tiles alone", &calibration.from_tiles);
            Ok(())
        }
    }
}

fn report_match(player: Contestant, opponent: Contestant, rounds: u32, seed: u64) -> Result<(), Foul> {
    let (tally, thinking) = play_match(player, opponent, rounds, seed)?;
    let (ms, moves) = (thinking.mean_ms(), f64::from(thinking.moves) / f64::from(rounds));
    println!(
        "{player} v {opponent:<16} {tally} of {rounds} rounds, {ms:.2} ms a move, {moves:.1} moves a round"
    );
    Ok(())
}

fn report_bands(title: &str, bands: &[Band]) {
    println!("{title}\n  band      positions  claimed     won");
    let width = 100 / bands.len();
    for (index, band) in bands.iter().enumerate() {
        let range = format!("{}-{}%", index * width, (index + 1) * width);
        let (claimed, won) = (band.mean_claim() * 100.0, band.outcomes.rate() * 100.0);
        println!("  {range:<8} {:>10} {claimed:>7.1}% {won:>6.1}%", band.outcomes.rounds);
    }
}
