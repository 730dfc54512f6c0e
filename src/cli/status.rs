//! `battleship status`

use anyhow::{Context, Result};

use super::checkout;
use crate::{
    log,
    readme::{config::Config, render::status},
};

/// Show the shared game, the leaderboard and the duels, and never a hidden ship
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship status --json")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let git = checkout::git()?;
        checkout::ensure_not_on_game_branch(&git)?;
        let files = checkout::game_files(&git)?;
        let store = checkout::store().await?;
        let loaded = store.load(&*files, None).await?;
        let state = loaded.state().context(checkout::NO_GAME)?;
        let standings = loaded.standings(&[]).await?;
        // Mistakes in the settings are tolerated. Such a mistake stops the game, and that is when
        // an owner most wants the status.
        let settings = Config::salvage(&git.working_tree()).settings;
        if self.json {
            log::verbatim(&format!("{:#}", status::json(state, &standings, &settings)));
        } else {
            log::result(&status::text(state, &standings, &settings));
        }
        Ok(())
    }
}
