//! `battleship odds`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::{
    art::odds,
    engine::{Odds, first_contradiction},
    game::{DealError, PositionFile, Sight},
    input_file, log,
};

/// Show where the ships can be in a position, and the best shots
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  echo '{"width": 6, "height": 6, "fleet": [{"name": "tug", "length": 3}],
         "shots": [{"cell": "B2", "result": "hit"}]}' | battleship odds -

A result is "miss", "hit" or "sunk". A sinking names its "ship", and may give its "cells".
"touching": false keeps ships apart. Up to five ships are counted exactly; more are estimated."#)]
pub struct Args {
    /// The position, as JSON, or - for stdin
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Count N fleets from the game's own deal, in place of the exact answer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        let text = input_file::read(&self.file, input_file::GAME_FILE_MIB)?;
        let sight = parse(&text).with_context(|| input_file::name(&self.file))?;
        let odds = match self.sample {
            Some(size) => {
                let template = "{wide_bar} {human_pos}/{human_len} fleets, {eta} left";
                let progress =
                    ProgressBar::new(size).with_style(ProgressStyle::with_template(template)?);
                let odds = Odds::sample(&sight, size, &mut rand::rng(), || progress.inc(1));
                progress.finish_and_clear();
                odds
            }
            None => Odds::with_more_work(&sight, &mut rand::rng()),
        };
        let odds = odds.map_err(|error| explain_deal_error(error, &sight))?;
        if self.json {
            log::verbatim(&json(&sight, &odds).to_string());
        } else {
            log::coloured(&odds::text(&sight, &odds));
        }
        Ok(())
    }
}

fn parse(text: &str) -> Result<Sight> {
    ensure!(text.trim_start().starts_with('{'), "expected one position, as a JSON object");
    let position: Value = serde_json::from_str(text)?;
    check_for_typos(&position, &["width", "height", "fleet", "touching", "shots"])?;
    for shot in position["shots"].as_array().into_iter().flatten() {
        check_for_typos(shot, &["cell", "cells", "result", "ship"])?;
    }
    Ok(serde_json::from_str::<PositionFile>(text)?.sight()?)
}

/// Fails if an unknown key looks like a typo for a known key that is missing. Other unknown keys
/// are allowed, as the writer's own data.
fn check_for_typos(object: &Value, known: &[&str]) -> Result<()> {
    let keys = object.as_object().into_iter().flat_map(|object| object.keys());
    for key in keys.filter(|key| !known.contains(&key.as_str())) {
        let typed = key.trim().to_lowercase();
        let mut missing = known.iter().filter(|name| object.get(name).is_none());
        if let Some(meant) = missing.find(|name| strsim::damerau_levenshtein(&typed, name) <= 1) {
            bail!("unknown key {key:?}. Did you mean {meant:?}?");
        }
    }
    Ok(())
}

/// Returns the error to show for a failed deal. For an impossible position, the error names the
/// first shot that contradicts the earlier ones.
fn explain_deal_error(error: DealError, sight: &Sight) -> anyhow::Error {
    if error != DealError::Impossible {
        return error.into();
    }
    let number = first_contradiction(sight, &mut rand::rng());
    match sight.shots()[..number].last() {
        None => anyhow!("the fleet does not fit on the board"),
        Some(shot) => anyhow!(
            "shot {number} ({} at {}) contradicts the rest: no layout agrees with it and the shots before it",
            shot.outcome.word(),
            shot.cell
        ),
    }
}

fn json(sight: &Sight, odds: &Odds) -> Value {
    let grid = sight.rules().grid();
    let occupancy: Vec<_> = grid.cells().map(|cell| odds.occupancy(cell)).collect();
    json!({
        "layouts": odds.layouts(),
        "exact": odds.is_exact(),
        "best": odds::best(sight, odds),
        "occupancy": occupancy.chunks(grid.width().into()).collect::<Vec<_>>(),
    })
}
