//! `battleship simulate`

use std::{collections::BTreeMap, num::NonZeroUsize};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::{
    art::{count, thousands},
    engine::{Histogram, Level, Simulation},
    game::Preset,
    log,
};

const MAX_BARS: usize = 20;
const MAX_BAR_LENGTH: u64 = 50;

/// Measure how many shots the computer needs to sink a random fleet
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  battleship simulate --rules classic --level hard --games 40000 --seed 1
  battleship simulate --volley 5

It uses every core, or RAYON_NUM_THREADS of them. The result depends only on the seed.")]
pub struct Args {
    /// The rules
    #[arg(long, value_name = "PRESET", default_value = "readme")]
    rules: Preset,
    /// How well the computer plays
    #[arg(long, default_value = "hard")]
    level: Level,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Choose N squares a move, before seeing any of their results, and count the moves too
    /// [default: 1]
    #[arg(long, value_name = "N")]
    volley: Option<NonZeroUsize>,
    /// The same seed gives every level the same fleets [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        // A random seed has only 32 bits, so that it is easy to type again and any JSON reader can
        // hold it exactly.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let volley = self.volley.map_or(1, NonZeroUsize::get);
        let simulation = Simulation { rules: self.rules.rules(), level: self.level, volley, seed };

        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games).with_style(style);
        let histogram = simulation.run(self.games, || progress.inc(1))?;
        progress.finish_and_clear();

        let moves = self.volley.map(|_| histogram.in_moves(volley));
        if self.json {
            log::verbatim(&json(&simulation, &histogram, moves.as_ref()).to_string());
        } else {
            log::result(&text(&simulation, &histogram, moves.as_ref()));
        }
        Ok(())
    }
}

fn text(simulation: &Simulation, histogram: &Histogram, moves: Option<&Histogram>) -> String {
    let moves = moves.map(|moves| {
        format!(
            "Mean {:.2} moves of {}, standard error {:.3}\n",
            moves.mean(),
            count(simulation.volley, "square"),
            moves.standard_error(),
        )
    });
    format!(
        "{} at {}, seed {}\n\nMean {:.2} shots, standard error {:.3}, median {}\n{}\n{}",
        count(thousands(histogram.games()), "game"),
        simulation.level,
        simulation.seed,
        histogram.mean(),
        histogram.standard_error(),
        histogram.median(),
        moves.unwrap_or_default(),
        bar_chart(histogram),
    )
}

fn json(simulation: &Simulation, histogram: &Histogram, moves: Option<&Histogram>) -> Value {
    let mut json = json!({
        "level": simulation.level,
        "seed": simulation.seed,
        "games": histogram.games(),
        "mean": histogram.mean(),
        "stderr": histogram.standard_error(),
        "median": histogram.median(),
        "histogram": histogram.iter().collect::<BTreeMap<_, _>>(),
    });
    if let Some(moves) = moves {
        json["moves"] = moves.mean().into();
        json["moves_stderr"] = moves.standard_error().into();
    }
    json
}

/// Draws the histogram as text, with neighbouring lengths merged into at most [`MAX_BARS`] bars.
fn bar_chart(histogram: &Histogram) -> String {
    let shots = || histogram.iter().map(|(shots, _)| shots);
    let least = shots().next().unwrap_or(0);
    let most = shots().next_back().unwrap_or(0);
    let span = (most - least + 1).div_ceil(MAX_BARS);
    let mut bars = vec![0; (most - least) / span + 1];
    for (shots, games) in histogram.iter() {
        bars[(shots - least) / span] += games;
    }

    let tallest = bars.iter().copied().fold(1, u64::max);
    let lines = (least..).step_by(span).zip(bars).map(|(from, games)| {
        let range =
            if span == 1 { from.to_string() } else { format!("{from}-{}", from + span - 1) };
        let bar = "█".repeat((games * MAX_BAR_LENGTH).div_ceil(tallest) as usize);
        format!("{range:>7} {:>9} {bar}", thousands(games)).trim_end().to_owned()
    });
    format!("{:>7} {:>9}\n{}", "shots", "games", lines.collect::<Vec<_>>().join("\n"))
}
