//! `battleship forget`

use anyhow::Result;

use super::checkout;
use crate::{log, readme::render::Repository};

/// Take a player's name and id out of all that the game keeps, redraw and commit
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  battleship forget alice-demo && git push

Their shots still count in the totals. It cannot be undone, except from a backup.")]
pub struct Args {
    /// The player's login, now or in any earlier game
    login: String,
    /// The repository that links lead to [default: origin]
    #[arg(long, value_name = "OWNER/NAME")]
    repo: Option<Repository>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let login = self.login.trim().trim_start_matches('@');
        checkout::local(self.repo).await?.forget(login, &mut rand::rng()).await?;
        log::result(
            "That player is forgotten. Push to publish it. git's history and their issues remain.",
        );
        Ok(())
    }
}
