//! Finding the latest save, and deciding what to do if the game's branch does not have it.

use std::rc::Rc;

use anyhow::{Context as _, Result};

use super::{copy::GameCopy, own_branch, own_files::TILES};
use crate::readme::{
    config::{self, Config},
    files::Files,
    git::{Git, Tree},
    page::{Readme, has_markers},
    render::{Links, workflow},
    store::{Found, Revision, RunningRepository, STATE_PATH, Version},
};

/// A branch's name and its files.
#[derive(Clone)]
pub struct Branch {
    pub name: String,
    pub files: Rc<Tree>,
}

/// A saved game.
pub struct Save {
    /// The branch that it was saved on.
    pub branch: String,
    pub files: Rc<Tree>,
    pub version: Version,
}

/// What a run does about the game's branch.
pub enum Plan {
    /// Play on from the branch, or start the first game if it has none.
    PlayOn,
    /// Put this save on the branch first.
    Carry(Save),
    /// Write nothing, since the owner has removed the game.
    Removed {
        /// Whether the ref can be deleted. It stays if it is all that is left of the latest save.
        may_delete_copy: bool,
    },
}

pub struct Locator<'a> {
    pub git: &'a Git,
    pub config: &'a Config,
    pub links: &'a Links,
    pub here: Option<RunningRepository<'a>>,
    pub default: &'a Branch,
    /// The branch that the settings put the game on.
    pub target: &'a Branch,
    pub copy: Option<&'a GameCopy>,
    /// The branch that the copy names, as it is now.
    pub last_used: &'a Branch,
}

impl Locator<'_> {
    /// Returns the plan, and the highest revision that any save has.
    pub fn plan(&self) -> Result<(Plan, Revision)> {
        let found = Found::in_files(&*self.target.files, self.here.as_ref())?;
        let targets_version = match found {
            Found::Game(version) => Some(version),
            _ => None,
        };
        let later = self.latest_save_after(targets_version)?;
        let latest_version = later.as_ref().map(|save| save.version).or(targets_version);
        let revision = latest_version.map(|version| version.revision);

        let has_no_game = matches!(found, Found::Nothing);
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

    /// Returns the latest save that is kept elsewhere, unless the target's version is just as late.
    fn latest_save_after(&self, targets_version: Option<Version>) -> Result<Option<Save>> {
        let (mut latest, mut best) = (None, targets_version);
        let candidates = self.candidates()?;
        let state = [STATE_PATH.to_owned()];
        self.git.download(&Vec::from_iter(
            candidates.iter().map(|branch| (&*branch.files, &state[..])),
        ))?;
        for Branch { name, files } in candidates {
            if let Found::Game(version) = Found::in_files(&*files, self.here.as_ref())?
                && best.is_none_or(|best| version.is_later_than(best))
            {
                best = Some(version);
                latest = Some(Save { branch: name, files, version });
            }
        }
        Ok(latest)
    }

    /// Returns the other places that may have the latest save. Of equal versions, the first counts.
    fn candidates(&self) -> Result<Vec<Branch>> {
        let mut candidates = Vec::new();
        match self.copy {
            Some(copy) => {
                // The branch comes first, since a command such as `forget` may have changed it since the copy.
                candidates.push(self.last_used.clone());
                candidates.push(Branch { name: copy.branch.clone(), files: copy.files.clone() });
            }
            // There is no ref before the first run of this version, or on a server that refuses it.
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
        // A place with the very same state needs no parsing, and that is the usual case.
        candidates.retain(|other| {
            !other.files.agrees_with(&self.target.files, STATE_PATH).unwrap_or(false)
        });
        Ok(candidates)
    }

    /// Whether a commit that followed the save deleted it, damaged it, or put a game made by `init` or
    /// `import` in its place. After a force-push, the branch's history does not have the save at all.
    fn was_replaced_on_purpose(&self, found: &Found, save: &Save) -> Result<bool> {
        let is_by_hand = match found {
            Found::Nothing | Found::Damaged => true,
            Found::Game(version) => version.revision == Revision::UNSAVED,
            Found::Foreign => false,
        };
        let Branch { name, files } = self.target;
        if !is_by_hand || files.id().is_none() {
            return Ok(false);
        }
        Ok(self.git.has_replaced(name, STATE_PATH, &save.files)? || self.is_abandoned(save)?)
    }

    /// Whether the save was left on an old branch, and the owner has since deleted a later one.
    fn is_abandoned(&self, save: &Save) -> Result<bool> {
        if self.copy.is_some() || self.config.branch.is_some() {
            return Ok(false);
        }
        let Some(files) = self.before_deletion(STATE_PATH)? else { return Ok(false) };
        let deleted = Found::in_files(&files, self.here.as_ref())?;
        Ok(matches!(deleted, Found::Game(version) if version.is_later_than(save.version)))
    }

    /// Whether the owner has removed the game since adding its workflow. An owner who deletes the scores
    /// and leaves the board wants to start afresh instead.
    fn was_removed(&self) -> Result<bool> {
        if self.config.branch.is_some() || self.has_a_board()? {
            return Ok(false);
        }
        Ok(self.before_deletion(STATE_PATH)?.is_some() || self.were_settings_deleted()?)
    }

    /// Whether the owner has deleted the settings that named the game's branch, which is how the removal of
    /// such a game begins.
    fn were_settings_deleted(&self) -> Result<bool> {
        if self.default.files.has(config::PATH)? {
            return Ok(false);
        }
        let before = self.before_deletion(config::PATH)?;
        Ok(before.is_some_and(|files| Config::salvage(&files).branch.is_some()))
    }

    fn before_deletion(&self, path: &str) -> Result<Option<Tree>> {
        Ok(self.git.before_deletion(&self.default.name, path, workflow::PATH)?)
    }

    fn has_a_board(&self) -> Result<bool> {
        let files = &*self.target.files;
        let readme = Readme::find(files, self.links, self.config.readme.as_deref());
        Ok(readme.is_ok_and(|readme| has_markers(&readme.bytes)) && !TILES.paths(files)?.is_empty())
    }
}
