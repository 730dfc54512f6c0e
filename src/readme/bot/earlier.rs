//! What the default branch's history says of a game that may not be where the settings look for it.

use std::collections::BTreeSet;

use anyhow::Result;
use jiff::Timestamp;

use super::{own_branch, own_files::TILES};
use crate::readme::{
    config::{self, Config},
    git::{Change, ChangeKind, Git, Tree},
    page::{Readme, has_markers},
    render::{Links, workflow},
    store::{STATE_PATH, has_a_game, moves_in},
};

/// How many commits back a game that is missing is looked for.
const COMMITS_IF_MISSING: usize = 1000;
/// The same where there is a game, which may be an old copy.
const COMMITS_IF_PRESENT: usize = 100;

#[derive(Default)]
pub struct Earlier {
    /// Whether the owner has deleted the game since its workflow was added.
    pub is_deleted: bool,
    /// The branch on which it was last played, if that is not where the settings put it.
    pub elsewhere: Option<Tree>,
    /// When the game was installed, or `branch` was last changed.
    pub configured: Option<Timestamp>,
}

/// `default` has the files of the branch of this name, and `target` those where the settings put the game.
pub fn find(
    git: &Git,
    name: &str,
    [default, target]: [&Tree; 2],
    config: &Config,
    links: &Links,
) -> Result<Earlier> {
    let paths = [STATE_PATH, config::PATH, workflow::PATH];
    let commits = if has_a_game(target)? { COMMITS_IF_PRESENT } else { COMMITS_IF_MISSING };
    let history = git.history(name, &paths, commits)?;
    let is_install =
        |change: &&Change| change.path == workflow::PATH && change.kind == ChangeKind::Added;
    let (mut branches, mut configured) = (BTreeSet::new(), None);
    for change in history.iter().take_while(|change| !is_install(change)) {
        let named = match change.path.as_str() {
            config::PATH => Config::salvage(&git.files_before(&change.commit)?).branch,
            _ => None,
        };
        let is_about_the_game = change.path == STATE_PATH || named.is_some();
        if branches.is_empty()
            && is_about_the_game
            && change.kind == ChangeKind::Deleted
            && config.branch.is_none()
            && !has_a_game(default)?
        {
            // An owner who deletes the scores, and leaves the board, wants to start afresh.
            let is_deleted = named.is_some() || !has_a_board(default, config, links)?;
            return Ok(Earlier { is_deleted, ..Earlier::default() });
        }
        if change.path == config::PATH && named != config.branch {
            configured = configured.or(Some(change));
        }
        branches.extend(named.filter(|named| Some(named) != config.branch.as_ref()));
    }

    // The oldest commit of a shallow history only seems to change anything.
    let time_of = |change: Option<&Change>| match change {
        Some(Change { commit, .. }) if git.files_before(commit)?.id().is_some() => {
            git.time_of(commit)
        }
        _ => Ok(None),
    };
    let configured = time_of(configured.or(history.iter().find(is_install)))?;
    // When each copy was last played, and then its moves, since commits are dated only to the second.
    let on_a_branch = |files: &Tree| {
        anyhow::Ok((files.id().map_or(Ok(None), |tip| git.time_of(tip))?, moves_in(files)))
    };
    let on_the_default =
        (time_of(history.iter().find(|change| change.path == STATE_PATH))?, moves_in(default));
    let mut latest = match config.branch {
        Some(_) => on_a_branch(target)?,
        None if has_a_game(default)? => on_the_default,
        None => (None, None),
    };
    let mut elsewhere = None;
    // The old copy there may have been touched by a formatter, so it has to have more moves too.
    if on_the_default > latest && on_the_default.1 > latest.1 {
        (latest, elsewhere) = (on_the_default, Some(git.fetched(name)?));
    }
    for branch in branches {
        let files = git.fetch_if_there(&branch)?;
        if own_branch::is_ours(&files)?
            && has_a_game(&files)?
            && let played = on_a_branch(&files)?
            && played > latest
        {
            (latest, elsewhere) = (played, Some(files));
        }
    }
    Ok(Earlier { is_deleted: false, elsewhere, configured })
}

fn has_a_board(files: &Tree, config: &Config, links: &Links) -> Result<bool> {
    let readme = Readme::find(files, links, config.readme.as_deref());
    Ok(readme.is_ok_and(|readme| has_markers(&readme.bytes)) && !TILES.paths(files)?.is_empty())
}
