//! What the default branch's history says of a game that may not be where the settings look for it.

use anyhow::Result;

use super::{own_branch, own_files::TILES};
use crate::readme::{
    config::{self, Config},
    files::Files,
    git::{Change, ChangeKind, Git, Tree},
    page::{Readme, has_markers},
    render::{Links, workflow},
    store::{STATE_PATH, moves_in},
};

/// How far back the game is looked for if there is none, and if there is one that may be an old copy.
const COMMITS: [usize; 2] = [1000, 100];

pub enum Earlier {
    /// The game is where the settings say, or has never begun.
    Nothing,
    /// The owner has deleted it since its workflow was added.
    Deleted,
    /// It was last played on the default branch.
    OnTheDefault,
    /// It was last played on a branch that the settings named before.
    OnABranch(Tree),
}

/// `default` has the files of the branch of this name, and `target` those where the settings put the game.
pub fn find(
    git: &Git,
    name: &str,
    [default, target]: [&Tree; 2],
    config: &Config,
    links: &Links,
) -> Result<Earlier> {
    let has_a_game = |files: &Tree| anyhow::Ok(files.read(STATE_PATH)?.is_some());
    let paths = [STATE_PATH, config::PATH, workflow::PATH];
    let history = git.history(name, &paths, COMMITS[usize::from(has_a_game(target)?)])?;
    if config.branch.is_some() && target.id().is_some() {
        let is_back = has_been_played_since(git, &history, default, target)?;
        return Ok(if is_back { Earlier::OnTheDefault } else { Earlier::Nothing });
    }

    let is_gone = config.branch.is_none() && !has_a_game(default)?;
    for Change { commit, path, kind } in &history {
        let is_deletion = is_gone && *kind == ChangeKind::Deleted;
        match path.as_str() {
            STATE_PATH if is_deletion && !has_a_board(default, config, links)? => {
                return Ok(Earlier::Deleted);
            }
            STATE_PATH => break,
            workflow::PATH if *kind == ChangeKind::Added => break,
            config::PATH
                if let Some(branch) = Config::salvage(&git.files_before(commit)?).branch =>
            {
                if is_deletion {
                    return Ok(Earlier::Deleted);
                }
                let files = git.fetch_if_there(&branch)?;
                if own_branch::is_ours(&files)? && has_a_game(&files)? {
                    return Ok(Earlier::OnABranch(files));
                }
            }
            _ => {}
        }
    }
    Ok(if has_a_game(default)? { Earlier::OnTheDefault } else { Earlier::Nothing })
}

/// An owner who deletes the scores, and leaves the board, wants to start afresh.
fn has_a_board(files: &Tree, config: &Config, links: &Links) -> Result<bool> {
    let readme = Readme::find(files, links, config.readme.as_deref());
    Ok(readme.is_ok_and(|readme| has_markers(&readme.bytes)) && !TILES.paths(files)?.is_empty())
}

/// Whether the game has gone back to the default branch, and had moves there, since it was on its own.
fn has_been_played_since(
    git: &Git,
    history: &[Change],
    default: &Tree,
    own: &Tree,
) -> Result<bool> {
    let latest = history.iter().find(|change| change.path == STATE_PATH);
    let Some((latest, tip)) =
        latest.filter(|change| change.kind == ChangeKind::Changed).zip(own.id())
    else {
        return Ok(false);
    };
    Ok(moves_in(default) > moves_in(own) && git.time_of(&latest.commit)? > git.time_of(tip)?)
}
