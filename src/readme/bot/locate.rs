//! Finds the latest save, and decides what to do if the game's branch does not have that save.

use std::rc::Rc;

use anyhow::{Context as _, Result};

use super::{copy::GameCopy, own_branch, own_files::TILES};
use crate::readme::{
    config::{self, Config},
    files::Files,
    git::{Git, Tree},
    page::{Readme, has_markers},
    render::{Links, workflow},
    store::{Revision, RunningRepository, STATE_PATH, SavedGame, Version},
};

/// A branch's name and its files.
#[derive(Clone)]
pub struct Branch {
    pub name: String,
    pub files: Rc<Tree>,
}

/// A saved game.
pub struct Save {
    /// The branch that the game was saved on.
    pub branch: String,
    pub files: Rc<Tree>,
    pub version: Version,
}

/// What a run does about the game's branch.
pub enum Plan {
    /// Continue with the game on the branch, or start the first game if the branch has none.
    PlayOn,
    /// Copy this save to the branch before playing.
    Carry(Save),
    /// Write nothing, since the owner has removed the game.
    Removed {
        /// Whether the copy's ref can be deleted. The ref stays if nothing else has the latest
        /// save.
        may_delete_copy: bool,
    },
}

/// The branches and settings from which a run works out its [`Plan`].
pub struct Locator<'a> {
    pub git: &'a Git,
    pub config: &'a Config,
    pub links: &'a Links,
    pub here: Option<RunningRepository<'a>>,
    pub default: &'a Branch,
    /// The branch that the settings put the game on.
    pub target: &'a Branch,
    pub copy: Option<&'a GameCopy>,
    /// The branch that the copy names, with its current files, or the default branch if there is no
    /// copy.
    pub last_used: &'a Branch,
}

