//! Writes the workflow and the first game into a working tree.

use anyhow::Result;
use jiff::Timestamp;
use rand::Rng;

use crate::{
    log,
    readme::{
        bot::{Context, decide, load, save},
        config::Config,
        files::{Edit, Files, Folder, check_nothing_is_in_the_way},
        inbox::Batch,
        render::{
            Links,
            workflow::{ActionRef, PATH as WORKFLOW},
        },
        store::{RepositoryStore, StoreError, has_a_game},
    },
};

/// Writes whichever of the game's files are missing, and returns `true` if it wrote any. An
/// existing game is left unchanged.
pub(crate) async fn init(
    folder: &Folder,
    links: &Links,
    action: &ActionRef,
    now: Timestamp,
    rng: &mut impl Rng,
) -> Result<bool> {
    let config = match Config::starter(folder, has_a_game(folder)?)? {
        Some(starter) => starter,
        None => Config::read(folder)?,
    };
    // Always use the repository store, whatever the environment says. A run that has the MongoDB
    // secret transfers the game later.
    let context =
        Context { files: folder, store: &RepositoryStore, links, config: &config, here: None };
    let mut edits = match load(context, now, rng).await {
        // A game that has its own branch is created by the first run instead.
        Ok(mut game) if game.is_first() && config.branch.is_none() => {
            decide(&mut game, Batch::of([], now), rng).await?;
            save(&game, None).await?
        }
        Err(error) if !matches!(error.downcast_ref(), Some(StoreError::NeedsDatabase)) => {
            return Err(error);
        }
        _ => Vec::new(),
    };

    let standard = action.workflow();
    match folder.read(WORKFLOW)? {
        None => edits.push(Edit::write(WORKFLOW, standard)),
        Some(theirs) if theirs == standard.as_bytes() => {}
        Some(_) => log::note(&format!(
            "{} differs from the standard one, and is kept. Delete it to have it written anew.",
            WORKFLOW
        )),
    }
    check_nothing_is_in_the_way(folder, &edits)?;
    for edit in &edits {
        folder.apply(edit)?;
    }
    Ok(!edits.is_empty())
}
