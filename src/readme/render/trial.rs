//! The result of a simulation.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::phrases::{count, thousands};
use crate::engine::{Lengths, Trial};

const MOST_BARS: usize = 20;
const LONGEST_BAR: u64 = 50;

pub fn text(trial: &Trial, lengths: &Lengths) -> String {
    format!(
        "{} at {}, seed {}\n\nMean {:.2} shots, standard error {:.3}, median {}\n\n{}",
        count(thousands(lengths.games()), "game"),
        trial.level,
        trial.seed,
        lengths.mean(),
        lengths.standard_error(),
        lengths.median(),
        histogram(lengths),
    )
}

pub fn json(trial: &Trial, lengths: &Lengths) -> Value {
    json!({
        "level": trial.level,
        "seed": trial.seed,
        "games": lengths.games(),
        "mean": lengths.mean(),
        "stderr": lengths.standard_error(),
        "median": lengths.median(),
        "histogram": lengths.iter().collect::<BTreeMap<_, _>>(),
    })
}

fn histogram(lengths: &Lengths) -> String {
    let shots = || lengths.iter().map(|(shots, _)| shots);
    let (least, most) = (shots().next().unwrap_or(0), shots().next_back().unwrap_or(0));
    let span = (most - least + 1).div_ceil(MOST_BARS);
    let mut bars = vec![0; (most - least) / span + 1];
    lengths.iter().for_each(|(shots, games)| bars[(shots - least) / span] += games);

    let tallest = bars.iter().copied().fold(1, u64::max);
    let lines = (least..).step_by(span).zip(bars).map(|(from, games)| {
        let range =
            if span == 1 { from.to_string() } else { format!("{from}-{}", from + span - 1) };
        let bar = "█".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize);
        format!("{range:>7} {:>9} {bar}", thousands(games)).trim_end().to_owned()
    });
    format!("{:>7} {:>9}\n{}", "shots", "games", lines.collect::<Vec<_>>().join("\n"))
}
