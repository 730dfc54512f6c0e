//! `battleship standings`

use anyhow::{Context, Result, bail};

use super::checkout;
use crate::{
    log,
    readme::{
        config::Config,
        referee::{Seasons, prize_order},
        render::results::standings,
    },
};

/// List every ranked player of a season, in prize order
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  battleship standings --season 'Spring cup' --csv > winners.csv"
)]
pub struct Args {
    /// The season, present or past [default: the present season, or else all time]
    #[arg(long, value_name = "NAME")]
    season: Option<String>,
    /// Print CSV
    #[arg(long)]
    csv: bool,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let git = checkout::git()?;
        checkout::ensure_not_on_game_branch(&git)?;
        // A mistake in the settings is an error here, since it could put a blocked account among
        // the winners.
        let settings = Config::read(&git.working_tree())?.settings;
        let files = checkout::game_files(&git)?;
        let store = checkout::store().await?;
        let loaded = store.load(&*files, None).await?;
        let seasons = &loaded.state().context(checkout::NO_GAME)?.seasons;
        let season = match &self.season {
            Some(name) => Some(season_number(name, seasons)?),
            None => seasons.current_number(),
        };
        let rows = prize_order(&loaded.all_scores().await?, seasons, season, &settings);
        if self.csv {
            log::result(&standings::csv(&rows)?);
        } else if rows.is_empty() {
            log::note("Nobody who ranks has fired.");
        } else {
            log::result(&standings::text(&rows));
        }
        Ok(())
    }
}

/// Returns the number of the latest season with this name, ignoring case.
fn season_number(name: &str, seasons: &Seasons) -> Result<u32> {
    let wanted = name.trim().to_lowercase();
    if let Some((number, _)) = seasons.all().rfind(|(_, known)| known.to_lowercase() == wanted) {
        return Ok(number);
    }
    let known: Vec<_> = seasons.all().map(|(_, known)| format!("{known:?}")).collect();
    if known.is_empty() {
        bail!("this game has had no season. Leave out --season for the all-time standings");
    }
    bail!("there is no season {name:?}. The seasons are {}", known.join(", "))
}
