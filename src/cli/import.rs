//! `battleship import`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::checkout;
use crate::{
    input_file, log,
    readme::{
        render::{Repository, status},
        store::{Backup, Overwrite},
    },
};

/// The size limit for a backup. The backup of a game with 320,000 shots takes less than a third of
/// this.
const MAX_MIB: u64 = 256;

/// Put an exported file's games and scores into this checkout's store, redraw and commit
#[derive(clap::Args)]
#[command(after_help = "\
Example, to leave MongoDB:
  MONGODB_URI=mongodb://localhost battleship export backup.json
  battleship import backup.json && git push")]
pub struct Args {
    /// The file to read, or - for stdin
    file: PathBuf,
    /// Replace a game that has other moves than the file's
    #[arg(long)]
    force: bool,
    /// The repository that links lead to [default: origin]
    #[arg(long, value_name = "OWNER/NAME")]
    repo: Option<Repository>,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let text = input_file::read(&self.file, MAX_MIB)?;
        let name = input_file::name(&self.file);
        ensure!(
            !text.trim().is_empty(),
            "{name} is empty, so nothing changed. Export the game again"
        );
        input_file::check_no_code_fence(&text).with_context(|| name.clone())?;
        let backup = Backup::parse(&name, text.as_bytes())?;
        let overwrite = if self.force { Overwrite::Always } else { Overwrite::IfSafe };
        checkout::local(self.repo).await?.import(&backup, overwrite, &mut rand::rng()).await?;
        log::result(&format!("Imported {}. Push to publish it.", status::totals(&backup.state)));
        Ok(())
    }
}
