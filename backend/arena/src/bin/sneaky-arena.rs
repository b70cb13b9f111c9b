use clap::{Parser, Subcommand, value_parser};
use sneaky_arena::{Band, Contestant, Match, Recipe, calibrate, find_puzzles, watch};
use sneaky_rules::{Variant, VariantRequest};

/// Measures the computer opponent and the analysis in seeded rounds.
///
/// Players: easy, medium, hard; the scripts random, greedy, revealer, reader, beginner and family; the
/// held-out bluffer, blocker and early-ender; recipe:LETTERS; and, for weights in a file, hard:FILE and
/// response:FILE.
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
    /// A variant, as the API's gameSettings.
    #[arg(long, global = true, default_value = "{}", value_parser = variant)]
    settings: Variant,
}

fn variant(json: &str) -> serde_json::Result<Variant> {
    serde_json::from_str::<Option<VariantRequest>>(json).map(Variant::from)
}

#[derive(Subcommand)]
enum Task {
    /// Play one player against each opponent, with seats and colours alternating.
    Match {
        player: Contestant,
        /// By default, all the named players.
        opponents: Vec<Contestant>,
    },
    /// Play against every blind recipe, and list those that did best.
    Recipes { player: Contestant },
    /// Count what a player does.
    Watch { player: Contestant, opponent: Contestant },
    /// Compare the analysis's chances of winning with the outcomes, in rounds among these players.
    Calibrate {
        /// By default, all the named players.
        mix: Vec<Contestant>,
    },
    /// Print as many new puzzles as --rounds says, for backend/computer/puzzles.txt.
    Puzzles,
}

fn main() -> anyhow::Result<()> {
    let Arguments { task, rounds, seed, settings } = Arguments::parse();
    let rounds = Match { variant: settings, rounds, seed };
    let or_all = |players: Vec<_>| if players.is_empty() { Contestant::named() } else { players };
    match task {
        Task::Match { player, opponents } => {
            or_all(opponents).iter().try_for_each(|opponent| report_match(rounds, &player, opponent))?;
        }
        Task::Recipes { player } => {
            let play = |recipe: Recipe| Ok((rounds.play(&player, &recipe.clone().into())?.0, recipe));
            let mut results = Recipe::all().into_iter().map(play).collect::<anyhow::Result<Vec<_>>>()?;
            results.sort_by_key(|(tally, _)| tally.wins);
            println!("The best five of {} recipes", results.len());
            results.iter().take(5).for_each(|(tally, recipe)| println!("{player} v recipe:{recipe} {tally}"));
        }
        Task::Watch { player, opponent } => {
            for (name, tally) in watch(rounds, &player, &opponent)? {
                println!("{name:<48} {tally} of {}", tally.rounds);
            }
        }
        Task::Calibrate { mix } => {
            let calibration = calibrate(rounds, &or_all(mix))?;
            report_bands("From the tiles and the opponent's play", &calibration.with_reading);
            report_bands("From the tiles alone", &calibration.from_tiles);
        }
        Task::Puzzles => {
            find_puzzles(Match { variant: Variant::STANDARD, ..rounds }, |puzzle| println!("{puzzle}"))?
        }
    }
    Ok(())
}

fn report_match(rounds: Match, player: &Contestant, opponent: &Contestant) -> anyhow::Result<()> {
    let (tally, thinking) = rounds.play(player, opponent)?;
    let (ms, moves) = (thinking.mean_ms(), f64::from(thinking.moves) / f64::from(tally.rounds));
    println!(
        "{player} v {opponent:<16} {tally} of {} rounds, {ms:.2} ms a move, {moves:.1} moves a round",
        tally.rounds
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
