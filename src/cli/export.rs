//! `battleship export`

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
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

/// The error for an export that lacks part of the game. The process exits with status 3.
#[derive(Debug, thiserror::Error)]
#[error("the export is partial, as the warnings say. {0}")]
pub struct PartialExport(String);

impl Args {
    pub async fn execute(self) -> Result<()> {
        let git = checkout::git()?;
        let files = checkout::game_files(&git)?;
        let store = checkout::store().await?;
        // A mistake in the settings must not prevent a backup.
        let rules = Config::salvage(&git.working_tree()).settings.rules;
        let export =
            store::export(&*store, &*files, rules, checkout::now(), &mut rand::rng()).await?;
        let Export { backup, warnings, is_partial } = export.context(checkout::NO_GAME)?;
        for warning in &warnings {
            log::note(&format!("warning: {warning}"));
        }
        let file = self.file.display();
        let totals = status::totals(&backup.state);
        if self.file.as_os_str() == "-" {
            std::io::stdout().write_all(backup.to_json().as_bytes())?;
        } else {
            ensure!(
                !(is_partial && self.file.exists()),
                PartialExport(format!(
                    "{file} may hold more, so it is left as it is. Import that, or export to a new name"
                ))
            );
            self.write_atomically(&backup.to_json())
                .with_context(|| format!("cannot write {file}"))?;
            log::result(&format!("Exported {totals} to {file}."));
        }
        ensure!(
            !is_partial,
            PartialExport("It can be imported, unless you have a better backup".into())
        );
        Ok(())
    }

    /// Writes the file atomically, so that a full disk cannot corrupt the previous backup.
    fn write_atomically(&self, json: &str) -> Result<()> {
        let mut draft = NamedTempFile::new_in(self.file.parent().unwrap_or(".".as_ref()))?;
        draft.write_all(json.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.file)?;
        Ok(())
    }
}
