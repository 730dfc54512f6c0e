//! Telling a game that its owner has deleted from one that has never begun.

use anyhow::Result;

use super::own_files::TILES;
use crate::readme::{
    config::Config,
    files::Files,
    git::{ChangeKind, Git},
    page::{Readme, has_markers},
    render::{Links, workflow},
    store::STATE_PATH,
};

/// How far back a deletion is looked for.
const MAX_COMMITS: usize = 1000;

/// Whether the game on this branch has been deleted since its workflow was added.
pub fn is_deleted(git: &Git, branch: &str, files: &dyn Files, links: &Links) -> Result<bool> {
    if files.read(STATE_PATH)?.is_some() {
        return Ok(false);
    }
    // An owner who deletes the scores, and leaves the board, wants to start afresh.
    let readme = Readme::find(files, links, Config::salvage(files).readme.as_deref());
    if readme.is_ok_and(|readme| has_markers(&readme.bytes)) && !TILES.paths(files)?.is_empty() {
        return Ok(false);
    }
    let changes = git.history(branch, &[STATE_PATH, workflow::PATH], MAX_COMMITS)?;
    let latest =
        changes.iter().find(|change| change.path == STATE_PATH || change.kind == ChangeKind::Added);
    Ok(latest.is_some_and(|change| change.kind == ChangeKind::Deleted))
}
