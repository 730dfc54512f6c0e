//! `battleship remove`

use anyhow::{Result, ensure};

use super::checkout;
use crate::{
    log,
    readme::{
        git::{COPY_REF, Git},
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
        ensure!(
            !is_behind(&git),
            "origin has commits that this checkout lacks, so nothing changed. Run `git pull` first"
        );
        let Removed { changed, kept } = setup::remove(&git.working_tree(), &links)?;
        if changed.is_empty() {
            log::result("There is nothing of Battleship's here. Nothing changed.");
        } else {
            let paths: Vec<_> = changed.iter().map(|path| shell_quote(path)).collect();
            log::result(&format!(
                "Battleship is removed. To commit only that, run this in the repository's root, and then push:\n\
                 `git commit -m 'Remove Battleship' -- {}`",
                paths.join(" ")
            ));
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

/// Returns `true` if `origin` has commits on this branch that the checkout lacks. Returns `false`
/// if `origin` cannot be reached.
fn is_behind(git: &Git) -> bool {
    let remote = git.branch().and_then(|branch| git.fetch_if_exists(&branch).ok());
    let (Some(remote), Ok(local)) = (remote, git.head()) else { return false };
    match (local.id(), remote.id()) {
        (Some(local), Some(remote)) => !git.is_descendant_of(local, remote),
        _ => false,
    }
}

/// Returns a path as one argument of a shell command, in quotes if it needs them.
fn shell_quote(path: &str) -> String {
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "./-_".contains(c));
    if is_plain { path.to_owned() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
