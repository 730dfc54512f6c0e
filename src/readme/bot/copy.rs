//! The copy of the latest save in `refs/battleship/game`, which a force-push of a branch does not
//! touch.

use std::rc::Rc;

use anyhow::Result;

use crate::readme::{
    git::Tree,
    store::{GAMES, PLAYERS, STATE_PATH},
};

/// The trailer in the copy's commit message that names the game's branch.
const BRANCH_TRAILER: &str = "Branch: ";

/// A commit with the state, the scores and the finished games. The commit has no parent and no
/// other file, so no purged file or forgotten name survives in it.
pub struct GameCopy {
    pub files: Rc<Tree>,
    /// The branch that the game was saved on.
    pub branch: String,
}

impl GameCopy {
    /// Reads the fetched ref. Returns `None` if `origin` has no such ref.
    pub fn read(files: Tree, default_branch: &str) -> Option<Self> {
        files.id()?;
        let named = files.message().lines().find_map(|line| line.strip_prefix(BRANCH_TRAILER));
        let branch = named.unwrap_or(default_branch).to_owned();
        Some(Self { branch, files: Rc::new(files) })
    }

    /// Makes a copy of the game in a branch's files. No ref moves.
    pub fn of(files: &Tree, branch: &str) -> Result<Self> {
        let mut others = Vec::from_iter(PLAYERS.other_paths(files)?);
        others.extend(GAMES.other_paths(files)?);
        let message =
            format!("Keep a copy of Battleship's latest save\n\n{BRANCH_TRAILER}{branch}");
        let copy = files.extract(&[STATE_PATH, PLAYERS.path, GAMES.path], &others, &message)?;
        Ok(Self { files: Rc::new(copy), branch: branch.to_owned() })
    }

    /// Returns `true` if both copies have the same files and name the same branch.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        self.branch == other.branch && self.files.has_same_files_as(&other.files)
    }
}