impl Locator<'_> {
    /// Returns the plan, and the highest revision that any save has.
    pub fn plan(&self) -> Result<(Plan, Revision)> {
        let found = SavedGame::in_files(&*self.target.files, self.here.as_ref())?;
        let targets_version = match found {
            SavedGame::Game(version) => Some(version),
            _ => None,
        };
        let later = self.latest_save_after(targets_version)?;
        let latest_version = later.as_ref().map(|save| save.version).or(targets_version);
        let revision = latest_version.map(|version| version.revision);

        let has_no_game = matches!(found, SavedGame::Nothing);
        let plan = match later {
            Some(save) if !self.was_replaced_on_purpose(&found, &save)? => {
                if has_no_game && save.branch != self.target.name && self.were_settings_deleted()? {
                    let is_only_in_the_copy =
                        self.copy.is_some_and(|copy| Rc::ptr_eq(&copy.files, &save.files));
                    Plan::Removed { may_delete_copy: !is_only_in_the_copy }
                } else {
                    Plan::Carry(save)
                }
            }
            _ if has_no_game && self.was_removed()? => Plan::Removed { may_delete_copy: true },
            _ => Plan::PlayOn,
        };
        Ok((plan, revision.unwrap_or_default()))
    }

    /// Returns the latest save outside the target branch, or `None` if no save is later than the
    /// target's version.
    fn latest_save_after(&self, targets_version: Option<Version>) -> Result<Option<Save>> {
        let candidates = self.candidates()?;
        let state = [STATE_PATH.to_owned()];
        let state_files: Vec<_> =
            candidates.iter().map(|branch| (&*branch.files, &state[..])).collect();
        self.git.download(&state_files)?;

        let mut latest = None;
        let mut best = targets_version;
        for Branch { name, files } in candidates {
            if let SavedGame::Game(version) = SavedGame::in_files(&*files, self.here.as_ref())?
                && best.is_none_or(|best| version.is_later_than(best))
            {
                best = Some(version);
                latest = Some(Save { branch: name, files, version });
            }
        }
        Ok(latest)
    }

    /// Returns the branches other than the target, and the copy, that may have the latest save. If
    /// two have equal versions, the first is used.
    fn candidates(&self) -> Result<Vec<Branch>> {
        let mut candidates = Vec::new();
        match self.copy {
            Some(copy) => {
                // The branch comes first, since a command such as `forget` may have changed the
                // branch since the copy was made.
                candidates.push(self.last_used.clone());
                candidates.push(Branch { name: copy.branch.clone(), files: copy.files.clone() });
            }
            // The copy's ref is missing before the first run after an upgrade, and on a server that
            // refuses the ref.
            None => {
                candidates.push(self.default.clone());
                let names = self.git.fetch_other_branches(&self.default.name);
                for name in names.context("cannot fetch the branches")? {
                    let files = self.git.fetched(&name)?;
                    if own_branch::is_ours(&files)? {
                        candidates.push(Branch { name, files: Rc::new(files) });
                    }
                }
            }
        }
        // A candidate with the same state file as the target needs no parsing, and that is the
        // usual case.
        candidates.retain(|other| {
            !other.files.has_same_content_at(&self.target.files, STATE_PATH).unwrap_or(false)
        });
        Ok(candidates)
    }

    /// Returns `true` if a commit after the save deleted the save, damaged it, or replaced it with
    /// a game made by `init` or `import`. A force-push does not count, since the branch's history
    /// then does not have the save at all.
    fn was_replaced_on_purpose(&self, found: &SavedGame, save: &Save) -> Result<bool> {
        let may_be_deliberate = match found {
            SavedGame::Nothing | SavedGame::Damaged => true,
            SavedGame::Game(version) => version.revision == Revision::UNSAVED,
            SavedGame::Foreign => false,
        };
        let Branch { name, files } = self.target;
        if !may_be_deliberate || files.id().is_none() {
            return Ok(false);
        }
        Ok(self.git.has_replaced(name, STATE_PATH, &save.files)? || self.is_abandoned(save)?)
    }

    /// Returns `true` if the save was left on an old branch, and the owner has since deleted a
    /// later save.
    fn is_abandoned(&self, save: &Save) -> Result<bool> {
        if self.copy.is_some() || self.config.branch.is_some() {
            return Ok(false);
        }
        let Some(files) = self.before_deletion(STATE_PATH)? else { return Ok(false) };
        let deleted = SavedGame::in_files(&files, self.here.as_ref())?;
        Ok(matches!(deleted, SavedGame::Game(version) if version.is_later_than(save.version)))
    }

    /// Returns `true` if the owner has removed the game since adding its workflow: the board is
    /// gone, and so is the state file or the settings file that named the game's branch. Returns
    /// `false` while the settings name a branch. An owner who deletes the scores but leaves the
    /// board wants to start afresh instead.
    fn was_removed(&self) -> Result<bool> {
        if self.config.branch.is_some() || self.has_a_board()? {
            return Ok(false);
        }
        Ok(self.before_deletion(STATE_PATH)?.is_some() || self.were_settings_deleted()?)
    }

    /// Returns `true` if the owner has deleted the settings that named the game's branch. That is
    /// the first step in removing a game that has its own branch.
    fn were_settings_deleted(&self) -> Result<bool> {
        if self.default.files.has(config::PATH)? {
            return Ok(false);
        }
        let before = self.before_deletion(config::PATH)?;
        Ok(before.is_some_and(|files| Config::salvage(&files).branch.is_some()))
    }

    /// Returns the default branch's files from just before `path` was deleted, or `None` if `path`
    /// has not been deleted since the workflow was added.
    fn before_deletion(&self, path: &str) -> Result<Option<Tree>> {
        Ok(self.git.before_deletion(&self.default.name, path, workflow::PATH)?)
    }

    /// Returns `true` if the target branch has a README with the game's markers, and at least one
    /// tile.
    fn has_a_board(&self) -> Result<bool> {
        let files = &*self.target.files;
        let readme = Readme::find(files, self.links, self.config.readme.as_deref());
        Ok(readme.is_ok_and(|readme| has_markers(&readme.bytes)) && !TILES.paths(files)?.is_empty())
    }
}
