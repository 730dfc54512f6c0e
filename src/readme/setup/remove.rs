//! Taking the game out of a working tree.

use anyhow::{Context as _, Result};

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
};

/// What has been done.
pub struct Removed {
    pub has_changed: bool,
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
    Ok(Removed {
        has_changed: !edits.is_empty(),
        kept: left.chain(workflow::path(folder)).collect(),
    })
}

fn without_the_block(folder: &Folder, links: &Links) -> Result<Option<Edit>> {
    // A README that the game cannot be in has no block.
    let Ok(Readme { path, kind, bytes, .. }) =
        Readme::find(folder, links, Config::salvage(folder).readme.as_deref())
    else {
        return Ok(None);
    };
    let rest = unsplice(&bytes).with_context(|| path.clone())?;
    Ok(rest.map(|bytes| match bytes.is_empty() {
        true => Edit::Remove(path),
        false => Edit::Write { path, bytes, kind },
    }))
}
