//! Copies the stored game from one commit into the files of another.

use anyhow::{Context as _, Result};

use super::own_files::REPLAYS;
use crate::readme::{
    config::Config,
    files::{Edit, Files},
    git::{Git, Tree},
    page::{Readme, Unmarked, splice},
    render::Links,
    store::{GAMES, PLAYERS, STATE_PATH},
};

/// Returns a child commit of `to` that has the stored game of `from`, or `None` if that would
/// change nothing. No branch moves. The README gets an empty block and the replays are removed, so
/// the next save draws both again.
pub fn carry(
    git: &Git,
    from: &Tree,
    to: &Tree,
    links: &Links,
    config: &Config,
    message: &str,
) -> Result<Option<Tree>> {
    let Readme { path, kind, bytes, .. } = Readme::find(to, links, config.readme.as_deref())?;
    let bytes = splice(&bytes, "", Unmarked::Append).with_context(|| path.clone())?;
    let mut edits = vec![Edit::Write { path, bytes, kind }];
    for folder in [PLAYERS, GAMES, REPLAYS] {
        edits.extend(folder.removals(to)?);
    }

    let mut stored = Vec::from_iter(PLAYERS.paths(from)?);
    stored.extend(GAMES.paths(from)?);
    stored.push(STATE_PATH.to_owned());
    from.prefetch(&stored)?;
    for path in stored {
        if let Some(bytes) = from.read(&path)? {
            edits.push(Edit::write(path, bytes));
        }
    }
    let message = format!("{}{message}", config.commit_prefix);
    let Some(commit) = to.commit(&edits, &message)? else { return Ok(None) };
    Ok(Some(git.files_of(&commit)?))
}
