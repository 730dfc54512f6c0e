//! The files that a run with no checkout downloads in one fetch, before it reads any.
//!
//! A file that is not listed here can still be read, at the cost of another fetch.

use anyhow::{Context as _, Result};

use super::{Remote, copy::GameCopy};
use crate::readme::{
    config,
    git::Tree,
    page::Readme,
    render::{picture, replay, rules},
    store::{STATE_PATH, likely_paths},
};

/// Downloads the files that the run is likely to read. Does nothing in a checkout.
///
/// `default_branch_files` are the files of the default branch, and `game_files` are those of the branch
/// where the game was last saved.
pub fn prefetch_likely_files(
    remote: &Remote,
    default_branch_files: &Tree,
    game_files: &Tree,
    copy: Option<&GameCopy>,
) -> Result<()> {
    if remote.git.is_a_checkout() {
        return Ok(());
    }
    let settings = [config::PATH, config::MESSAGES_PATH].iter().chain(remote.reviewed_paths);
    let owners_paths: Vec<_> = settings.map(|&path| path.to_owned()).collect();

    let mut game_paths =
        likely_paths(game_files, remote.player.as_ref(), replay::GAMES_PER_PAGE as usize)?;
    game_paths.extend(Readme::candidates(game_files)?);
    // A save compares these files with what it has drawn.
    game_paths.extend([rules::PATH, picture::PATH, replay::HIDDEN_PATH].map(str::to_owned));

    let state = [STATE_PATH.to_owned()];
    let mut wanted = vec![(default_branch_files, &owners_paths[..]), (game_files, &game_paths[..])];
    if let Some(copy) = copy {
        wanted.push((&*copy.files, &state[..]));
    }
    remote.git.download(&wanted).context("cannot download the game's files")
}
