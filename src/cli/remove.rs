//! `battleship remove`

use anyhow::Result;

use super::checkout;
use crate::{
    log,
    readme::{
        git::COPY_REF,
        setup::{self, Removed},
    },
};

/// Take the workflow, the block and the game's files out of this checkout. Nothing is committed
#[derive(clap::Args)]
#[command(after_help = "\
Example, which keeps the scores in a file:
  battleship export ../backup.json && battleship remove

Your own files stay, as do settings that you have changed, and any database.")]
pub struct Args {}

impl Args {
    pub fn execute(self) -> Result<()> {
        let git = checkout::git()?;
        let links = checkout::links(&git, None)?;
        let Removed { has_changed, kept } = setup::remove(&git.working_tree(), &links)?;
        log::result(match has_changed {
            true => "Battleship is removed. Look it over with `git status`, then commit and push.",
            false => "There is nothing of Battleship's here. Nothing changed.",
        });
        if has_changed {
            log::result(&format!(
                "After that push, `git push origin :{COPY_REF}` deletes the copy of the latest save."
            ));
        }
        if !kept.is_empty() {
            log::result(&format!("These are your own, so they stay: {}.", kept.join(", ")));
        }
        if let Some(branch) = links.own_branch() {
            log::result(&format!(
                "The game's branch stays, with its scores. After that push, take the picture out of your\n\
                 README, and `git push origin --delete {branch}` deletes it."
            ));
        }
        Ok(())
    }
}
