//! A branch that holds the game and nothing else.

use anyhow::{Context as _, Result, bail, ensure};

use super::own_files::REPLAYS;
use crate::{
    log,
    readme::{
        config::Config,
        files::{Edit, Files},
        git::{Git, Tree},
        page::{Readme, Unmarked, splice},
        render::{Links, picture},
        store::{GAMES, PLAYERS, STATE_PATH},
    },
};

/// Whether these are the files of a branch that the game has made.
pub fn is_ours(files: &dyn Files) -> Result<bool> {
    Ok(files.read(picture::PATH)?.is_some())
}

/// The files of the branch of this name, provided that it is the game's or is still to be made.
pub(super) fn checked(files: Tree, name: &str) -> Result<Tree> {
    ensure!(
        files.id().is_none() || is_ours(&files)?,
        "the branch {name} is not the game's, so nothing is written to it. Set `branch` to a name that no branch has yet, or remove the setting to use the default branch"
    );
    Ok(files)
}

/// The game's files for a command in a clone: `origin`'s, with any commits that are still to be pushed.
pub fn in_a_clone(git: &Git, name: &str, links: &Links, config: &Config) -> Result<Tree> {
    let theirs = git.fetch_if_there(name).or_else(|_| {
        log::note(&format!("warning: {name} cannot be fetched, so it may be out of date here"));
        git.fetched(name)
    })?;
    let ours = git.local(name)?;
    let files = match (ours.id(), theirs.id()) {
        (None, None) => {
            return Ok(carry(git, &git.head()?, &theirs, links, config)?.unwrap_or(theirs));
        }
        (Some(own), Some(tip)) if git.descends(tip, own) => theirs,
        (Some(own), Some(tip)) if !git.descends(own, tip) => bail!(
            "the game on origin has moved on since your commits to {name}. Drop those with `git branch -D {name}`, and make the change again"
        ),
        (Some(_), _) => ours,
        (None, Some(_)) => theirs,
    };
    checked(files, name)
}

/// The files of `to` with the stored game of `from`, in a commit that no branch has yet, or `None` if
/// there is nothing to bring. What is drawn is left to be drawn again, as its links lead to the old place.
pub(super) fn carry(
    git: &Git,
    from: &Tree,
    to: &Tree,
    links: &Links,
    config: &Config,
) -> Result<Option<Tree>> {
    let state = from.read(STATE_PATH)?;
    if state.is_none() || state == to.read(STATE_PATH)? {
        return Ok(None);
    }
    let Readme { path, kind, bytes, .. } = Readme::find(to, links, config.readme.as_deref())?;
    let bytes = splice(&bytes, "", Unmarked::Append).with_context(|| path.clone())?;
    let mut edits = vec![Edit::Write { path, bytes, kind }];
    for folder in [PLAYERS, GAMES, REPLAYS] {
        edits.extend(folder.removals(to)?);
    }
    for path in
        PLAYERS.paths(from)?.into_iter().chain(GAMES.paths(from)?).chain([STATE_PATH.to_owned()])
    {
        edits.extend(from.read(&path)?.map(|bytes| Edit::write(path, bytes)));
    }
    let commit =
        to.commit(&edits, &format!("{}Move Battleship to this branch", config.commit_prefix))?;
    Ok(commit.map(|commit| git.files_of(&commit)).transpose()?)
}
