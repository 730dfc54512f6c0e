//! `battleship simulate`

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    engine::{Level, Trial},
    game::Preset,
    log,
    readme::render,
};

/// Measure how many shots the computer needs to sink a random fleet
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  battleship simulate --rules classic --level hard --games 40000 --seed 1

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
    /// The same seed gives every level the same fleets [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn execute(self) -> Result<()> {
        // Short enough to type again, and for any JSON reader to hold exactly.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let trial = Trial { rules: self.rules.rules(), level: self.level, seed };

        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games).with_style(style);
        let lengths = trial.run(self.games, || progress.inc(1))?;
        progress.finish_and_clear();

        if self.json {
            log::verbatim(&render::trial::json(&trial, &lengths).to_string());
        } else {
            log::result(&render::trial::text(&trial, &lengths));
        }
        Ok(())
    }
}
