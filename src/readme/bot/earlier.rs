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

/// A change to the settings or the state since the game was installed.
struct Step<'a> {
    change: &'a Change,
    /// For a change to the settings, the `branch` that they had until then.
    branch_before: Option<String>,
}

/// How far a copy of the game has been played. The moves settle a tie, since commits are dated only to
/// the second.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Played {
    at: Option<Timestamp>,
    moves: Option<u64>,
}

/// `default` has the files of the branch of this name, and `target` those where the settings put the game.
pub fn find(
    git: &Git,
    name: &str,
    [default, target]: [&Tree; 2],
    config: &Config,
    links: &Links,
) -> Result<Earlier> {
    let commits = if has_a_game(target)? { COMMITS_IF_PRESENT } else { COMMITS_IF_MISSING };
    let history = git.history(name, &[STATE_PATH, config::PATH, workflow::PATH], commits)?;
    let steps = steps_since_the_install(git, &history)?;
    if config.branch.is_none()
        && !has_a_game(default)?
        && let Some(step) = deletion(&steps)
    {
        // An owner who deletes the scores, and leaves the board, wants to start afresh.
        let is_deleted = step.branch_before.is_some() || !has_a_board(default, config, links)?;
        return Ok(Earlier { is_deleted, ..Earlier::default() });
    }

    let moving: Vec<_> = (steps.iter())
        .filter(|step| step.change.path == config::PATH && step.branch_before != config.branch)
        .collect();
    let last_move = moving.first().map(|step| step.change);
    let configured = time_of(git, last_move.or(history.iter().find(|change| is_install(change))))?;

    let last_save = history.iter().find(|change| change.path == STATE_PATH);
    let on_the_default = Played { at: time_of(git, last_save)?, moves: moves_in(default) };
    let mut latest = match config.branch {
        Some(_) => played_on(git, target)?,
        None if has_a_game(default)? => on_the_default,
        None => Played::default(),
    };
    let mut elsewhere = None;
    // The old copy there may have been touched by a formatter, so it has to have more moves too.
    if on_the_default > latest && on_the_default.moves > latest.moves {
        (latest, elsewhere) = (on_the_default, Some(git.fetched(name)?));
    }
    let branches = moving.iter().filter_map(|step| step.branch_before.as_deref()).collect();
    let elsewhere = played_further(git, branches, latest)?.or(elsewhere);
    Ok(Earlier { is_deleted: false, elsewhere, configured })
}

fn is_install(change: &Change) -> bool {
    change.path == workflow::PATH && change.kind == ChangeKind::Added
}

fn steps_since_the_install<'a>(git: &Git, history: &'a [Change]) -> Result<Vec<Step<'a>>> {
    let step = |change: &'a Change| {
        let branch_before = match change.path.as_str() {
            config::PATH => Config::salvage(&git.files_before(&change.commit)?).branch,
            _ => None,
        };
        Ok(Step { change, branch_before })
    };
    history.iter().take_while(|change| !is_install(change)).map(step).collect()
}

/// The step that deleted the state, or the settings that led to a branch, unless a branch has been
/// named since.
fn deletion<'a>(steps: &'a [Step]) -> Option<&'a Step<'a>> {
    let deletes = |step: &Step| step.change.kind == ChangeKind::Deleted;
    let last = steps.iter().find(|step| {
        step.branch_before.is_some() || (step.change.path == STATE_PATH && deletes(step))
    });
    last.filter(|step| deletes(step))
}

/// The oldest commit of a shallow history only seems to change anything, so it has no time.
fn time_of(git: &Git, change: Option<&Change>) -> Result<Option<Timestamp>> {
    match change {
        Some(Change { commit, .. }) if git.files_before(commit)?.id().is_some() => {
            Ok(git.time_of(commit)?)
        }
        _ => Ok(None),
    }
}

fn played_on(git: &Git, branch: &Tree) -> Result<Played> {
    let at = branch.id().map_or(Ok(None), |tip| git.time_of(tip))?;
    Ok(Played { at, moves: moves_in(branch) })
}

/// Of these branches, the one whose game has gone furthest past `latest`, if any has.
fn played_further(git: &Git, branches: BTreeSet<&str>, mut latest: Played) -> Result<Option<Tree>> {
    let mut furthest = None;
    for branch in branches {
        let files = git.fetch_if_there(branch)?;
        if own_branch::is_ours(&files)?
            && has_a_game(&files)?
            && let played = played_on(git, &files)?
            && played > latest
        {
            (latest, furthest) = (played, Some(files));
        }
    }
    Ok(furthest)
}

fn has_a_board(files: &Tree, config: &Config, links: &Links) -> Result<bool> {
    let readme = Readme::find(files, links, config.readme.as_deref());
    Ok(readme.is_ok_and(|readme| has_markers(&readme.bytes)) && !TILES.paths(files)?.is_empty())
}
