//! `battleship status`

use anyhow::{Context, Result};

use super::{checkout, environment};
use crate::{log, render::status};

/// Show the shared game and the leaderboard, and never a hidden ship
#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let tree = checkout::git()?.head()?;
        let store = environment::store().await?;
        let loaded = store.load(&tree, None).await?;
        let state = loaded.state().context(checkout::NO_GAME)?;
        let standings = loaded.standings(&[]).await?;
        if self.json {
            log::verbatim(&format!("{:#}", status::json(state, &standings)));
        } else {
            log::result(&status::text(state, &standings));
        }
        Ok(())
    }
}
