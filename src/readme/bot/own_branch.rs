//! The game's own branch, which holds the game and nothing else.

use anyhow::{Result, bail, ensure};

use super::carry::carry;
use crate::{
    log,
    readme::{
        config::Config,
        files::Files,
        git::{Git, Tree},
        render::{Links, commit, picture},
        store::has_a_game,
    },
};

/// Returns `true` if these are the files of a branch that the game has created.
pub fn is_ours(files: &dyn Files) -> Result<bool> {
    Ok(files.has(picture::PATH)?)
}

/// Fails unless the branch is the game's own, or does not exist yet and has a usable name.
pub(super) fn check(files: &Tree, name: &str, links: &Links) -> Result<()> {
    if files.id().is_none() {
        let default = links.default_branch();
        ensure!(
            !name.eq_ignore_ascii_case(default),
            "`branch` is {name}, which only its case tells from the default branch {default}. Choose another name, or delete that line to use the default branch"
        );
        let is_a_ref = ["refs/", "heads/", "origin/"].iter().any(|start| name.starts_with(start));
        ensure!(
            !is_a_ref,
            "`branch` is {name}. Write only the branch's name, such as \"battleship\""
        );
        return Ok(());
    }
    ensure!(
        is_ours(files)?,
        "the branch {name} is not the game's, so nothing is written to it. Set `branch` to a name that no branch has yet, or delete that line to use the default branch. The game follows, with its scores"
    );
    Ok(())
}

/// Returns the files of the game's own branch, for a command that runs in a clone. These are the
/// files on `origin`, with any local commits that have not been pushed. If the branch exists in
/// neither place, any existing game is carried into a first commit.
pub fn files_in_clone(git: &Git, name: &str, links: &Links, config: &Config) -> Result<Tree> {
    let theirs = git.fetch_if_exists(name).or_else(|_| {
        log::note(&format!("warning: {name} cannot be fetched, so it may be out of date here"));
        git.fetched(name)
    })?;
    let ours = git.local(name)?;
    let files = match (ours.id(), theirs.id()) {
        (None, None) => {
            check(&theirs, name, links)?;
            let copy = git.fetch_copy().ok().filter(|copy| copy.id().is_some());
            let from = match copy {
                Some(copy) => copy,
                None => git.head()?,
            };
            if !has_a_game(&from)? {
                return Ok(theirs);
            }
            let carried = carry(git, &from, &theirs, links, config, commit::MOVED)?;
            return Ok(carried.unwrap_or(theirs));
        }
        (Some(own), Some(tip)) if git.is_descendant_of(tip, own) => theirs,
        (Some(own), Some(tip)) if !git.is_descendant_of(own, tip) => bail!(
            "the game on origin has moved on since your commits to {name}. Drop those with `git branch -D {name}`, and make the change again"
        ),
        (Some(_), _) => ours,
        (None, Some(_)) => theirs,
    };
    check(&files, name, links)?;
    Ok(files)
}
