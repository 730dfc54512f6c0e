//! `battleship export`

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::checkout;
use crate::{
    log,
    readme::{
        config::Config,
        render::status,
        store::{self, Export},
    },
};

/// Write all games and scores to a file, without the hidden ships
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship export backup.json")]
pub struct Args {
    /// The file to write, or - for stdout
    file: PathBuf,
}

impl Args {
    pub async fn execute(self) -> Result<()> {
        let files = checkout::git()?.working_tree();
        let store = checkout::store().await?;
        // A mistake in the settings must not stand between an owner and a backup.
        let rules = Config::read(&files).unwrap_or_default().settings.rules;
        let export =
            store::export(&*store, &files, rules, checkout::now(), &mut rand::rng()).await?;
        let Export { backup, warnings } = export.context(checkout::NO_GAME)?;
        warnings.iter().for_each(|warning| log::note(&format!("warning: {warning}")));
        if self.file.as_os_str() == "-" {
            return Ok(std::io::stdout().write_all(backup.to_json().as_bytes())?);
        }
        self.write(&backup.to_json())
            .with_context(|| format!("cannot write {}", self.file.display()))?;
        log::result(&format!(
            "Exported {} to {}.",
            status::totals(&backup.state),
            self.file.display()
        ));
        Ok(())
    }

    /// Whole or not at all, so that a full disk cannot spoil the previous backup.
    fn write(&self, json: &str) -> Result<()> {
        let mut draft = NamedTempFile::new_in(self.file.parent().unwrap_or(".".as_ref()))?;
        draft.write_all(json.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.file)?;
        Ok(())
    }
}
