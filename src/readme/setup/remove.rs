//! Removes the game from a working tree.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result, ensure};

use super::workflow;
use crate::readme::{
    bot::own_files,
    config::{self, Config},
    files::{Edit, Files, Folder, check_nothing_is_in_the_way},
    page::{Readme, unsplice},
    render::{
        Links,
        workflow::{PATH as WORKFLOW, SWEEP_PATH},
    },
    store::has_a_game,
};

/// A summary of what [`remove`] did.
pub struct Removed {
    /// The files and folders in which something has changed.
    pub changed: BTreeSet<String>,
    /// The owner's own files that only the game used, and that were not removed.
    pub kept: Vec<String>,
}

/// Removes the workflows, the README's block and the game's files. Fails without changing anything
/// if it cannot locate the block.
pub fn remove(folder: &Folder, links: &Links) -> Result<Removed> {
    let mut paths = own_files(folder)?;
    for path in [WORKFLOW, SWEEP_PATH] {
        if folder.read(path)?.is_some() {
            paths.insert(path.to_owned());
        }
    }
    if config::starter::is_unchanged(folder).unwrap_or(false) {
        paths.insert(config::PATH.to_owned());
    }
    let mut edits = Vec::from_iter(block_removal(folder, links)?);
    check_nothing_is_in_the_way(folder, &edits)?;
    edits.extend(paths.into_iter().map(Edit::Remove));
    for edit in &edits {
        folder.apply(edit)?;
    }

    let left =
        folder.list(".battleship")?.into_iter().map(|(name, _)| format!(".battleship/{name}"));
    let reported_path = |edit: &Edit| {
        let (Edit::Write { path, .. } | Edit::Remove(path)) = edit;
        if path.starts_with(".battleship/") { ".battleship".to_owned() } else { path.clone() }
    };
    Ok(Removed {
        changed: edits.iter().map(reported_path).collect(),
        kept: left.chain(workflow::path(folder)).collect(),
    })
}

/// Returns the edit that removes the block from the README, or `None` if there is no block. The
/// edit deletes a README that has nothing else in it.
fn block_removal(folder: &Folder, links: &Links) -> Result<Option<Edit>> {
    let named = Config::salvage(folder).readme;
    let is_played_here = has_a_game(folder)? && links.own_branch().is_none();
    let Readme { path, kind, bytes, .. } = match Readme::find(folder, links, named.as_deref()) {
        Ok(readme) => readme,
        Err(error) if is_played_here => {
            return Err(error.context("cannot find the board, so nothing changed"));
        }
        // A README that cannot hold the game has no block to remove.
        Err(_) => return Ok(None),
    };
    ensure!(
        !is_played_here || folder.has(&path)?,
        "cannot find the board, so nothing changed. There is no {path}. Set `readme` to the file that has the board"
    );
    let Some(bytes) = unsplice(&bytes).with_context(|| path.clone())? else { return Ok(None) };
    if bytes.is_empty() {
        Ok(Some(Edit::Remove(path)))
    } else {
        Ok(Some(Edit::Write { path, bytes, kind }))
    }
}
