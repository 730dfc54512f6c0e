//! Fetching the settings, and the game from wherever they put it.

use std::rc::Rc;

use anyhow::{Context as _, Result};

use super::{
    Run,
    earlier::{self, Earlier},
    own_branch,
};
use crate::readme::{
    config::{self, Config},
    files::Files,
    git::{CommitId, Tree},
    render::Links,
    store::STATE_PATH,
};

/// What one pass of a run starts from.
pub struct Place {
    /// The default branch, with the settings and the workflow.
    pub owners_files: Rc<Tree>,
    pub config: Config,
    pub links: Links,
    /// The branch that the game is on, and its files.
    pub branch: String,
    pub files: Rc<Tree>,
    /// That branch's tip on `origin`. The files are a commit ahead of it if the game has just moved there.
    pub published: Option<CommitId>,
}

impl Run {
    /// Gives `None` if the owner has deleted the game.
    pub(super) fn fetch(&self) -> Result<Option<Place>> {
        let Self { git, branch: name, .. } = self;
        let default = Rc::new(git.fetch(name).context("cannot fetch the branch")?);
        let starter = self
            .gives_a_starter
            .then(|| Config::starter(&*default, default.read(STATE_PATH)?.is_some()));
        let config = starter.transpose()?.flatten().map_or_else(|| Config::read(&*default), Ok)?;
        let links = self.links.clone().with_own_branch(config.branch.clone());
        let mut files = match &config.branch {
            Some(own) => {
                let files = git.fetch_if_there(own).context("cannot fetch the game's branch")?;
                Rc::new(own_branch::checked(files, own)?)
            }
            None => default.clone(),
        };
        let published = files.id().cloned();

        // New settings start a run of the owner's, unless an earlier one gets to them first.
        let may_have_moved = self.trigger.is_none()
            || git.working_tree().read(config::PATH)? != default.read(config::PATH)?;
        if may_have_moved || files.read(STATE_PATH)?.is_none() {
            let carry = |from: &Tree| own_branch::carry(git, from, &files, &links, &config);
            let carried = match earlier::find(git, name, [&default, &files], &config, &links)? {
                Earlier::Deleted => return Ok(None),
                Earlier::Nothing => None,
                Earlier::OnTheDefault => carry(&default)?,
                Earlier::OnABranch(from) => carry(&from)?,
            };
            files = carried.map_or(files, Rc::new);
        }
        let branch = config.branch.clone().unwrap_or_else(|| name.clone());
        Ok(Some(Place { owners_files: default, config, links, branch, files, published }))
    }
}
