//! Fetching the settings, and the game from wherever they put it.

use std::rc::Rc;

use anyhow::{Context as _, Result, ensure};
use jiff::Timestamp;

use super::{
    Run,
    earlier::{self, Earlier},
    own_branch,
};
use crate::readme::{
    config::Config,
    git::{CommitId, Tree},
    inbox::Arrivals,
    render::{Links, View},
    store::has_a_game,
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
    /// When the settings asked for a branch of the game's own, if that branch is not there.
    pub wanted_since: Option<Timestamp>,
}

impl Run {
    /// Gives `None` if the owner has deleted the game. The history is read only if there is no game
    /// where it should be, or if `may_have_moved`.
    pub(super) fn fetch(&self, may_have_moved: bool) -> Result<Option<Place>> {
        let Self { git, branch: name, .. } = self;
        let default = Rc::new(git.fetch(name).context("cannot fetch the branch")?);
        let starter =
            self.gives_a_starter.then(|| Config::starter(&*default, has_a_game(&*default)?));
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

        let mut earlier = Earlier::default();
        if may_have_moved || !has_a_game(&*files)? {
            earlier = earlier::find(git, name, [&default, &files], &config, &links)?;
        }
        if earlier.is_deleted {
            return Ok(None);
        }
        if let Some(from) = &earlier.elsewhere {
            files = own_branch::carry(git, from, &files, &links, &config)?.map_or(files, Rc::new);
        }
        let wanted_since = earlier.configured.filter(|_| published.is_none());
        let branch = config.branch.clone().unwrap_or_else(|| name.clone());
        Ok(Some(Place {
            owners_files: default,
            config,
            links,
            branch,
            files,
            published,
            wanted_since,
        }))
    }

    /// Whether the game has been played on elsewhere, so that the pass has to start again. A reply
    /// links to the place where its game was, which tells of that at no cost.
    pub(super) fn is_an_old_copy(
        &self,
        place: &Place,
        view: View,
        arrivals: &Arrivals,
        may_have_moved: &mut bool,
    ) -> Result<bool> {
        let Some((at, reply)) = &arrivals.latest_reply else { return Ok(false) };
        if view.is_home_of(reply) {
            ensure!(
                place.wanted_since.is_none_or(|since| *at < since),
                "the game's branch {} has been deleted. Restore it under the repository's Activity, or give `branch` a new name to go on without it. To remove the game, delete its workflow",
                place.branch
            );
            return Ok(false);
        }
        let has_looked = std::mem::replace(may_have_moved, true) || place.has_moved();
        Ok(!has_looked && self.fetch(true)?.is_none_or(|again| again.has_moved()))
    }
}

impl Place {
    /// Whether the game has just been brought from another branch.
    fn has_moved(&self) -> bool {
        self.files.id() != self.published.as_ref()
    }
}
