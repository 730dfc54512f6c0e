//! Taking the game out of a working tree.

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

/// What has been done.
pub struct Removed {
    /// The files and folders in which something has changed.
    pub changed: BTreeSet<String>,
    /// The owner's own files that only the game has used.
    pub kept: Vec<String>,
}

/// Removes the workflows, the block and the game's files. If it cannot tell the block, it changes nothing.
pub fn remove(folder: &Folder, links: &Links) -> Result<Removed> {
    let mut paths = own_files(folder)?;
    for path in [WORKFLOW, SWEEP_PATH] {
        paths.extend(folder.read(path)?.map(|_| path.to_owned()));
    }
    if config::starter::is_unchanged(folder).unwrap_or(false) {
        paths.insert(config::PATH.to_owned());
    }
    let mut edits = Vec::from_iter(without_the_block(folder, links)?);
    check_nothing_is_in_the_way(folder, &edits)?;
    edits.extend(paths.into_iter().map(Edit::Remove));
    edits.iter().try_for_each(|edit| folder.apply(edit))?;

    let left =
        folder.list(".battleship")?.into_iter().map(|(name, _)| format!(".battleship/{name}"));
    let place = |(Edit::Write { path, .. } | Edit::Remove(path)): &Edit| {
        if path.starts_with(".battleship/") { ".battleship".to_owned() } else { path.clone() }
    };
    Ok(Removed {
        changed: edits.iter().map(place).collect(),
        kept: left.chain(workflow::path(folder)).collect(),
    })
}

fn without_the_block(folder: &Folder, links: &Links) -> Result<Option<Edit>> {
    let named = Config::salvage(folder).readme;
    let is_played_here = has_a_game(folder)? && links.own_branch().is_none();
    let Readme { path, kind, bytes, .. } = match Readme::find(folder, links, named.as_deref()) {
        Ok(readme) => readme,
        Err(error) if is_played_here => {
            return Err(error.context("cannot find the board, so nothing changed"));
        }
        // A README that the game cannot be in has no block.
        Err(_) => return Ok(None),
    };
    ensure!(
        !is_played_here || folder.has(&path)?,
        "cannot find the board, so nothing changed. There is no {path}. Set `readme` to the file that has the board"
    );
    let rest = unsplice(&bytes).with_context(|| path.clone())?;
    Ok(rest.map(|bytes| match bytes.is_empty() {
        true => Edit::Remove(path),
        false => Edit::Write { path, bytes, kind },
    }))
}
